"""Grids."""

from __future__ import annotations

import numbers
from collections.abc import Iterable, Mapping, Set
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _cells, _checks, _files, _native
from ._budget import Budget, Spending, limits
from ._picture import Picture
from ._regions import Regions, set_values
from ._results import Event, Journey, Melting
from ._rules import Plan, Rules, on_cells, on_marks, take_heights
from ._space import Ends, Sources, Space
from ._units import Spacing, StepCost, Units

if TYPE_CHECKING:
    from typing_extensions import Unpack

Cell = tuple[int, ...]
Moves = Literal[4, 8, 6, 18, 26, "knight", "hex", "octile"]
Corners = Literal["always", "one", "never"]
Marks = str | float | Iterable[str | float] | None


def _rules(moves: Moves | None, corners: Corners | None, wrap: bool) -> tuple[str | None, str | None, bool]:
    return None if moves is None else str(moves), _checks.text("corners", corners), _checks.flag("wrap", wrap)


def _mark(keyword: str, mark: object) -> str:
    if not isinstance(mark, (str, numbers.Real, np.bool_)):
        raise TypeError(f"{keyword} takes what a cell holds, as text or a number, not {mark!r}")
    return str(mark)


def _marks(keyword: str, marks: Marks) -> list[str]:
    if marks is None:
        return []
    is_one = isinstance(marks, (str, bytes)) or not isinstance(marks, Iterable)
    return [_mark(keyword, mark) for mark in ([marks] if is_one else _checks.sequence(keyword, marks))]


def _is_character(mark: str) -> bool:
    return len(mark) == 1 and not mark.isdigit()


