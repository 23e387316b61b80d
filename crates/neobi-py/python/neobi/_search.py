"""Searching your own states."""

from __future__ import annotations

import atexit
import sys
import time
import traceback
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, ValuesView
from typing import TYPE_CHECKING, Any, Literal, TypeVar, overload

from . import _checks, _native
from ._budget import Budget, limits

if TYPE_CHECKING:
    from typing_extensions import Unpack

State = TypeVar("State", bound=Hashable)


def _moves(successors: Any, weighted: bool, sources: list[Any]) -> tuple[Any, bool, int]:
    if not callable(successors):
        raise TypeError(f"successors must be a function of a state, not {type(successors).__name__}")
    return successors, _checks.flag("weighted", weighted), sys.getsizeof(sources[0] if sources else None, 64)


def _ends(keyword: str, end: Any) -> list[Any]:
    """What cannot be hashed cannot be a state, so it holds several. A dict is more likely meant as one, and raises."""
    if type(end).__hash__ is None and isinstance(end, Iterable) and not isinstance(end, (Mapping, bytearray)):
        return _checks.sequence(keyword, end)
    # These hash by identity, so no successor could equal one.
    if isinstance(end, (Iterator, ValuesView)):
        return list(end)
    return [end]


def _goals(goal: Any, starts: list[Any]) -> list[Any] | Callable[[Any], object]:
    if isinstance(goal, range) and not any(isinstance(start, range) for start in starts):
        # Asked about anything but an `int`, a range compares it with each of its numbers.
        return lambda state: (
            state in goal
            if type(state) is int
            else (number := _checks.equal_integer(state)) is not None and number in goal
        )
    return goal if callable(goal) else _ends("goal", goal)


def _heuristic(heuristic: Callable[[Any], float] | None) -> Callable[[Any], float] | None:
    if heuristic is not None and not callable(heuristic):
        raise TypeError(f"heuristic must be a function of a state, not {type(heuristic).__name__}")
    return heuristic


@overload
def search(
    source: State | list[State] | set[State],
    successors: Callable[[State], Iterable[Any]],
    goal: State | Iterable[State] | Callable[[State], object],
    *,
    weighted: bool = False,
    undirected: bool = False,
    heuristic: Callable[[State], float] | None = None,
    max_depth: float | None = None,
    return_distance: Literal[False] = False,
    **budget: Unpack[Budget],
) -> list[State] | None: ...
@overload
def search(
    source: State | list[State] | set[State],
    successors: Callable[[State], Iterable[Any]],
    goal: State | Iterable[State] | Callable[[State], object],
    *,
    weighted: bool = False,
    undirected: bool = False,
    heuristic: Callable[[State], float] | None = None,
    max_depth: float | None = None,
    return_distance: Literal[True],
    **budget: Unpack[Budget],
) -> tuple[list[State], float] | None: ...
@overload
def search(
    source: State | list[State] | set[State],
    successors: Callable[[State], Iterable[Any]],
    goal: State | Iterable[State] | Callable[[State], object],
    *,
    weighted: bool = False,
    undirected: bool = False,
    heuristic: Callable[[State], float] | None = None,
    max_depth: float | None = None,
    return_distance: bool,
    **budget: Unpack[Budget],
) -> list[State] | tuple[list[State], float] | None: ...
def search(
    source: State | list[State] | set[State],
    successors: Callable[[State], Iterable[Any]],
    goal: State | Iterable[State] | Callable[[State], object],
    *,
    weighted: bool = False,
    undirected: bool = False,
    heuristic: Callable[[State], float] | None = None,
    max_depth: float | None = None,
    return_distance: bool = False,
    **budget: Unpack[Budget],
) -> list[State] | tuple[list[State], float] | None:
    """A shortest path from `source` to `goal` with both its ends, or None if there is none within `max_depth`.

    A state is anything that can be the key of a `dict`, and `successors` gives the states that follow one. A `goal`
    that can be called is a predicate, which is asked at most once about a state. An exception from either function
    comes through unchanged.

    A list or set of sources all start together, and of a list, set or range of goals the nearest wins. A tuple or a
    frozenset is one state.

    With `return_distance`, a path comes as (path, distance): its moves, or the sum of its costs.

    With `weighted`, `successors` gives tuples (state, cost). `undirected` promises that every move can be undone at the
    same cost, so that the search can run from both ends; a false promise gives a wrong answer.

    `heuristic` makes it A*. It estimates the distance from a state to the nearest goal, and is asked at most once about
    each. If it never overestimates, the path is a shortest one; if it does, the path may be longer, or be missed. It
    need not be consistent. `math.inf` says that no goal can be reached from the state.

    >>> neobi.search(0, lambda x: (x - 1, x + 1), goal=3, heuristic=lambda x: abs(3 - x), max_states=6)
    [0, 1, 2, 3]
    >>> neobi.search(5, lambda x: (x - 1, x + 1, 2 * x), goal=17)
    [5, 4, 8, 16, 17]
    >>> neobi.search("", lambda word: (word + "a", word + "b"), goal=lambda word: word.endswith("ba"))
    ['', 'b', 'ba']
    >>> neobi.search(1, lambda x: [(x + 1, 1), (x + 3, 5)], goal=4, weighted=True)
    [1, 2, 3, 4]
    >>> neobi.search([0, 10], lambda x: [(x + 1, 2.5)], goal={5, 12}, weighted=True, return_distance=True)
    ([10, 11, 12], 5.0)
    """
    starts = _ends("source", source)
    goals = _goals(goal, starts)
    moves = _moves(successors, weighted, starts)
    undirected = _checks.flag("undirected", undirected)
    return_distance = _checks.flag("return_distance", return_distance)
    found = _native.search(
        starts, moves, goals, _heuristic(heuristic), undirected, _checks.depth(max_depth), limits(budget)
    )
    return found if found is None or return_distance else found[0]


def verify(
    source: State | list[State] | set[State],
    successors: Callable[[State], Iterable[Any]],
    goal: State | Iterable[State] | Callable[[State], object] | None = None,
    *,
    weighted: bool = False,
    undirected: bool = False,
    heuristic: Callable[[State], float] | None = None,
    states: int = 10_000,
    **budget: Unpack[Budget],
) -> None:
    """Tests the promises of `undirected` and `heuristic` on the first `states` states, and raises `ValueError` for the
    first that is broken. A broken one makes `search` wrong silently, so call this in a test of your own.

    The arguments are as for `search`. With a `goal`, the heuristic is compared with the paths among those states.
    Without one, it must be consistent: no move lowers it by more than the move costs.

    >>> neobi.verify(0, lambda x: (x - 1, x + 1), goal=3, undirected=True, heuristic=lambda x: abs(3 - x))
    >>> neobi.verify(0, lambda x: (x + 3,), goal=3, heuristic=lambda x: abs(3 - x))
    Traceback (most recent call last):
    ValueError: the heuristic overestimates: it gives 3 for 0, but a goal is 1 away
    """
    starts = _ends("source", source)
    goals = None if goal is None else _goals(goal, starts)
    _native.verify(
        starts,
        _moves(successors, weighted, starts),
        frozenset(goals).__contains__ if isinstance(goals, list) else goals,
        _heuristic(heuristic),
        _checks.flag("undirected", undirected),
        _checks.whole("states", states, least=1),
        limits(budget),
    )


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
    moves = _moves(successors, weighted, starts)
    return _native.explore(starts, moves, _checks.depth(max_depth), limits(budget))


def _searching_threads() -> list[int]:
    ours = (search.__code__, verify.__code__, distances.__code__)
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
