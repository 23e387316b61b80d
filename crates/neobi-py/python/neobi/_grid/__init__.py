"""Grids: making and changing one, paths and pickling. The base classes have the rest."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _checks, _files, _native
from .._budget import Budget, Spending
from .._results import Event, Journey
from .._space import Sources
from . import arrays
from .base import Cell
from .melt import Melt
from .regions import Regions, set_values
from .rules import Marks, Plan, Rules, mark_text, mark_texts, on_cells, on_marks, take_heights
from .units import Spacing, StepCost, Units

if TYPE_CHECKING:
    from typing_extensions import Unpack

Moves = Literal[4, 8, 6, 18, 26, "knight", "hex", "octile"]
Corners = Literal["always", "one", "never"]


def _moves(moves: Moves | None, corners: Corners | None, wrap: bool) -> tuple[str | None, str | None, bool]:
    return None if moves is None else str(moves), _checks.text("corners", corners), _checks.flag("wrap", wrap)


def _is_character(mark: str) -> bool:
    return len(mark) == 1 and not mark.isdigit()


class Grid(Melt, Regions, Units):
    """A maze, map, mask or volume. A positive number is open, 0 or inf a wall, and a negative one or NaN raises.

    The array may have any numeric or boolean type and any layout. It is packed at one bit a cell, and not kept. A cell
    is (row, column), or (layer, row, column). Without `moves`, what looks like a colour image is refused.

    moves: 4 (the default), 8, "knight", "hex" or "octile"; in 3-D, 6 (the default), 18 or 26.
    corners: whether a diagonal of 8 may pass two walls ("always", the default), "one", or "never" any.
    wrap: joins opposite edges.
    weighted: makes a cell's number the cost of entering it.
    costs: gives those costs as an array of their own, in which 0 is free and a masked cost is a wall.
    by_value: lets a move join only cells of equal value. Every number but 0 and inf is then open.
    spacing: the steps along the axes. A move then costs its Euclidean length, times its cost if there are costs.
    step_cost: whether that is the cost of the cell that it enters ("enter"), or the "mean" of both cells'.
    radius: closes each cell whose centre is at most this far from a wall's, in the units of the spacing.
    The keywords of `Rules` add keys, walls to break, turn costs and the like.

    With costs, a spacing or octile moves, questions add up costs, unless they are asked with `weighted=False`.

    >>> neobi.Grid([[1, 0, 1], [1, 1, 1]], moves=8).distances([(0, 0)])
    array([[ 0, -1,  2],
           [ 1,  1,  2]], dtype=int32)
    >>> neobi.Grid([[1, 9, 1], [1, 1, 1]], weighted=True).distance((0, 0), (0, 2))
    4
    """

    def __init__(
        self,
        array: ArrayLike,
        moves: Moves | None = None,
        *,
        corners: Corners | None = None,
        wrap: bool = False,
        weighted: bool = False,
        costs: ArrayLike | None = None,
        by_value: bool = False,
        spacing: Spacing = None,
        step_cost: StepCost = "enter",
        radius: float | None = None,
        **rules: Unpack[Rules],
    ) -> None:
        cells = arrays.numbers(take_heights(array, rules, weighted, by_value) if rules else array)
        if moves is None:
            arrays.refuse_colours(cells)
        if _checks.flag("weighted", weighted) and costs is None:
            costs = cells
        values = cells if _checks.flag("by_value", by_value) else None
        if values is not None and costs is not None:
            cells = (values != 0) & (values != np.inf)
        if costs is not None:
            cells, costs = arrays.with_costs(cells, costs)
        self._moves = _moves(moves, corners, wrap)
        if values is not None and costs is None:
            core: _native.Grid | None = _native.open_grid(values, self._moves)
        else:
            core = _native.Grid.pack(arrays.packable(cells), costs, None, self._moves)
        if core is None:
            cell = arrays.first(~(cells >= 0))
            remedy = "a cell is positive if open and 0 if a wall, so pass a mask such as array > 0"
            raise ValueError(f"cell {cell} holds {cells[cell]}; {remedy}")
        self._core, self._shape, self._has_costs = core, cells.shape, costs is not None
        if values is not None:
            set_values(core, values)
        self._set_units(spacing, step_cost, radius)
        if rules:
            self._follow(on_cells(rules, self._shape))

    @classmethod
    def read(
        cls,
        path: _files.Path,
        *,
        moves: Moves | None = None,
        corners: Corners | None = None,
        wrap: bool = False,
        weighted: bool = False,
        wall: Marks = (),
        open: Marks = (),
        free: Marks = (),
        solid: Marks = (),
        marks: Marks = (),
        invert: bool = False,
        threshold: float | None = None,
        format: str | None = None,
        header: Literal["names", "counts", "none"] | None = None,
        encoding: str | None = None,
        sheet: str | None = None,
        row_labels: bool | None = None,
        keep_margin: bool = False,
        by_value: bool = False,
        spacing: Spacing = None,
        step_cost: StepCost = "enter",
        radius: float | None = None,
        **rules: Unpack[Rules],
    ) -> Grid:
        """From any file that `neobi grid` reads. The keywords are its flags, and its notes come as `ReadWarning`.

        `marks` are further values that count as open, for `marked` to find. `solid` names the values that
        `melt` melts, as a character map needs; all others are air.

        >>> _ = Path("maze.txt").write_text("S#E\\n...\\n")
        >>> maze = neobi.Grid.read("maze.txt")
        >>> maze.distance(maze.marked("S"), maze.marked("E"))
        4
        """
        given = {"wall": wall, "open": open, "free": free, "marks": marks}
        named = {keyword: mark_texts(keyword, each) for keyword, each in given.items()}
        solids = mark_texts("solid", solid)
        if solids and (named["wall"] or named["open"]):
            raise ValueError("solid makes all other cells air, so it cannot go with wall or open")
        plan = on_marks(rules)
        options = {
            "rules": plan,
            **named,
            **_files.texts(format=format, header=header, encoding=encoding, sheet=sheet),
            "row_labels": _checks.optional_flag("row_labels", row_labels),
            "by_value": _checks.flag("by_value", by_value),
            "keep_margin": _checks.flag("keep_margin", keep_margin),
            "weighted": _checks.flag("weighted", weighted),
            "invert": _checks.flag("invert", invert),
            "threshold": None if threshold is None else _checks.real("threshold", threshold),
            "open": solids or named["open"],
            "melting": bool(solids),
        }
        file = _native.GridFile(_files.checked(path), options)
        _files.warn(file.notes())
        grid = cls.__new__(cls)
        grid._file, grid._moves, grid._has_costs = file, _moves(moves, corners, wrap), bool(weighted)
        grid._core = file.grid(grid._moves)
        grid._shape = tuple(grid._core.shape)
        grid._set_units(spacing, step_cost, radius)
        if rules:
            plan["landmarks"], plan["heights"], notes = file.landmarks(plan, named["marks"])
            _files.warn(notes)
            grid._follow(plan)
        if not solids:
            grid._is_maze = any(map(_is_character, named["wall"] + named["open"])) or None
        return grid

    @property
    def shape(self) -> tuple[int, ...]:
        """The shape of the array, and of every result array."""
        return self._shape

    def open_cells(self) -> NDArray[np.bool_]:
        """A new array that is true where the grid is open. It does not show the walls between a maze's rooms.

        >>> neobi.Grid([[7, 0]]).open_cells()
        array([[ True, False]])
        """
        return self._core.open_cells().reshape(self._shape)

    def marked(self, mark: str | float) -> list[Cell]:
        """The cells that hold `mark` in the file that `read` was given, in scan order. It raises if none does."""
        if self._file is None:
            cause = "only a grid from Grid.read has marks, and pickling drops them"
            raise ValueError(f"{cause}; for an array, use np.argwhere(array == mark)")
        positions = self._file.holding(mark_text("mark", mark))
        if not positions.size:
            raise ValueError(f"no cell holds {mark!r}")
        return self._as_list(positions)

    def set_open(self, cell: Cell, is_open: bool) -> None:
        """Opens or closes a cell, in constant time. A search that is running on another thread does not see it.

        With a `radius` it takes a wall away or adds one, and the cells within the radius follow.

        >>> corridor = neobi.Grid([[1, 1, 1]])
        >>> corridor.set_open((0, 1), False)
        >>> corridor.path((0, 0), (0, 2)) is None
        True
        """
        if isinstance(is_open, (int, np.integer)) and is_open in (0, 1):
            is_open = bool(is_open)
        self._core.set_open(arrays.position(cell, self._shape), _checks.flag("is_open", is_open))

    def set_cost(self, cell: Cell, cost: float) -> None:
        """Changes the cost of entering a cell. In a grid that had no costs, every other cell then costs 1.

        >>> corridor = neobi.Grid([[1, 1, 1]])
        >>> corridor.set_cost((0, 1), 2.5)
        >>> corridor.distance((0, 0), (0, 2))
        3.5
        """
        self._core.set_cost(arrays.position(cell, self._shape), _checks.non_negative("cost", cost))
        self._has_costs = True

    def distances(
        self,
        sources: Sources,
        max_depth: float | None = None,
        threads: int | None = None,
        *,
        weighted: bool | None = None,
        **budget: Unpack[Spending],
    ) -> NDArray[Any]:
        """The distance from the nearest source to each cell. `sources` is a sequence of cells, or a boolean mask.

        A count of moves is `int32`, with -1 for walls and unreached cells. A sum of costs is `float64`, with inf,
        unless that would round a sum of integers: the array then holds Python's exact `int`s.

        >>> neobi.Grid([[1, 1, 0], [1, 1, 1]], moves="octile").distances([(0, 0)]).round(2)
        array([[0.  , 1.  ,  inf],
               [1.  , 1.41, 2.41]])
        """
        spending = budget if threads is None else {**budget, "threads": threads}
        return self._from(sources, weighted, max_depth, spending).distances().reshape(self._shape)

    def path(
        self,
        source: Any,
        goal: Any,
        *,
        weighted: bool | None = None,
        max_depth: float | None = None,
        **budget: Unpack[Budget],
    ) -> list[Cell] | None:
        """A shortest path with both its ends, or None if there is none within `max_depth`.

        A list of sources all start together, and of a list of goals the nearest wins.

        >>> neobi.Grid([[1, 1, 1, 1]]).path((0, 1), [(0, 3), (0, 0)])
        [(0, 1), (0, 0)]
        """
        found = self._between(source, goal, weighted, max_depth, budget).path()
        return None if found is None else self._as_list(found[1])

    def journey(
        self,
        source: Any,
        goal: Any = None,
        *,
        weighted: bool | None = None,
        max_depth: float | None = None,
        **budget: Unpack[Budget],
    ) -> Journey | None:
        """As `path`, with its distance and what happens on the way. With `visit` and no goal, it ends at the last stop.

        >>> neobi.Grid([[1, 0, 1]], breaks=1).journey((0, 0), (0, 2)).events
        [Event(step=1, cell=(0, 1), event='break', key=None, turns=None)]
        """
        found = self._between(source, goal, weighted, max_depth, budget).journey()
        if found is None:
            return None
        path = self._as_list(found[1])
        return Journey(found[0], path, [Event(at[0], path[at[0]], *at[1:]) for at in found[2]])

    def __repr__(self) -> str:
        size, kind = " x ".join(map(str, self._shape)), ", weighted" if self._has_costs else ""
        return f"<neobi.Grid: {size}, {self._core.open_count():,} open, moves {self._core.moves}{kind}>"

    def __copy__(self) -> Grid:
        """Its cells are its own. What the file held never changes, so that is shared."""
        copy = type(self).__new__(type(self))
        vars(copy).update(vars(self), _core=self._core.copy())
        return copy

    def __deepcopy__(self, _: object) -> Grid:
        return self.__copy__()

    def __getstate__(self) -> tuple[Any, ...]:
        costs = self._core.costs() if self._has_costs else None
        bits = np.packbits(self.open_cells())
        partitions, classes, units = self._core.partitions(), self._core.classes(), _native.units(self._core)
        return bits, self._shape, costs, partitions, self._moves, self._was_read_as_maze(), classes, units, self._plan

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        bits, self._shape, costs, partitions, self._moves, self._is_maze, classes, units, plan = state
        cells = np.unpackbits(bits, count=int(np.prod(self._shape))).reshape(self._shape)
        core = _native.Grid.pack(cells, costs, partitions, self._moves)
        assert core is not None, "a bit is never negative"
        if classes is not None:
            _native.set_values(core, classes, classes[:0])
        _native.set_units(core, units, None)
        self._core, self._has_costs = core, costs is not None
        if plan is not None:
            self._follow(plan)

    def _follow(self, plan: Plan) -> None:
        self._core.follow(plan)
        self._plan = plan
