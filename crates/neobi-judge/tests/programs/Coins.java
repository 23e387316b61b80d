// 16197
package school.bfs;

import java.io.*;
import java.util.*;

public class TwoCoins {
    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        String[] sides = input.readLine().split(" ");
        int rows = Integer.parseInt(sides[0]), columns = Integer.parseInt(sides[1]), found = 0;
        String[] board = new String[rows];
        int[] start = new int[5];
        for (int r = 0; r < rows; r++) {
            board[r] = input.readLine();
            for (int c = 0; c < columns; c++) {
                if (board[r].charAt(c) == 'o') {
                    start[found++] = r;
                    start[found++] = c;
                }
            }
        }
        boolean[][][][] seen = new boolean[rows][columns][rows][columns];
        ArrayDeque<int[]> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty() && queue.peek()[4] < 10) {
            int[] now = queue.poll();
            for (int[] way : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                int[] next = now.clone();
                int fallen = 0;
                next[4]++;
                for (int coin = 0; coin < 4; coin += 2) {
                    int r = now[coin] + way[0], c = now[coin + 1] + way[1];
                    if (r < 0 || c < 0 || r >= rows || c >= columns) {
                        fallen++;
                    } else if (board[r].charAt(c) != '#') {
                        next[coin] = r;
                        next[coin + 1] = c;
                    }
                }
                if (fallen == 1) {
                    System.out.println(next[4]);
                    return;
                }
                if (fallen == 0 && !seen[next[0]][next[1]][next[2]][next[3]]) {
                    seen[next[0]][next[1]][next[2]][next[3]] = true;
                    queue.add(next);
                }
            }
        }
        System.out.println(-1);
    }
}
