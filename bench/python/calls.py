"""Calls on a tiny grid beside `scipy.ndimage.label`, and searches with a callback beside a `deque` loop."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

import neobi
import numpy as np
import peer
from scipy import ndimage

CALLS = 2000
MAZE = np.array([[1, 0, 1, 1, 1], [1, 0, 1, 0, 1], [1, 1, 1, 1, 1], [0, 0, 0, 0, 1], [1, 1, 1, 1, 1]])

# Each makes its grid afresh, and must find the maze's 18 open cells, or for a path its 9.
TINY: dict[str, tuple[Callable[[], Any], Callable[[Any], int]]] = {
    "scipy": (lambda: ndimage.label(MAZE), lambda found: int(found[0].sum())),
    "components": (lambda: neobi.Grid(MAZE).components(), lambda found: int(found[0].sum())),
    "distances": (lambda: neobi.Grid(MAZE).distances([(0, 0)]), lambda found: int((found >= 0).sum())),
    "path": (lambda: neobi.Grid(MAZE).path((0, 0), (4, 4)), lambda found: len(found) + 18 - 9),
    "melt": (lambda: neobi.Grid(MAZE).melt(), lambda found: int(found.layers.sum())),
}


def tiny(name: str) -> tuple[float, int]:
    call, to_digest = TINY[name]

    def repeat() -> Any:
        for _ in range(CALLS - 1):
            call()
        return call()

    seconds, answer = peer.timed(repeat, to_digest)
    return seconds / CALLS, answer


def by_hand(source: Any, successors: Callable[[Any], Iterable[Any]], goal: Any) -> list[Any] | None:
    """One dict is both the visited set and the tree, and the goal is seen as soon as it is found."""
    parents, queue = {source: None}, deque([source])
    push, pop = queue.append, queue.popleft
    while queue:
        state = pop()
        for following in successors(state):
            if following not in parents:
                parents[following] = state
                if following == goal:
                    path = [following]
                    while (following := parents[following]) is not None:
                        path.append(following)
                    return path[::-1]
                push(following)
    return None


def slides(board: str) -> list[str]:
    blank = board.index("0")
    near = [to for to in (blank - 3, blank + 3) if 0 <= to < 9]
    near += [to for to in (blank - 1, blank + 1) if to // 3 == blank // 3]
    return [board.replace("0", "_").replace(board[to], "0").replace("_", board[to]) for to in near]


def steps(cell: tuple[int, int]) -> tuple[tuple[int, int], ...]:
    row, column = cell
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)


LISTS = np.random.default_rng(1).integers(200_000, size=(200_000, 8)).tolist()

# The source, the successors, the goal, and how many times to search.
SEARCHES: dict[str, tuple[Any, Callable[[Any], Iterable[Any]], Any, int]] = {
    "integers": (5, lambda x: (x - 1, x + 1, 2 * x), 54_321, 1),
    "tuples": ((0, 0), steps, (150, 150), 1),
    "strings": ("867254301", slides, "123456780", 1),
    "lists that are ready": (0, LISTS.__getitem__, -1, 1),
    "a line": (0, lambda x: (x + 1,), 500_000, 1),
    "5 to 17": (5, lambda x: (x - 1, x + 1, 2 * x), 17, CALLS),
}


def search(name: str, searcher: str) -> tuple[float, int]:
    source, successors, goal, times = SEARCHES[name]
    find: Callable[..., list[Any] | None] = by_hand if searcher == "deque" else neobi.search
    seconds, answer = peer.timed(
        lambda: [find(source, successors, goal) for _ in range(times)], lambda paths: len(paths[0] or ())
    )
    return seconds / times, answer


peer.serve(tiny, search)
