"""Plain solutions of every problem, which follow the rules literally and share nothing with the library.

textbook.py PROBLEM           reads standard input
textbook.py PROBLEM FILE...   writes each FILE.out
"""

import heapq
import json
import re
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import TypeVar

State = TypeVar("State", bound=Hashable)
Cell = tuple[int, int]
Words = Iterator[str]
Output = Iterable[object]

FOUR = [(-1, 0), (1, 0), (0, -1), (0, 1)]
EIGHT = [*FOUR, (-1, -1), (-1, 1), (1, -1), (1, 1)]
KNIGHT = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]


def ints(words: Words, how_many: int) -> list[int]:
    return [int(next(words)) for _ in range(how_many)]


def bfs(sources: Iterable[State], moves: Callable[[State], Iterable[State]]) -> dict[State, int]:
    depth = dict.fromkeys(sources, 0)
    queue = deque(depth)
    while queue:
        state = queue.popleft()
        for other in moves(state):
            if other not in depth:
                depth[other] = depth[state] + 1
                queue.append(other)
    return depth


def dijkstra(source: State, moves: Callable[[State], Iterable[tuple[State, int]]]) -> dict[State, int]:
    done: dict[State, int] = {}
    ties = count()
    heap = [(0, 0, source)]
    while heap:
        cost, _, state = heapq.heappop(heap)
        if state not in done:
            done[state] = cost
            for other, more in moves(state):
                if other not in done:
                    heapq.heappush(heap, (cost + more, next(ties), other))
    return done


def within(cells: set[Cell], steps: list[Cell] = FOUR) -> Callable[[Cell], list[Cell]]:
    return lambda cell: [other for a, b in steps if (other := (cell[0] + a, cell[1] + b)) in cells]


def board(words: Words, rows: int, columns: int, packed: bool) -> dict[Cell, str]:
    lines = [next(words) if packed else [next(words) for _ in range(columns)] for _ in range(rows)]
    return {(row, column): lines[row][column] for row in range(rows) for column in range(columns)}


def holding(cells: dict[Cell, str], symbols: str) -> set[Cell]:
    return {cell for cell, symbol in cells.items() if symbol in symbols}


def group_sizes(cells: set[Cell], steps: list[Cell]) -> list[int]:
    sizes = []
    while cells:
        group = bfs([next(iter(cells))], within(cells, steps))
        cells.difference_update(group)
        sizes.append(len(group))
    return sorted(sizes)


def neighbours(words: Words, edges: int) -> dict[int, list[int]]:
    lists = defaultdict(list)
    for a, b in (ints(words, 2) for _ in range(edges)):
        lists[a].append(b)
        lists[b].append(a)
    for each in lists.values():
        each.sort()
    return lists


def arcs(words: Words, edges: int) -> dict[int, list[tuple[int, int]]]:
    lists = defaultdict(list)
    for a, b, cost in (ints(words, 3) for _ in range(edges)):
        lists[a].append((b, cost))
    return lists


def melt(words: Words, sides: int) -> list[int]:
    cells = board(words, int(next(words)), int(next(words)), packed=False)
    layers = []
    while cheese := holding(cells, "1"):
        air = within(set(bfs([(0, 0)], within(holding(cells, "0")))))
        melted = [cell for cell in cheese if len(air(cell)) >= sides]
        cells.update(dict.fromkeys(melted, "0"))
        layers.append(len(melted))
    return layers


def cheese(words: Words) -> Output:
    layers = melt(words, 1)
    return len(layers), layers[-1]


def coins(words: Words) -> Output:
    cells = board(words, int(next(words)), int(next(words)), packed=True)
    placements = {tuple(holding(cells, "o"))}
    for presses in range(1, 11):
        after = {
            tuple((r, c) if cells.get((r + a, c + b)) == "#" else (r + a, c + b) for r, c in placement)
            for placement in placements
            for a, b in FOUR
        }
        if any((one in cells) != (two in cells) for one, two in after):
            return [presses]
        placements = {placement for placement in after if placement[0] in cells}
    return [-1]


def marbles(words: Words) -> Output:
    cells = board(words, int(next(words)), int(next(words)), packed=True)
    (red,), (blue,), (hole,) = (holding(cells, symbol) for symbol in "RBO")

    def tilt(pair: list[Cell], a: int, b: int) -> tuple[Cell, Cell]:
        for turn in range(20):
            here, other = pair[turn % 2], pair[1 - turn % 2]
            ahead = (here[0] + a, here[1] + b)
            if here != hole and cells[ahead] != "#" and (ahead == hole or ahead != other):
                pair[turn % 2] = ahead
        return pair[0], pair[1]

    depth = bfs([(red, blue)], lambda pair: [] if hole in pair else [tilt(list(pair), a, b) for a, b in FOUR])
    return [min((n for (red, blue), n in depth.items() if red == hole != blue and n <= 10), default=-1)]


