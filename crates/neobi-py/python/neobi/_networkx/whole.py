"""All of a networkx graph as a `neobi.Graph`, for the questions that search from every node."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._graph import Graph
from .._graph.names import Numbered
from .reading import Node, NxGraph, Walking, or_edges

# A block of the table of distances has about this many entries, or as many rows as keep two threads busy.
_BLOCK_ENTRIES = 1 << 22
_MIN_BLOCK_ROWS = 512


class Whole:
    """Vertex i of `graph` is `nodes[i]`. With the `weight` None, it counts edges."""

    def __init__(self, G: NxGraph, weight: Any = None) -> None:
        self.nodes: list[Node] = list(G)
        with Walking(G, or_edges(weight)) as walker:
            read = walker.whole(self.nodes)
        self.graph = Graph._of(read.graph(), Numbered(len(self.nodes)), weighted_by_default=weight is not None)
        self.has_floats, self.has_integers, self.has_zeros = read.has_floats, read.has_integers, read.has_zeros
        self.finishing_order = read.finishing_order

    @cached_property
    def _vertices(self) -> dict[Node, int]:
        return {node: vertex for vertex, node in enumerate(self.nodes)}

    def vertices(self, nodes: Iterable[Node]) -> list[int]:
        return list(map(self._vertices.__getitem__, nodes))

    def by_node(self, values: NDArray[Any]) -> dict[Node, Any]:
        return dict(zip(self.nodes, values.tolist(), strict=True))

    def is_strongly_connected(self) -> bool:
        return self.graph.components(strong=True)[1] == 1

    def blocks(self, sources: Sequence[int] | None = None, *, backward: bool = False) -> Iterator[NDArray[Any]]:
        """The distances from `sources`, or from all, to every vertex, some rows at a time. See `is_reached`."""
        count, graph = len(self.nodes), self.graph.reversed() if backward else self.graph
        sources = range(count) if sources is None else sources
        rows, everywhere = max(_MIN_BLOCK_ROWS, _BLOCK_ENTRIES // max(count, 1)), np.ones(count, bool)
        for first in range(0, len(sources), rows):
            yield graph.distance_table(sources[first : first + rows], everywhere)

    def sums(self, *, backward: bool = False) -> tuple[NDArray[np.int64], NDArray[Any]]:
        """For each vertex, how many others it reaches, and the sum of their distances."""
        kind = np.float64 if self.has_floats else np.int64
        counts, totals = [np.zeros(0, np.int64)], [np.zeros(0, kind)]
        for block in self.blocks(backward=backward):
            reached = is_reached(block)
            counts.append(np.count_nonzero(reached, axis=1) - 1)
            totals.append(np.where(reached, block, 0).sum(axis=1, dtype=kind))
        return np.concatenate(counts), np.concatenate(totals)


def is_reached(distances: NDArray[Any]) -> NDArray[np.bool_]:
    return np.isfinite(distances) if distances.dtype.kind == "f" else distances >= 0
