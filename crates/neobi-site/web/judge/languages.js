// What differs between the languages that run in the page.

import { rewrite } from "./rewrite.js";

/** @typedef {import("./runner.js").Job} Job */
/**
 * @typedef {object} Language
 * @property {string} script The worker's file.
 * @property {string[]} needs Files that the worker is given, since it can fetch none.
 * @property {string} extension
 * @property {RegExp} missingModule Finds its name in the error for a module that is not there.
 * @property {boolean} resetsItself Whether one worker can run many cases. If not, each gets a new one.
 * @property {(job: Job, run: (job: Job) => Promise<import("./runner.js").Run>) => Promise<Job | string>} compile The job to run, or why the source does not compile.
 * @property {{source: string, milliseconds: number}} benchmark A search, and its time outside a browser on the machine that the limits were set for.
 */

/** @type {(name: string, source: string) => Job} */
export const plainJob = (name, source) => ({ source, files: { [name]: source }, argv: [name], keepsEnds: false });

const PYTHON_CHECK = `import sys
sys.tracebacklimit = 0
compile(sys.stdin.buffer.read(), sys.argv[1], "exec")`;

const PYTHON_SEARCH = `from collections import deque
n = 200
depth = [[0] * n for _ in range(n)]
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < n and 0 <= x < n and not depth[y][x]:
            depth[y][x] = depth[r][c] + 1
            queue.append((y, x))`;

const JAVASCRIPT_SEARCH = `const n = 250, queue = [[0, 0]];
const depth = Array.from({ length: n }, () => Array(n).fill(0));
for (const [r, c] of queue) {
  for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
    if (y >= 0 && y < n && x >= 0 && x < n && !depth[y][x]) {
      depth[y][x] = depth[r][c] + 1;
      queue.push([y, x]);
    }
  }
}`;

/** @type {Record<string, Language>} */
export const LANGUAGES = {
  python: {
    script: "pyodide/worker.js",
    needs: ["pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip"],
    extension: "py",
    missingModule: /^ModuleNotFoundError: No module named '(.+?)'/m,
    resetsItself: true,
    async compile(job, run) {
      const check = await run({ ...plainJob("check.py", PYTHON_CHECK), argv: ["check.py", job.argv[1]] });
      return check.ending === "exit" && check.status === 0 ? job : check.errors;
    },
    benchmark: { source: PYTHON_SEARCH, milliseconds: 45 },
  },
  javascript: {
    script: "judge-javascript.js",
    needs: [],
    extension: "js",
    missingModule: /Cannot find module '(.+?)' in the page/,
    resetsItself: false,
    async compile(job) {
      const copy = job.argv[1];
      try {
        // The copy may have a line added, which an error must not name.
        rewrite(job.source);
        return { ...job, files: { ...job.files, [copy]: rewrite(job.files[copy]) } };
      } catch (error) {
        const line = /** @type {{loc?: {line: number}}} */ (error).loc?.line ?? 1;
        return `${copy}:${line}\n${job.source.split("\n")[line - 1]}\n${error}`;
      }
    },
    benchmark: { source: JAVASCRIPT_SEARCH, milliseconds: 50 },
  },
};
