// Programs for the maze problem, 2178.

export const MAZE = "2178";

/** Each defines `solve`, which takes the input's words. */
export const SOLVE = {
  python: `def solve(words):
    rows, columns, *board = words
    depth, queue = {(0, 0): 1}, [(0, 0)]
    for r, c in queue:
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < int(rows) and 0 <= x < int(columns) and board[y][x] == "1" and (y, x) not in depth:
                depth[y, x] = depth[r, c] + 1
                queue.append((y, x))
    return depth[int(rows) - 1, int(columns) - 1]
`,
  javascript: `function solve([rows, columns, ...board]) {
  const depth = { "0,0": 1 }, queue = [[0, 0]];
  for (const [r, c] of queue)
    for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]])
      if (board[y]?.[x] === "1" && !depth[[y, x]]) {
        depth[[y, x]] = depth[[r, c]] + 1;
        queue.push([y, x]);
      }
  return depth[[rows - 1, columns - 1]];
}
const answer = (text) => solve(String(text).trim().split(/\\s+/));
`,
};

export const RIGHT = {
  python: `${SOLVE.python}print(solve(open(0).read().split()))\n`,
  javascript: `${SOLVE.javascript}console.log(answer(require("fs").readFileSync(0)));\n`,
};
