"""An attempt at judge problem 7576 with a mistake in it. Find it with: neobi judge stress 7576 examples/tomato.py"""

from collections import deque

columns, rows = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(rows)]
days = 0
for start in [(row, column, 0) for row in range(rows) for column in range(columns) if box[row][column] == 1]:
    queue = deque([start])
    while queue:
        row, column, day = queue.popleft()
        days = max(days, day)
        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if 0 <= r < rows and 0 <= c < columns and box[r][c] == 0:
                box[r][c] = 1
                queue.append((r, c, day + 1))
print(-1 if any(0 in line for line in box) else days)
