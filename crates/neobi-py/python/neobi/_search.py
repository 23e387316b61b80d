"""Searching your own states."""

from __future__ import annotations

import atexit
import sys
import time
import traceback
from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from . import _checks, _native
from ._budget import Budget, limits

if TYPE_CHECKING:
    from typing_extensions import Unpack

State = TypeVar("State", bound=Hashable)


def _moves(successors: Any, weighted: bool, sample: Any) -> tuple[Any, bool, int]:
    if not callable(successors):
        raise TypeError(f"successors must be a function of a state, not {type(successors).__name__}")
    return successors, _checks.flag("weighted", weighted), sys.getsizeof(sample, 64)


def search(
    source: State,
    successors: Callable[[State], Iterable[Any]],
    goal: State | Callable[[State], object],
    *,
    weighted: bool = False,
    undirected: bool = False,
    max_depth: float | None = None,
    **budget: Unpack[Budget],
) -> list[State] | None:
    """A shortest path from `source` to `goal` with both its ends, or None if there is none within `max_depth`.

    A state is anything that can be the key of a `dict`, and `successors` gives the states that follow one. A `goal`
    that can be called is a predicate, which is asked at most once about a state. An exception from either function
    comes through unchanged.

    With `weighted`, `successors` gives tuples (state, cost). `undirected` promises that every move can be undone at the
    same cost, so that the search can run from both ends; a false promise gives a wrong answer.

    >>> neobi.search(5, lambda x: (x - 1, x + 1, 2 * x), goal=17)
    [5, 4, 8, 16, 17]
    >>> neobi.search("", lambda word: (word + "a", word + "b"), goal=lambda word: word.endswith("ba"))
    ['', 'b', 'ba']
    >>> neobi.search(1, lambda x: [(x + 1, 1), (x + 3, 5)], goal=4, weighted=True)
    [1, 2, 3, 4]
    """
    moves, undirected = _moves(successors, weighted, source), _checks.flag("undirected", undirected)
    return _native.search(source, moves, goal, undirected, _checks.depth(max_depth), limits(budget))


def distances(
    sources: Iterable[State],
    successors: Callable[[State], Iterable[Any]],
    *,
    weighted: bool = False,
    max_depth: float | None = None,
    **budget: Unpack[Budget],
) -> dict[State, float]:
    """The distance from the nearest source to each state that can be reached, in the order in which they were found.

    The arguments are as for `search`.

    >>> neobi.distances([1], lambda x: (x + 1, 3 * x), max_depth=2)
    {1: 0, 2: 1, 3: 1, 6: 2, 4: 2, 9: 2}
    """
    starts = _checks.sequence("sources", sources)
    moves = _moves(successors, weighted, starts[0] if starts else None)
    return _native.explore(starts, moves, _checks.depth(max_depth), limits(budget))


def _searching_threads() -> list[int]:
    ours = (search.__code__, distances.__code__)
    stacks = {thread: traceback.walk_stack(top) for thread, top in sys._current_frames().items()}
    return [thread for thread, stack in stacks.items() if any(frame.f_code in ours for frame, _ in stack)]


@atexit.register
def _end_searches() -> None:
    """At shutdown, CPython ends a daemon thread by unwinding its stack. From inside a callback that would pass through
    native frames and abort the process, so such threads are first asked to leave with `SystemExit`."""
    deadline = time.monotonic() + 1
    while (threads := _searching_threads()) and time.monotonic() < deadline:
        import ctypes

        for thread in threads:
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(SystemExit))
        time.sleep(0.01)
