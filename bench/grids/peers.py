"""Labels by OpenCV and cc3d, and distance fields by tcod and dijkstra3d."""

from typing import Any

import cc3d
import cv2
import dijkstra3d
import numpy as np
import peer
import tcod.path
from numpy.typing import NDArray

UNREACHED = 2**32 - 1

loaded: dict[str, NDArray[np.uint8]] = {}


def load(file: str, shape: str) -> None:
    loaded["map"] = np.fromfile(file, dtype=np.uint8).reshape([int(side) for side in shape.split(" x ")])


def in_scan_order(labels: NDArray[Any]) -> int:
    """Renumbers labels by their first cells, as some of OpenCV's methods do not."""
    flat = labels.ravel()
    firsts = np.full(int(flat.max()) + 1, flat.size)
    firsts[flat[::-1]] = np.arange(flat.size)[::-1]
    firsts[0] = -1
    return peer.digest(np.argsort(np.argsort(firsts))[flat])


def opencv_labels(moves: str, threads: str) -> tuple[float, int]:
    cv2.setNumThreads(int(threads))
    return peer.timed(lambda: cv2.connectedComponents(loaded["map"], connectivity=int(moves))[1], in_scan_order)


def cc3d_labels(moves: str, kind: str) -> tuple[float, int]:
    """Asks for the same 32-bit labels as the others give."""
    options: dict[str, Any] = {"connectivity": int(moves), "binary_image": kind == "binary", "out_dtype": np.uint32}
    return peer.timed(lambda: cc3d.connected_components(loaded["map"], **options), in_scan_order)


def parse(sources: str) -> list[tuple[int, ...]]:
    return [tuple(int(part) for part in cell.split(",")) for cell in sources.split()]


def tcod_field(sources: str) -> tuple[float, int]:
    rows, columns = np.transpose(parse(sources))

    def search() -> NDArray[Any]:
        field: NDArray[Any] = tcod.path.maxarray(loaded["map"].shape, dtype=np.int32)
        field[rows, columns] = 0
        tcod.path.dijkstra2d(field, loaded["map"], cardinal=1, diagonal=0, out=field)
        return field

    return peer.timed(
        search, lambda field: peer.digest(np.where(field == 2**31 - 1, UNREACHED, field.astype(np.int64)))
    )


def dijkstra3d_field(sources: str) -> tuple[float, int]:
    """A wall is a cell of infinite cost."""
    cells = [(*cell, 0) for cell in parse(sources)]
    volume = np.asfortranarray(loaded["map"][:, :, np.newaxis])
    return peer.timed(
        lambda: dijkstra3d.distance_field(np.where(volume, 1, np.inf).astype(np.float32), cells, connectivity=6),
        lambda field: peer.digest(np.where(np.isinf(field), UNREACHED, field.astype(np.float64))),
    )


peer.serve(load, opencv_labels, cc3d_labels, tcod_field, dijkstra3d_field)