def dfs_bfs(words: Words) -> Output:
    _, edges, source = ints(words, 3)
    lists, entered = neighbours(words, edges), {}

    def enter(vertex: int) -> None:
        entered[vertex] = True
        for other in lists[vertex]:
            if other not in entered:
                enter(other)

    sys.setrecursionlimit(5000)
    enter(source)
    return *entered, *bfs([source], lists.__getitem__)


def visit_order(words: Words) -> Output:
    vertices, edges, source = ints(words, 3)
    rank = dict(zip(bfs([source], neighbours(words, edges).__getitem__), count(1)))
    return [rank.get(vertex, 0) for vertex in range(1, vertices + 1)]


def maze(words: Words) -> Output:
    cells = board(words, int(next(words)), int(next(words)), packed=True)
    return [bfs([(0, 0)], within(holding(cells, "1"))).get(max(cells), -2) + 1]


def game_map(words: Words) -> Output:
    rows = json.loads(next(words))
    return maze(iter([str(len(rows)), str(len(rows[0])), *("".join(map(str, row)) for row in rows)]))


def padded(words: Words) -> tuple[str, int]:
    """A packed board as one string with `x` all around it, and the length of its rows."""
    rows, columns = ints(words, 2)
    return "".join(
        f"x{line}x" for line in ["x" * columns, *(next(words) for _ in range(rows)), "x" * columns]
    ), columns + 2


def break_a_wall(words: Words) -> Output:
    cells, width = padded(words)
    size = len(cells)
    # The second copy of the board is for after the break.
    enter = [{"0": at, "1": at + size}.get(cell, 0) for at, cell in enumerate(cells)]
    enter += [at + size if cell == "0" else 0 for at, cell in enumerate(cells)]
    depth = bfs([width + 1], lambda at: [to for step in (-1, 1, -width, width) if (to := enter[at + step])])
    goal = size - width - 2
    return [min((depth[at] + 1 for at in (goal, goal + size) if at in depth), default=-1)]


def fire(words: Words) -> Output:
    text, width = padded(words)
    cells = list(text)
    fronts = {symbol: [at for at, cell in enumerate(cells) if cell == symbol] for symbol in "FJ"}
    for minute in count(1):
        if any(cells[at + step] == "x" for at in fronts["J"] for step in (-1, 1, -width, width)):
            return [minute]
        for symbol, takes in (("F", ".J"), ("J", ".")):
            front, fronts[symbol] = fronts[symbol], []
            for to in (at + step for at in front for step in (-1, 1, -width, width)):
                if cells[to] in takes:
                    cells[to] = symbol
                    fronts[symbol].append(to)
        if not fronts["J"]:
            break
    return ["IMPOSSIBLE"]


def algospot(words: Words) -> Output:
    columns, rows = ints(words, 2)
    cells = board(words, rows, columns, packed=True)
    beside = within(set(cells))
    return [dijkstra((0, 0), lambda cell: [(other, int(cells[other])) for other in beside(cell)])[max(cells)]]


def knight(words: Words) -> Output:
    for _ in range(int(next(words))):
        side, a, b, c, d = ints(words, 5)
        yield bfs([(a, b)], within({(r, c) for r in range(side) for c in range(side)}, KNIGHT))[c, d]


def cabbage(words: Words) -> Output:
    for _ in range(int(next(words))):
        planted = ints(words, 3)[2]
        yield len(group_sizes({(int(next(words)), int(next(words))) for _ in range(planted)}, FOUR))


def housing(words: Words) -> Output:
    side = int(next(words))
    sizes = group_sizes(holding(board(words, side, side, packed=True), "1"), FOUR)
    return len(sizes), *sizes


def islands(words: Words) -> Output:
    while (sides := ints(words, 2)) != [0, 0]:
        yield len(group_sizes(holding(board(words, sides[1], sides[0], packed=False), "1"), EIGHT))


def tomatoes(words: Words, columns: int, rows: int, layers: int) -> Output:
    cells, area = list(map(int, words)), rows * columns
    assert len(cells) == area * layers

    def unripe(at: int) -> Iterator[int]:
        for step, length in ((1, columns), (columns, rows), (area, layers)):
            place = at // step % length
            if place > 0 and cells[at - step] == 0:
                yield at - step
            if place < length - 1 and cells[at + step] == 0:
                yield at + step

    days = bfs([at for at, cell in enumerate(cells) if cell == 1], unripe)
    return [max(days.values()) if len(days) + cells.count(-1) == len(cells) else -1]


