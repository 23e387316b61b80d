"""scipy's graph searches, on a matrix that holds each edge in both directions."""

from pathlib import Path
from typing import Any

import numpy as np
import peer
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_array

UNREACHED = 2**32 - 1

loaded: dict[str, Any] = {}


def load(folder: str) -> None:
    """Reads compressed rows, in the types that scipy needs no conversion for."""
    offsets, targets, weights = (
        np.fromfile(Path(folder, name), dtype=np.int32) for name in ("offsets", "targets", "weights")
    )
    size = len(offsets) - 1
    loaded["matrix"] = csr_array((weights.astype(np.float64), targets, offsets), shape=(size, size))


def depths(tree: tuple[NDArray[np.int32], NDArray[np.int32]]) -> int:
    """Turns a search tree into distances by pointer doubling."""
    order, parents = tree
    depth = (parents >= 0).astype(np.int64)
    above = np.where(parents >= 0, parents, order[0])
    while (above != order[0]).any():
        depth, above = depth + depth[above], above[above]
    depth[parents < 0] = UNREACHED
    depth[order[0]] = 0
    return peer.digest(depth)


def least_members(components: tuple[int, NDArray[np.int32]]) -> int:
    """Names each vertex's component by its least vertex."""
    _, labels = components
    _, firsts = np.unique(labels, return_index=True)
    return peer.digest(firsts[labels])


def distances(source: str) -> tuple[float, int]:
    return peer.timed(lambda: csgraph.breadth_first_order(loaded["matrix"], int(source)), depths)


def weighted(source: str) -> tuple[float, int]:
    return peer.timed(
        lambda: csgraph.dijkstra(loaded["matrix"], indices=int(source)),
        lambda found: peer.digest(np.where(np.isinf(found), UNREACHED, found)),
    )


def components() -> tuple[float, int]:
    return peer.timed(lambda: csgraph.connected_components(loaded["matrix"], directed=False), least_members)


def strong_components() -> tuple[float, int]:
    """On a symmetric matrix these are the same components, and scipy does not transpose it."""
    return peer.timed(lambda: csgraph.connected_components(loaded["matrix"], connection="strong"), least_members)


peer.serve(load, distances, weighted, components, strong_components)
