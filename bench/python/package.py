"""The package at work on the inputs of the graph and grid benchmarks."""

from pathlib import Path
from typing import Any

import neobi
import numpy as np
import peer
from numpy.typing import NDArray

UNREACHED = 2**32 - 1

loaded: dict[str, Any] = {}


def of_distances(distances: NDArray[Any]) -> int:
    is_moves = distances.dtype == np.int32
    return peer.digest(distances.view(np.uint32) if is_moves else np.minimum(distances, UNREACHED))


def load_graph(folder: str, vertices: str) -> None:
    """Columns of `int64`, as NumPy, pandas and polars make them."""
    loaded.clear()
    columns = [np.fromfile(Path(folder, name), np.uint32).astype(np.int64) for name in ("from", "to", "weights")]
    loaded.update(ends=columns[:2], vertices=int(vertices))
    loaded["graph"] = neobi.Graph.from_edges(columns[0], columns[1], columns[2], vertices=int(vertices))


def build(source: str) -> tuple[float, int]:
    return peer.timed(
        lambda: neobi.Graph.from_edges(*loaded["ends"], vertices=loaded["vertices"]),
        lambda graph: of_distances(graph.distances([int(source)])),
    )


def distances(source: str) -> tuple[float, int]:
    return peer.timed(lambda: loaded["graph"].distances([int(source)], weighted=False, threads=2), of_distances)


def weighted(source: str) -> tuple[float, int]:
    return peer.timed(lambda: loaded["graph"].distances([int(source)], weighted=True, threads=2), of_distances)


def components() -> tuple[float, int]:
    return peer.timed(
        lambda: loaded["graph"].components(threads=2)[0],
        lambda labels: peer.digest(np.unique(labels, return_index=True)[1][labels - 1]),
    )


def read(file: str, source: str) -> tuple[float, int]:
    return peer.timed(lambda: neobi.Graph.read(file, threads=2).distances([source], threads=2), of_distances)


def load_grid(folder: str, side: str) -> None:
    loaded.clear()
    loaded["map"] = np.fromfile(Path(folder, "map"), np.uint8).reshape(int(side), int(side))
    loaded["sources"] = np.fromfile(Path(folder, "sources"), np.uint32).astype(np.int64).reshape(-1, 2)


def field(count: str) -> tuple[float, int]:
    sources = loaded["sources"][: int(count)]
    return peer.timed(lambda: neobi.Grid(loaded["map"]).distances(sources, threads=2), of_distances)


def layers(count: str) -> tuple[float, int]:
    sources = loaded["sources"][: int(count)]
    return peer.timed(lambda: neobi.Grid(loaded["map"]).layers(sources, threads=2), peer.digest)


def labels(moves: str) -> tuple[float, int]:
    return peer.timed(lambda: neobi.Grid(loaded["map"], 8 if moves == "8" else 4).components(threads=2)[0], peer.digest)


def melt() -> tuple[float, int]:
    return peer.timed(lambda: neobi.Grid(loaded["map"]).melt(threads=2).layers, peer.digest)


peer.serve(load_graph, build, distances, weighted, components, read, load_grid, field, layers, labels, melt)