class Grid(Regions, Units, Space[Cell]):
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

    _core: _native.Grid
    _file: _native.GridFile | None = None
    _plan: Plan | None = None
    # Whether it is a character map that was read without `solid`. None until the file has been looked through.
    _is_maze: bool | None = False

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
        cells = _cells.numbers(take_heights(array, rules, weighted, by_value) if rules else array)
        if moves is None:
            _cells.refuse_colours(cells)
        if _checks.flag("weighted", weighted) and costs is None:
            costs = cells
        values = cells if _checks.flag("by_value", by_value) else None
        if values is not None and costs is not None:
            cells = (values != 0) & (values != np.inf)
        if costs is not None:
            cells, costs = _cells.with_costs(cells, costs)
        self._rules = _rules(moves, corners, wrap)
        if values is not None and costs is None:
            core: _native.Grid | None = _native.open_grid(values, self._rules)
        else:
            core = _native.Grid.pack(_cells.packable(cells), costs, None, self._rules)
        if core is None:
            cell = _cells.first(~(cells >= 0))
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
        named, solids = {keyword: _marks(keyword, each) for keyword, each in given.items()}, _marks("solid", solid)
        if solids and (named["wall"] or named["open"]):
            raise ValueError("solid makes all other cells air, so it cannot go with wall or open")
        if threshold is not None and (isinstance(threshold, bool) or not isinstance(threshold, numbers.Real)):
            raise TypeError(f"threshold must be a number, not {threshold!r}")
        plan = on_marks(rules, _marks)
        options = {
            "rules": plan,
            **named,
            **_files.texts(format=format, header=header, encoding=encoding, sheet=sheet),
            "row_labels": None if row_labels is None else _checks.flag("row_labels", row_labels),
            "by_value": _checks.flag("by_value", by_value),
            "keep_margin": _checks.flag("keep_margin", keep_margin),
            **{"weighted": _checks.flag("weighted", weighted), "invert": _checks.flag("invert", invert)},
            **{"open": solids or named["open"], "melting": bool(solids), "threshold": threshold},
        }
        file = _native.GridFile(_files.checked(path), options)
        _files.warn(file.notes())
        grid = cls.__new__(cls)
        grid._file, grid._rules, grid._has_costs = file, _rules(moves, corners, wrap), bool(weighted)
        grid._core = file.grid(grid._rules)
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
        positions = self._file.holding(_mark("mark", mark))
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
        self._core.set_open(_cells.position(cell, self._shape), _checks.flag("is_open", is_open))

    def set_cost(self, cell: Cell, cost: float) -> None:
        """Changes the cost of entering a cell. In a grid that had no costs, every other cell then costs 1.

        >>> corridor = neobi.Grid([[1, 1, 1]])
        >>> corridor.set_cost((0, 1), 2.5)
        >>> corridor.distance((0, 0), (0, 2))
        3.5
        """
        self._core.set_cost(_cells.position(cell, self._shape), _checks.non_negative("cost", cost))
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

        A count of moves is `int32`, with -1 for walls and unreached cells. A sum of costs is `float64`, with inf.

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

    def melt(self, sides: int = 1, **budget: Unpack[Budget]) -> Melting:
        """Melts the positive cells from the outside: each hour, those with at least `sides` sides on outside air.

        A hole joins the outside air once it is opened. Moves and wrapping play no part. A character map must have been
        read with `solid`, since its open cells are otherwise the air.

        >>> neobi.Grid(np.ones((5, 5))).melt()
        Melting(hours=3, last=1, layers=array([16,  8,  1]), remaining=0)
        """
        return Melting(*self._core.melt(self._melting_sides(sides), limits(budget)))

    def melting_hours(self, *, sides: int = 1, **budget: Unpack[Budget]) -> NDArray[np.int32]:
        """The hour at which each cell melts: from 1, or 0 for empty space, or -1 if it never does.

        >>> neobi.Grid(np.ones((3, 3))).melting_hours()[1]
        array([1, 2, 1], dtype=int32)
        """
        return self._core.melting_hours(self._melting_sides(sides), limits(budget)).reshape(self._shape)

    def draw_melt(self, *, sides: int = 1, **budget: Unpack[Budget]) -> Picture:
        """A picture of `melt`.

        >>> neobi.Grid(np.ones((5, 5))).draw_melt().save("cheese.html")
        """
        return Picture(_native.Scene.melt(self._core, self._melting_sides(sides), limits(budget)))

    def __repr__(self) -> str:
        size, kind = " x ".join(map(str, self._shape)), ", weighted" if self._has_costs else ""
        return f"<neobi.Grid: {size}, {self._core.open_count():,} open, moves {self._core.moves}{kind}>"

    def __copy__(self) -> Grid:
        """Its cells are its own. What the file held never changes, so that is shared."""
        copy = type(self).__new__(type(self))
        vars(copy).update(vars(self))
        copy.__setstate__(self.__getstate__())
        return copy

    def __deepcopy__(self, _: object) -> Grid:
        return self.__copy__()

    def __getstate__(self) -> tuple[Any, ...]:
        costs = self._core.costs() if self._has_costs else None
        bits = np.packbits(self.open_cells())
        regions = _native.classes(self._core), _native.units(self._core)
        return (
            bits,
            self._shape,
            costs,
            self._core.partitions(),
            self._rules,
            self._was_read_as_maze(),
            *regions,
            self._plan,
        )

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        bits, self._shape, costs, partitions, self._rules, self._is_maze, classes, units, plan = state
        cells = np.unpackbits(bits, count=int(np.prod(self._shape))).reshape(self._shape)
        core = _native.Grid.pack(cells, costs, partitions, self._rules)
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

    def _was_read_as_maze(self) -> bool:
        if self._is_maze is None:
            self._is_maze = self._file is not None and any(self._file.holding(mark).size for mark in ".# ")
        return self._is_maze

    def _melting_sides(self, sides: int) -> int:
        # The native module refuses rooms, for which `solid` is no remedy.
        if self._is_maze is not False and self._was_read_as_maze() and self._core.partitions() is None:
            cause = "this character map was read as a maze, so its open cells would melt and not its walls"
            raise ValueError(f"{cause}; say what is solid, as in Grid.read(path, solid='#')")
        return _checks.whole("sides", sides, least=1)

    def _positions(self, keyword: str, states: Any) -> Ends:
        masked = self._masked(keyword, states)
        return _cells.positions(keyword, states, self._shape) if masked is None else masked

    def _ends(self, keyword: str, end: Any) -> Ends:
        if end is None and keyword == "goal" and self._plan and any(at[0] == "visit" for at in self._plan["landmarks"]):
            return []
        if type(end) is not tuple and isinstance(end, Iterable) and not isinstance(end, (str, bytes)):
            if hasattr(end, "__array__"):
                end = _checks.as_array(end)
            elif isinstance(end, (Set, Mapping)):
                return self._positions(keyword, end)
            else:
                end = list(end)
        is_row = isinstance(end, (tuple, list)) or (isinstance(end, np.ndarray) and end.ndim > 0)
        if is_row and (len(end) == 0 or (type(end[0]) is not int and np.iterable(end[0]))):
            return self._positions(keyword, end)
        return [_cells.position(end, self._shape)]

    def _as_list(self, positions: NDArray[np.uint32]) -> list[Cell]:
        return list(zip(*[axis.tolist() for axis in np.unravel_index(positions, self._shape)], strict=True))

    def _as_array(self, positions: NDArray[np.uint32]) -> NDArray[np.intp]:
        return np.stack(np.unravel_index(positions, self._shape), axis=1)

    def _state_count(self) -> int:
        return self._core.open_count()

    def _uses_costs(self, weighted: bool | None) -> bool:
        has_costs = self._has_costs or self._rules[0] == "octile" or self._core.has_spacing
        if self._plan is not None and self._plan["turn_cost"] is not None:
            if weighted is not None and not _checks.flag("weighted", weighted):
                raise ValueError("weighted=False counts moves, but this grid has a turn_cost; leave out one of them")
            return True
        if weighted is None:
            return has_costs
        if _checks.flag("weighted", weighted) and not has_costs:
            raise ValueError("this grid has no costs; make it with weighted=True to use its numbers as costs")
        return bool(weighted)

    def _scene(self, question: _native.Question) -> _native.Scene:
        return _native.Scene.search(question, str)
