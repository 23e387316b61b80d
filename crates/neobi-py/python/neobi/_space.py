"""The questions that graphs and grids share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _checks, _native
from ._budget import Budget, limits
from ._picture import Picture
from ._results import Farthest, Spread, exact

if TYPE_CHECKING:
    from typing_extensions import Unpack

State = TypeVar("State")
Sources = Iterable[Any]
# A list of positions, or a bit for each position, from each byte's lowest.
Ends = list[int] | bytes


class Space(ABC, Generic[State]):
    """A graph, whose states are vertices, or a grid, whose states are cells.

    The native module knows a state by its position: its place in a result array, counted in scan order.
    """

    _core: _native.Graph | _native.Grid
    _shape: tuple[int, ...]

    @abstractmethod
    def _positions(self, keyword: str, states: Any) -> Ends:
        """Of a sequence of states."""

    @abstractmethod
    def _ends(self, keyword: str, end: Any) -> Ends:
        """Of one state, or of a list of them."""

    @abstractmethod
    def _as_list(self, positions: NDArray[np.uint32]) -> list[State]: ...

    @abstractmethod
    def _as_array(self, positions: NDArray[np.uint32]) -> NDArray[Any]: ...

    @abstractmethod
    def _uses_costs(self, weighted: bool | None) -> bool: ...

    def _label(self, position: int) -> str:
        """What a picture calls a vertex."""
        return str(position)

    def _pair_ends(self, keyword: str, states: Any) -> Ends:
        """As `_positions`, but an end may be closed."""
        return self._positions(keyword, states)

    def _weighted_in_steps(self, weighted: bool | None) -> bool | None:
        """`weighted` for `order`, `layers` and `spread`, in which a graph's weights never count by default."""
        return weighted

    def _bits(self, keyword: str, states: Any) -> bytes | None:
        """Those of a boolean mask, or None if `states` is no such thing."""
        mask = _checks.mask(keyword, states, self._shape)
        return None if mask is None else np.packbits(mask, bitorder="little").tobytes()

    def _query(
        self, sources: Ends, goals: Ends, weighted: bool | None, max_depth: float | None, budget: Mapping[str, Any]
    ) -> _native.Query:
        return _native.Query(
            self._core, sources, goals, self._uses_costs(weighted), _checks.depth(max_depth), limits(budget)
        )

    def _from(
        self, sources: Sources, weighted: bool | None, max_depth: float | None, budget: Mapping[str, Any]
    ) -> _native.Query:
        return self._query(self._positions("sources", sources), [], weighted, max_depth, budget)

    def _between(
        self, source: Any, goal: Any, weighted: bool | None, max_depth: float | None, budget: Mapping[str, Any]
    ) -> _native.Query:
        return self._query(self._ends("source", source), self._ends("goal", goal), weighted, max_depth, budget)

    def distance(
        self,
        source: Any,
        goal: Any,
        *,
        weighted: bool | None = None,
        max_depth: float | None = None,
        **budget: Unpack[Budget],
    ) -> float | None:
        """The distance of `path`, or None. With costs of an integer type, it is an exact integer.

        >>> neobi.Graph.from_edges([0, 1], [1, 2], weights=[2**60, 1]).distance(0, 2) - 2**60
        1
        """
        found = self._between(source, goal, weighted, max_depth, budget).path()
        return None if found is None else found[0]

    def _pairs(
        self,
        sources: Sources,
        goals: Sources,
        weighted: bool | None,
        max_depth: float | None,
        budget: Mapping[str, Any],
    ) -> _native.Query:
        if isinstance(sources, (set, frozenset)) or isinstance(goals, (set, frozenset)):
            raise TypeError("pairs take sequences of sources and of goals, not sets, which have no order")
        starts, ends = self._pair_ends("sources", sources), self._pair_ends("goals", goals)
        if isinstance(starts, bytes) or isinstance(ends, bytes):
            raise TypeError("pairs take sequences of sources and of goals, not masks")
        if len(starts) != len(ends):
            raise ValueError(f"there are {len(starts)} sources and {len(ends)} goals, but a pair has one of each")
        return self._query(starts, ends, weighted, max_depth, budget)

    def pair_distances(
        self,
        sources: Sources,
        goals: Sources,
        *,
        weighted: bool | None = None,
        max_depth: float | None = None,
        **budget: Unpack[Budget],
    ) -> NDArray[Any]:
        """The distance from `sources[i]` to `goals[i]` for each i, found on threads, in an array as `distances` gives.

        A pair with an end that is a wall or avoided has no path. A graph is prepared first, if that will pay.

        >>> neobi.Graph.from_edges([0, 1, 3], [1, 2, 4]).pair_distances([0, 0], [2, 4])
        array([ 2, -1], dtype=int32)
        """
        return self._pairs(sources, goals, weighted, max_depth, budget).pair_distances()

    def paths(
        self,
        sources: Sources,
        goals: Sources,
        *,
        weighted: bool | None = None,
        max_depth: float | None = None,
        **budget: Unpack[Budget],
    ) -> list[list[State] | None]:
        """As `pair_distances`, but a shortest path for each pair, or None.

        >>> neobi.Grid([[1, 1, 0, 1]]).paths([(0, 0), (0, 0)], [(0, 1), (0, 3)])
        [[(0, 0), (0, 1)], None]
        """
        found = self._pairs(sources, goals, weighted, max_depth, budget).pair_paths()
        return [None if path is None else self._as_list(path) for path in found]

    def distance_table(
        self,
        sources: Sources,
        goals: Sources | None = None,
        *,
        weighted: bool | None = None,
        max_depth: float | None = None,
        **budget: Unpack[Budget],
    ) -> NDArray[Any]:
        """The distance from each source to each goal: a row for each source, of the type that `distances` gives.

        Either may be a boolean mask. Without `goals`, they are the sources. A graph is prepared first, if that will
        pay. A table that is too large for `memory_limit` raises `BudgetExceeded` before any search.

        >>> neobi.Graph.from_edges([0, 1, 2], [1, 2, 3], directed=True).distance_table([0, 2], [1, 2, 3])
        array([[ 1,  2,  3],
               [-1,  0,  1]], dtype=int32)
        """
        starts = self._positions("sources", sources)
        ends = starts if goals is None else self._positions("goals", goals)
        shape = [
            int.from_bytes(side, "little").bit_count() if isinstance(side, bytes) else len(side)
            for side in (starts, ends)
        ]
        return self._query(starts, ends, weighted, max_depth, budget).table().reshape(shape)

    def shortest_paths(
        self,
        source: Any,
        goal: Any,
        *,
        weighted: bool | None = None,
        max_depth: float | None = None,
        **budget: Unpack[Budget],
    ) -> Iterator[list[State]]:
        """Every shortest path, one at a time. The budget covers the search; each path then costs about its length.

        >>> sorted(neobi.Graph.from_edges([0, 0, 1, 2], [1, 2, 3, 3]).shortest_paths(0, 3))
        [[0, 1, 3], [0, 2, 3]]
        """
        return map(self._as_list, self._between(source, goal, weighted, max_depth, budget).shortest_paths())

    def count_paths(
        self,
        source: Any,
        goal: Any,
        *,
        weighted: bool | None = None,
        max_depth: float | None = None,
        **budget: Unpack[Budget],
    ) -> int:
        """How many shortest paths there are, exactly. It raises `ValueError` if a cycle of cost 0 lies on one.

        >>> neobi.Grid(np.ones((41, 41))).count_paths((0, 0), (40, 40))
        107507208733336176461620
        """
        return exact(self._between(source, goal, weighted, max_depth, budget).count_paths())

    def order(
        self,
        sources: Sources,
        *,
        weighted: bool | None = None,
        max_depth: float | None = None,
        **budget: Unpack[Budget],
    ) -> NDArray[Any]:
        """The states in the order in which a queue visits them. For a grid, each row is a cell.

        A vertex's neighbours go in the order of the edges, and a cell's go up, down, left, right.

        >>> neobi.Graph.from_edges([0, 0, 1], [2, 1, 3]).order([0])
        array([0, 2, 1, 3])
        """
        return self._as_array(self._from(sources, self._weighted_in_steps(weighted), max_depth, budget).order())

    def layers(
        self,
        sources: Sources,
        *,
        weighted: bool | None = None,
        max_depth: float | None = None,
        **budget: Unpack[Budget],
    ) -> NDArray[np.int64]:
        """How many states lie at distance 0, 1, 2, ... This is the cheapest question, as it stores no distances.

        With costs, a state at distance 2.5 counts in layer 3.

        >>> neobi.Grid(np.ones((3, 3))).layers([(1, 1)])
        array([1, 4, 4])
        """
        return self._from(sources, self._weighted_in_steps(weighted), max_depth, budget).layers()

    def spread(
        self, sources: Sources, *, steps: int | None = None, weighted: bool | None = None, **budget: Unpack[Budget]
    ) -> Spread:
        """How far something has spread after so many `steps`, or by the time that it stops.

        >>> neobi.Grid(np.ones((9, 9))).spread([(4, 4)], steps=2)
        Spread(reached=13, layers=array([1, 4, 8]), unreached=68)
        """
        depth = None if steps is None else _checks.whole("steps", steps)
        return Spread(*self._from(sources, self._weighted_in_steps(weighted), depth, budget).spread())

    def farthest(
        self,
        sources: Sources,
        *,
        weighted: bool | None = None,
        max_depth: float | None = None,
        **budget: Unpack[Budget],
    ) -> Farthest:
        """The states that are farthest from the sources, of those that can be reached.

        >>> neobi.Graph.from_edges([0, 1, 1], [1, 2, 3]).farthest([0])
        Farthest(distance=2, count=2, farthest=array([2, 3]), reached=4)
        """
        distance, positions, reached = self._from(sources, weighted, max_depth, budget).farthest()
        return Farthest(distance, len(positions), self._as_array(positions), reached)

    def nearest_sources(
        self,
        sources: Sources,
        *,
        weighted: bool | None = None,
        max_depth: float | None = None,
        **budget: Unpack[Budget],
    ) -> NDArray[np.int32]:
        """For each state, the index in `sources` of the nearest, or -1 if unreached. Ties go to the earlier source.

        >>> neobi.Grid([[1, 1, 1, 1, 1, 0]]).nearest_sources([(0, 4), (0, 0)])
        array([[ 1,  1,  0,  0,  0, -1]], dtype=int32)
        """
        return self._from(sources, weighted, max_depth, budget).nearest_sources().reshape(self._shape)

    def parents(
        self,
        sources: Sources,
        *,
        weighted: bool | None = None,
        max_depth: float | None = None,
        **budget: Unpack[Budget],
    ) -> NDArray[np.int64]:
        """The search tree: for each state, the one before it on a shortest path, or -1 if it is a source or unreached.

        A parent is given as an index into a graph's `vertices`, or into the flattened grid.

        >>> neobi.Graph.from_edges([0, 1, 1], [1, 2, 3]).parents([3])
        array([ 1,  3,  1, -1])
        """
        return self._from(sources, weighted, max_depth, budget).parents().reshape(self._shape)

    def draw(
        self,
        source: Any,
        goal: Any = None,
        *,
        weighted: bool | None = None,
        max_depth: float | None = None,
        **budget: Unpack[Budget],
    ) -> Picture:
        """A picture of the search from one source or a list of them, with its path if there is a `goal`.

        >>> neobi.Grid([[1, 0, 1], [1, 1, 1]]).draw((0, 0), (0, 2)).save("maze.gif")
        """
        query = self._between(source, [] if goal is None else goal, weighted, max_depth, budget)
        return Picture(_native.Scene.search(query, self._label))
