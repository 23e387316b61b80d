// 2636
#include <cstdio>
#include <cstring>

int rows, columns, board[100][100], seen[100][100], queue[10000];
const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};

int melt() {
    std::memset(seen, 0, sizeof seen);
    int head = 0, tail = 0, melted = 0;
    queue[tail++] = 0;
    seen[0][0] = 1;
    while (head < tail) {
        int cell = queue[head++];
        for (int way = 0; way < 4; way++) {
            int r = cell / 100 + down[way], c = cell % 100 + right[way];
            if (r < 0 || c < 0 || r >= rows || c >= columns || seen[r][c]) continue;
            seen[r][c] = 1;
            if (board[r][c]) board[r][c] = 0, melted++;
            else queue[tail++] = r * 100 + c;
        }
    }
    return melted;
}

int main() {
    std::scanf("%d %d", &rows, &columns);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) std::scanf("%d", &board[r][c]);
    int hours = 0, last = 0;
    while (int melted = melt()) hours++, last = melted;
    std::printf("%d\n%d\n", hours, last);
}
