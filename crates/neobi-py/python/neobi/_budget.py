"""What a search may spend."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

import numpy as np
from numpy.typing import NDArray

from . import _checks

Limits = tuple[float | None, int | None, int | None, int]


class Spending(TypedDict, total=False):
    time_limit: float | None
    memory_limit: int | str | None
    max_states: int | None


class Budget(Spending, total=False):
    """The keywords that every question takes.

    time_limit: seconds. memory_limit: the bytes that the search may hold, or text such as "512M" or "4G"; the default
    is 3/4 of what is available. max_states: how many states it may reach. threads: the default is one a core.

    >>> budget: neobi.Budget = {"time_limit": 10, "memory_limit": "512M", "threads": 1}
    >>> neobi.Grid([[1, 1, 1]]).layers([(0, 1)], **budget)
    array([1, 2])
    """

    threads: int | None


class BudgetExceeded(Exception):
    """A budget ran out before there was an answer. This never means that there is no path.

    `stopped` is the keyword that ran out, `layers` has the size of each layer that was finished, and `lower_bound`, if
    it is not None, is a distance that the path or the diameter has at least.

    >>> try:
    ...     neobi.search(1, lambda x: (2 * x, 2 * x + 1), goal=0, max_states=10)
    ... except neobi.BudgetExceeded as spent:
    ...     print(spent.stopped, spent.layers, spent.lower_bound)
    max_states [1 2 4] 3
    """

    def __init__(self, message: str, stopped: str, layers: Sequence[int], lower_bound: int | None) -> None:
        # `pickle` makes an exception again from these, as when it leaves a worker process.
        super().__init__(message, stopped, layers, lower_bound)
        self.stopped = stopped
        self.layers: NDArray[np.int64] = np.array(layers, dtype=np.int64)
        self.lower_bound = lower_bound

    def __str__(self) -> str:
        return str(self.args[0])


def limits(budget: Mapping[str, Any]) -> Limits:
    """Checks a budget, and puts it as the native module takes it."""
    if not budget:
        return (None, None, None, 0)
    for keyword in budget:
        if keyword not in Budget.__annotations__:
            raise TypeError(f"unexpected keyword argument {keyword!r}")
    seconds, size, states, threads = map(budget.get, ("time_limit", "memory_limit", "max_states", "threads"))
    return (
        None if seconds is None else _checks.non_negative("time_limit", seconds),
        None if size is None else _bytes(size),
        None if states is None else _count("max_states", states),
        0 if threads is None else _checks.whole("threads", threads, least=1),
    )


def _count(keyword: str, value: Any) -> int:
    """People write these as 1e9."""
    return int(min(_checks.non_negative(keyword, value), _checks.LARGEST))


def _bytes(size: Any) -> int:
    if not isinstance(size, str):
        return _count("memory_limit", size)
    parts = re.fullmatch(r"(\d+(?:\.\d*)?) *(?:([kmgt])i?)?b?", size.strip().lower())
    if parts is None:
        raise ValueError(f"memory_limit must be bytes, or a size such as '512M' or '4G', not {size!r}")
    return _count("memory_limit", float(parts[1]) * 1024 ** " kmgt".index(parts[2] or " "))
