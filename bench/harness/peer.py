"""The Python side of `Peer`: answers requests with a time and a digest."""

import sys
import time
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

Result = TypeVar("Result")


def digest(values: ArrayLike) -> int:
    """The harness's checksum, over the values in row-major order."""
    flat = np.asarray(values).astype(np.uint64).ravel()
    return int(np.dot(flat, np.arange(1, 2 * flat.size, 2, dtype=np.uint64)))


def timed(work: Callable[[], Result], to_digest: Callable[[Result], int]) -> tuple[float, int]:
    """Times `work` alone."""
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, to_digest(result)


def serve(*functions: Callable[..., Any]) -> None:
    """Calls the function that each line names. It returns what `timed` does, or None if it only prepares."""
    by_name = {function.__name__: function for function in functions}
    for line in sys.stdin:
        name, *arguments = line.rstrip("\n").split("\t")
        seconds, answer = by_name[name](*arguments) or (0.0, 0)
        print(seconds, answer, flush=True)