def infection(words: Words) -> Output:
    side, _ = ints(words, 2)
    cells = {cell: int(strain) for cell, strain in board(words, side, side, packed=False).items()}
    seconds, row, column = ints(words, 3)
    beside, front = within(set(cells)), [cell for cell in cells if cells[cell]]
    for _ in range(seconds):
        spreading, front = sorted(front, key=cells.__getitem__), []
        for cell in spreading:
            for other in beside(cell):
                if not cells[other]:
                    cells[other] = cells[cell]
                    front.append(other)
    return [cells[row - 1, column - 1]]


def farthest(words: Words, edges: int) -> list[int]:
    depth = bfs([1], neighbours(words, edges).__getitem__)
    most = max(depth.values())
    found = [vertex for vertex in depth if depth[vertex] == most]
    return [min(found), most, len(found)]


def farthest_node(words: Words) -> Output:
    ends = re.findall(r"\d+", list(words)[1])
    return farthest(iter(ends), len(ends) // 2)[2:]


def shortest_paths(words: Words) -> Output:
    vertices, edges, source = ints(words, 3)
    costs = dijkstra(source, arcs(words, edges).__getitem__)
    return [costs.get(vertex, "INF") for vertex in range(1, vertices + 1)]


def fare(words: Words) -> Output:
    lists = arcs(words, ints(words, 2)[1])
    source, goal = ints(words, 2)
    return [dijkstra(source, lists.__getitem__)[goal]]


def chase(words: Words) -> tuple[int, int, list[int]]:
    """The fewest seconds, the number of ways, and one of them."""
    source, goal = ints(words, 2)
    ways, before, layer, seconds = {source: 1}, {source: source}, [source], 0
    while goal not in ways:
        arrivals: dict[int, int] = defaultdict(int)
        for here in layer:
            for there in (here * 2, here + 1, here - 1):
                if 0 <= there <= 200_000 and there not in ways:
                    arrivals[there] += ways[here]
                    before[there] = here
        ways.update(arrivals)
        layer, seconds = list(arrivals), seconds + 1
    route = [goal]
    while route[-1] != source:
        route.append(before[route[-1]])
    return seconds, ways[goal], route[::-1]


def free_doubling(words: Words) -> Output:
    source, goal = ints(words, 2)
    bound = 2 * max(source, goal) + 2
    costs = dijkstra(source, lambda x: [move for move in ((x - 1, 1), (x + 1, 1), (2 * x, 0)) if 0 <= move[0] <= bound])
    return [costs[goal]]


def puzzle(words: Words) -> Output:
    layer, seen = {"".join(words)}, set()
    for slides in count():
        if not layer or "123456780" in layer:
            return [slides if layer else -1]
        seen |= layer
        layer = {
            tiles.replace("0", "x").replace(tiles[cell], "0").replace("x", tiles[cell])
            for tiles in layer
            for blank in [tiles.index("0")]
            for cell in range(9)
            if abs(cell // 3 - blank // 3) + abs(cell % 3 - blank % 3) == 1
        } - seen
    raise AssertionError


SOLUTIONS: dict[str, Callable[[Words], Output]] = {
    "1012": cabbage,
    "1260": dfs_bfs,
    "1261": algospot,
    "1525": puzzle,
    "1697": lambda words: chase(words)[:1],
    "1753": shortest_paths,
    "1916": fare,
    "2178": maze,
    "2206": break_a_wall,
    "2606": lambda words: [len(bfs([1], neighbours(words, ints(words, 2)[1]).__getitem__)) - 1],
    "2636": cheese,
    "2638": lambda words: [len(melt(words, 2))],
    "2667": housing,
    "4179": fire,
    "4963": islands,
    "6118": lambda words: farthest(words, ints(words, 2)[1]),
    "7562": knight,
    "7569": lambda words: tomatoes(words, int(next(words)), int(next(words)), int(next(words))),
    "7576": lambda words: tomatoes(words, int(next(words)), int(next(words)), 1),
    "12851": lambda words: chase(words)[:2],
    "13460": marbles,
    "13549": free_doubling,
    "13913": lambda words: [(found := chase(words))[0], *found[2]],
    "16197": coins,
    "18405": infection,
    "24444": visit_order,
    "programmers-1844": game_map,
    "programmers-49189": farthest_node,
}


def solve(text: str) -> str:
    return "".join(f"{value}\n" for value in SOLUTIONS[sys.argv[1]](iter(text.split())))


if __name__ == "__main__":
    for name in sys.argv[2:]:
        Path(f"{name}.out").write_text(solve(Path(name).read_text()))
    if len(sys.argv) == 2:
        sys.stdout.write(solve(sys.stdin.read()))
