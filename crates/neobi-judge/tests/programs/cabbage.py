"""1012"""

import sys

sys.setrecursionlimit(10_000)


def clear(planted: "set[tuple[int, ...]]", x: int, y: int) -> None:
    if (x, y) in planted:
        planted.remove((x, y))
        for a, b in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            clear(planted, a, b)


for _ in range(int(input())):
    width, height, count = map(int, input().split())
    planted = {tuple(map(int, input().split())) for _ in range(count)}
    groups = 0
    while planted:
        clear(planted, *min(planted))
        groups += 1
    print(groups)
