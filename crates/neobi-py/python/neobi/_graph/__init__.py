"""Graphs: paths, the routing index, views and pickling. The base classes have the rest."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from .. import _checks, _files, _native
from .._budget import Budget, Spending, limits
from .._picture import Picture
from .._space import Sources
from .arcs import in_input_order
from .constructors import Constructors
from .names import Numbered
from .network import Network

if TYPE_CHECKING:
    from typing_extensions import Unpack

# An end of such a type is one vertex.
_PLAIN_NAMES = (int, str, tuple, np.int64)


class Graph(Constructors, Network):
    """A directed or undirected graph, made by `from_edges`, `from_scipy`, `from_networkx`, `from_adjacency` or `read`.

    It never changes, and any number of threads may search it. Zero is a weight, and of parallel edges the lightest
    counts.

    Weights that were handed to `from_edges`, `from_adjacency`, or by name or function to `from_networkx` count unless
    a question has `weighted=False`. Other weights count only with `weighted=True`, as all do in `order`, `layers` and
    `spread`.

    >>> graph = neobi.Graph.from_edges(["Seoul", "Daejeon"], ["Daejeon", "Busan"], weights=[140, 200])
    >>> graph
    <neobi.Graph: 3 vertices, 2 edges, undirected, weighted>
    >>> graph.distances(["Seoul"])
    array([  0., 140., 340.])
    """

    def __init__(self, *_: object) -> None:
        raise TypeError("make a Graph with Graph.from_edges, .from_scipy, .from_networkx, .from_adjacency or .read")

    def distances(
        self,
        sources: Sources,
        weighted: bool | None = None,
        max_depth: float | None = None,
        threads: int | None = None,
        **budget: Unpack[Spending],
    ) -> NDArray[Any]:
        """The distance from the nearest source to each of `vertices`. `sources` may also be a boolean mask of them.

        A count of moves is `int32`, with -1 for unreached. A weighted distance is `float64`, with inf, unless that
        would round a sum of integers: the array then holds Python's exact `int`s.

        >>> neobi.Graph.from_edges([0, 1, 2], [1, 2, 3]).distances([0], max_depth=2)
        array([ 0,  1,  2, -1], dtype=int32)
        """
        spending = budget if threads is None else {**budget, "threads": threads}
        return self._from(sources, weighted, max_depth, spending).distances()

    def path(
        self,
        source: Any,
        goal: Any,
        weighted: bool | None = None,
        *,
        max_depth: float | None = None,
        **budget: Unpack[Budget],
    ) -> list[Any] | None:
        """A shortest path with both its ends, or None if there is none within `max_depth`.

        A list of sources all start together, and of a list of goals the nearest wins.

        >>> graph = neobi.Graph.from_edges(["a", "b", "c"], ["b", "c", "d"], directed=True)
        >>> graph.path("a", ["d", "c"])
        ['a', 'b', 'c']
        >>> graph.path("d", "a") is None
        True
        """
        is_plain = max_depth is None and not budget and not self._view.avoided
        if is_plain and type(source) in _PLAIN_NAMES and type(goal) in _PLAIN_NAMES:
            names = self._names
            start, end = names.position(source), names.position(goal)
            return self._core.path(start, end, self._uses_costs(weighted), names.lookup)
        found = self._between(source, goal, weighted, max_depth, budget).path()
        return None if found is None else self._as_list(found[1])

    def alternatives(
        self,
        source: Any,
        goal: Any,
        k: int,
        *,
        weighted: bool | None = None,
        max_depth: float | None = None,
        **budget: Unpack[Budget],
    ) -> list[list[Any]]:
        """The `k` shortest paths that repeat no vertex, shortest first, or all of them if there are fewer.

        >>> neobi.Graph.from_edges([0, 0, 2], [1, 2, 1], weights=[7, 1, 2]).alternatives(0, 1, 5)
        [[0, 2, 1], [0, 1]]
        """
        found = self._between(source, goal, weighted, max_depth, budget).alternatives(_checks.whole("k", k))
        return list(map(self._as_list, found))

    @property
    def prepared(self) -> bool:
        """Whether it has a routing index."""
        return self._core.prepared

    def prepare(self, **budget: Unpack[Budget]) -> Graph:
        """Builds a routing index, after which a path takes microseconds, and returns this graph.

        The index is for the graph's weights if it has any, and else for moves. On a graph where one would not pay, such
        as a social network, it gives up early and `prepared` stays False. Pickling drops the index; `save` keeps it.

        >>> neobi.Graph.from_edges([0, 1], [1, 2], weights=[4, 5]).prepare().prepared
        True
        """
        self._core.prepare(limits(budget))
        return self

    def save(self, path: _files.Path) -> None:
        """Stores the graph, its names and any routing index, for `read` and the command. A failure changes no file.

        Vertices must be integers or text, and come back as those of any file: integers if all of them look like
        integers, and else text without spaces at its ends. A view is stored as it shows the graph: an avoided
        vertex keeps its place in result arrays, and has no edges.

        >>> neobi.Graph.from_edges(["a", "b"], ["b", "c"], weights=[4, 5]).prepare().save("roads.neobi")
        >>> neobi.Graph.read("roads.neobi").distance("a", "c")
        9
        """
        if self._weighted_by_default and self._weight_fault is not None:
            raise ValueError(f"the graph would be stored without its weights, since {self._weight_fault}")
        names = None if isinstance(self._names, Numbered) else self.vertices.tolist()
        for name in names or ():
            if isinstance(name, bool) or not isinstance(name, (int, np.integer, str)):
                raise TypeError(f"a stored vertex is an integer or text, unlike {name!r}; rename it, or use pickle")
        texts = None if names is None else list(map(str, names))
        self._core.save(os.fsdecode(path), texts, self._weighted_by_default)

    def around(
        self,
        sources: Sources,
        *,
        max_depth: float | None = None,
        weighted: bool | None = None,
        **budget: Unpack[Budget],
    ) -> Graph:
        """The graph of the vertices within `max_depth` of the sources, with all the edges between them.

        It keeps their names, order and weights. `max_depth` counts moves, unless `weighted` is True.

        >>> neobi.Graph.from_edges(["a", "b", "c", "c"], ["b", "c", "a", "d"]).around(["a"], max_depth=1)
        <neobi.Graph: 3 vertices, 3 edges, undirected>
        """
        core, positions = self._from(sources, self._weighted_in_steps(weighted), max_depth, budget).around()
        names = self._names.subset(positions)
        graph = self._of(core, names, self._weight_fault, weighted_by_default=self._weighted_by_default)
        return graph.sorted() if self._view.is_sorted else graph

    def reversed(self) -> Graph:
        """The graph with every arc turned round. Like `avoiding` and `sorted`, it shares the edges.

        >>> neobi.Graph.from_edges([0], [1], directed=True).reversed().path(1, 0)
        [1, 0]
        """
        return self._viewed(self._core.reversed(), is_reversed=not self._view.is_reversed)

    def avoiding(self, vertices: Iterable[Any]) -> Graph:
        """The graph in which `vertices` are never reached. They keep their places in results, with the component 0.

        >>> neobi.Graph.from_edges([0, 0, 1, 2], [1, 2, 3, 3]).avoiding([1]).path(0, 3)
        [0, 2, 3]
        """
        avoided = self._located("vertices", vertices)
        if isinstance(avoided, bytes):
            avoided = list(np.flatnonzero(np.unpackbits(np.frombuffer(avoided, np.uint8), bitorder="little")).tolist())
        return self._viewed(self._core.avoiding(avoided), avoided=self._view.avoided.union(avoided))

    def avoiding_edges(self, pairs: Iterable[tuple[Any, Any]]) -> Graph:
        """A copy without the edges from the first vertex of each pair to its second. It has no routing index.

        >>> neobi.Graph.from_edges([0, 0, 2], [1, 2, 1]).avoiding_edges([(1, 0)]).path(0, 1)
        [0, 2, 1]
        """
        ends = []
        for pair in _checks.sequence("pairs", pairs):
            if not isinstance(pair, (tuple, list, np.ndarray)) or len(pair) != 2:
                raise TypeError(f"pairs must be a sequence of (vertex, vertex), but it holds {pair!r}")
            ends.append((self._names.position(pair[0]), self._names.position(pair[1])))
        is_reversed = self._view.is_reversed
        try:
            built = self._built.avoiding_edges([(to, at) for at, to in ends] if is_reversed else ends)
        except LookupError as missing:
            source, target = map(self._names.name, missing.args[::-1] if is_reversed else missing.args)
            raise ValueError(f"no edge leads from {source!r} to {target!r}") from None
        graph = self._viewed(self._view_of(built))
        graph._built = built
        return graph

    def sorted(self) -> Graph:
        """The graph with each vertex's neighbours in ascending order, which `order` and `draw` then follow.

        >>> neobi.Graph.from_edges([0, 0], [2, 1]).sorted().order([0])
        array([0, 1, 2])
        """
        return self._viewed(self._core.sorted(self._names.ranks()), is_sorted=True)

    def draw_around(
        self,
        sources: Sources,
        *,
        max_depth: float | None = None,
        weighted: bool | None = None,
        **budget: Unpack[Budget],
    ) -> Picture:
        """A picture of the network that `around` gives, in which the vertices with the most edges are named.

        >>> neobi.Graph.from_edges(["a", "b", "c"], ["b", "c", "d"]).draw_around(["b"], max_depth=1).save("near.png")
        """
        query = self._from(sources, self._weighted_in_steps(weighted), max_depth, budget)
        return Picture(_native.Scene.around(query, self._label))

    def __repr__(self) -> str:
        kind = ("directed" if self.directed else "undirected") + (", weighted" if self._core.weighted else "")
        return f"<neobi.Graph: {self._core.vertex_count:,} vertices, {self.edge_count:,} edges, {kind}>"

    def __copy__(self) -> Graph:
        return self

    def __getstate__(self) -> tuple[Any, ...]:
        weighting = self._weight_fault, self._weighted_by_default
        return self._core.vertex_count, in_input_order(self._built), self.directed, self._names, weighting, self._view

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        count, (sources, targets, weights), directed, self._names, weighting, self._view = state
        self._weight_fault, self._weighted_by_default = weighting
        self._built = _native.Graph(count, (sources, targets), weights, directed, True)
        self._core, self._shape = self._view_of(self._built), (count,)

    def _view_of(self, built: _native.Graph) -> _native.Graph:
        core = built.reversed() if self._view.is_reversed else built
        core = core.sorted(self._names.ranks()) if self._view.is_sorted else core
        return core.avoiding(list(self._view.avoided)) if self._view.avoided else core

    def _viewed(self, core: _native.Graph, **change: Any) -> Graph:
        graph = self._of(core, self._names, self._weight_fault, weighted_by_default=self._weighted_by_default)
        graph._built, graph._view = self._built, self._view._replace(**change)
        return graph
