"""2178"""

from collections import deque

rows, columns = map(int, input().split())
board = [input() for _ in range(rows)]
seen = {(0, 0)}
queue = deque([(0, 0, 1)])
while queue:
    row, column, cells = queue.popleft()
    if (row, column) == (rows - 1, columns - 1):
        print(cells)
        break
    for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
        if 0 <= r < rows and 0 <= c < columns and board[r][c] == "1" and (r, c) not in seen:
            seen.add((r, c))
            queue.append((r, c, cells + 1))
