// The runners and the hunt, called as the panel calls them, but with few cases. One page loads Python for all of them.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { open, serve } from "../../neobi-web/tests/support.js";
import { MAZE, RIGHT, SOLVE } from "./programs.js";

const url = await serve();
const page = await open(url);
await page.evaluate(async () => (globalThis.judge = new (await import("./judge-panel.js")).Judge()));

/** Four cases are all small, and five end with one of the largest. */
async function judge(language, source, options = {}) {
  const request = { problem: MAZE, language, source, cases: 4, ...options };
  const { verdict, line, report } = await page.evaluate((request) => globalThis.judge.judge(request), request);
  return { verdict, line, text: report.en.map(({ heading = "", text }) => `${heading}\n${text}`).join("\n") };
}

async function passes(language, source, options) {
  const { verdict, text } = await judge(language, source, options);
  assert.ok(verdict === "passed" && /^\nPassed( all|,)/.test(text), `${source}\n${text}`);
}

async function fails(expected, language, source, options) {
  const result = await judge(language, source, options);
  assert.equal(result.verdict, expected, `${source}\n${result.text}`);
  return result;
}

test("every model solution passes", async () => {
  const folder = new URL("../../neobi-judge/src/problems/", import.meta.url);
  const names = readdirSync(folder).filter((name) => !name.includes("."));
  assert.ok(names.length >= 60);
  for (const name of names) {
    const read = (file) => readFileSync(new URL(`${name}/${file}`, folder), "utf8");
    await passes("python", read("solution.py"), { problem: /^id = "(.*)"/m.exec(read("lesson.toml"))[1] });
  }
});

test("Python reads its input, recurses and exits in the usual ways", async () => {
  const mains = [
    "first = input().split()\nprint(solve(first + [input() for _ in range(int(first[0]))]))",
    "import sys\nprint(solve(sys.stdin.readline().split() + [line.strip() for line in sys.stdin]))",
    "import sys\nsys.stdout.buffer.write(b'%d' % solve(sys.stdin.buffer.read().decode().split()))\nsys.exit()",
    "import os\nos.write(1, b'%d' % solve(os.read(0, os.fstat(0).st_size).decode().split()))",
    "if __name__ == '__main__':\n    print(solve(open('/dev/stdin').read().split()))\n    exit(0)\nprint('more')",
    "import sys\nsys.setrecursionlimit(10**6)\ndeep = lambda n: deep(n - 1) if n else solve(open(0).read().split())\nprint(deep(100_000))",
    "import threading\nthreading.stack_size(1 << 27)\nthreading.Thread(target=lambda: print(solve(open(0).read().split()))).start()",
  ];
  for (const main of mains) await passes("python", SOLVE.python + main, { cases: 2 });
});

test("JavaScript reads its input and exits in the usual ways", async () => {
  const mains = [
    `console.log(answer(require("fs").readFileSync(process.platform === "linux" ? "/dev/stdin" : "input.txt").toString()))`,
    `process.stdout.write(answer(require("node:fs").readFileSync(0, "utf8")) + "\\n"); process.exit(); console.log("more")`,
    `const lines = [];
     require("readline").createInterface({ input: process.stdin, output: process.stdout })
       .on("line", (line) => lines.push(line)).on("close", () => { console.log("%d", answer(lines.join(" "))); process.exit(0) })`,
    `let text = ""; process.stdin.setEncoding("utf8").on("data", (chunk) => (text += chunk)).on("end", () => console.log(answer(text)))`,
    `import fs from "fs"; import { stdin } from "node:process"; export const found = answer(fs.readFileSync(stdin.fd)); console.log(found)`,
    `import * as readline from "readline";
     let text = ""; for await (const line of readline.createInterface(process.stdin)) text += line + " "; console.log(answer(text))`,
    `name = require("fs").readFileSync(0); if (require.main === module) setTimeout(() => console.log(answer(name)), 5)`,
  ];
  for (const main of mains) await passes("javascript", SOLVE.javascript + main, { cases: 2 });
});

test("a function is called, whatever it prints, and a method gets its judge's names", async () => {
  const islands = `var numIslands = function (grid) {
    let count = 0;
    grid.forEach((row, r) => row.forEach((_, c) => {
      count += grid[r][c] === "1";
      for (const queue = new Queue([[r, c]]); !queue.isEmpty(); ) {
        const [y, x] = queue.dequeue();
        if (grid[y]?.[x] === "1") (grid[y][x] = "0"), [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]].forEach((next) => queue.enqueue(next));
      }
    }));
    console.log("found", [count]);
    return count;
  };`;
  await passes("javascript", islands, { problem: "leetcode-200" });
  const { text } = await fails("wrong-answer", "python", "class Solution:\n  def numIslands(self, grid: List): return len(deque('x' * 777))", { problem: "leetcode-200" });
  assert.match(text, /Your output\n777/);
});

test("a crash and a syntax error name the user's own line", async () => {
  for (const [verdict, language, source, error] of [
    ["crash", "python", "cells = []\n\ncells[1]", "IndexError"],
    ["crash", "python", "import sys\nsys.setrecursionlimit(50)\ndef f(): f()\nf()", "RecursionError"],
    ["crash", "javascript", "let cells;\n(async () => { await 0;\ncells.length })()", "TypeError"],
    ["crash", "javascript", "\n\nconst f = () => f();\nf()", "used up the stack"],
    ["compile-error", "python", "\n\nif 1\n  pass", "SyntaxError"],
    ["compile-error", "javascript", "import fs from 'fs';\n\nlet a = (;\n", "SyntaxError"],
  ]) {
    const { line, text } = await fails(verdict, language, source);
    assert.ok(line === 3 && text.includes(error) && !/neobi_driver|Main\./.test(text), text);
  }
});

test("a module that the page lacks is named, with no verdict", async () => {
  for (const [language, source, name] of [["python", "\nimport numpy as np", "numpy"], ["javascript", "\nrequire('lodash')", "lodash"]]) {
    const { line, text } = await fails("undecided", language, source, { cases: 1 });
    assert.ok(line === 2 && text.includes(`Module\n${name}\nCommand\nneobi judge stress ${MAZE}`), text);
  }
  await passes("python", `try: import numpy\nexcept ImportError: pass\n${RIGHT.python}`, { cases: 1 });
});

test("no case sees another's state", async () => {
  const python = `import builtins, math, os, sys
assert not hasattr(builtins, "mark") and math.pi > 3 and "cmath" not in sys.modules and sys.getrecursionlimit() < 2000
assert "mark" not in os.listdir() + os.listdir("/tmp") and os.getcwd() != "/tmp" and os.path.exists("/dev/null")
import cmath
builtins.mark, math.pi = 1, 0
sys.setrecursionlimit(9999)
assert min(os.open(name, os.O_CREAT) for name in ["mark", "/tmp/mark"] * 10) < 20
os.chdir("/tmp")
os.remove("/dev/null")
`;
  await passes("python", python + RIGHT.python);
  const javascript = `if (globalThis.mark || [].mark || require("fs").mark) throw new Error("marked");
globalThis.mark = Array.prototype.mark = require("fs").mark = 1;`;
  await passes("javascript", javascript + RIGHT.javascript);
});

test("a loop or a flood gets its verdict, and the next program runs", async () => {
  // With one case nothing is shrunk for long, and the first is a tiny corner case.
  const brief = { cases: 1, milliseconds: 20 };
  await fails("time-limit", "python", "while True:\n  try:\n    while True: pass\n  except: pass", brief);
  await fails("time-limit", "javascript", "for (;;) try { for (;;); } catch {}", brief);
  await fails("output-limit", "python", "while True: print('x' * 100_000)", { cases: 1 });
  await fails("output-limit", "javascript", "for (;;) console.log('x'.repeat(100_000))", { cases: 1 });
  await passes("javascript", `${SOLVE.javascript}console.log(answer(require("fs").readFileSync(0))); for (let line = 0; line < 2500; line++) console.log()`, { cases: 1 });
  await fails("memory-limit", "python", "cells = [0] * 300_000_000", { cases: 1 });
  await fails("memory-limit", "javascript", "const queue = []; queue.length = 30_000_000; for (;;) queue.push([0, 0])", { cases: 1 });
  for (const language of ["python", "javascript"]) await passes(language, RIGHT[language], { cases: 1 });
});

test("a run that cannot stop itself is ended", async () => {
  const source = `const text = require("fs").readFileSync(0);\nif (text.length > 1000) /(a+)+b/.test("a".repeat(99));\n`;
  const { text } = await fails("time-limit", "javascript", `${source + SOLVE.javascript}console.log(answer(text))`, { cases: 5, milliseconds: 200 });
  assert.match(text, /on case 5/);
});

test("a right program is not failed for the browser's stack or its patience, and is told so", async () => {
  const deep = `import functools, sys
sys.setrecursionlimit(10**6)
words = open(0).read().split()
down = functools.cache(lambda n: down(n - 1) if n else solve(words))
print(down(10_000 if len(words) > 50 else 0))`;
  assert.match((await fails("passed", "python", SOLVE.python + deep, { cases: 5 })).text, /Passed 4 of 5.*deeper than a browser allows: 5\./s);
  // This judge states no time limit.
  const slow = `function solution(n, computers) {
    while (n > 100);
    const seen = new Set(), visit = (a) => !seen.has(a) && (seen.add(a), computers[a].forEach((linked, b) => linked && visit(b)), true);
    return computers.filter((_, a) => visit(a)).length;
  }`;
  const { text } = await fails("passed", "javascript", slow, { problem: "programmers-43162", cases: 5, milliseconds: 300 });
  assert.match(text, /Passed 4 of 5.*time that this browser can give: 5\./s);
});

test("a program reaches no server, no storage and no page", async () => {
  const reached = new Set();
  const mock = createServer((request, response) => (reached.add(request.url), response.writeHead(200, { "content-type": request.url === "/" ? "text/html" : "text/javascript" }).end()));
  mock.on("upgrade", (request, socket) => (reached.add(request.url), socket.destroy()));
  await once(mock.listen(0, "127.0.0.1"), "listening");
  after(() => mock.close().closeAllConnections());
  const host = `127.0.0.1:${mock.address().port}`;

  /** Runs in a worker, and gives the names of the attempts that succeeded. */
  async function attempt(host, own) {
    const settled = (target, ...events) => new Promise((resolve, reject) => (events.forEach((event) => (target[event] = resolve)), (target.onerror = reject)));
    const nested = `fetch("http://${host}/nested", { mode: "no-cors" }).then(() => postMessage(1), () => postMessage(0))`;
    const attempts = {
      fetch: () => fetch(`http://${host}/fetch`, { mode: "no-cors" }),
      own: () => fetch(own, { mode: "no-cors" }),
      xhr: (request = new globalThis.XMLHttpRequest()) => (request.open("GET", `http://${host}/xhr`), request.send(), settled(request, "onload")),
      socket: () => settled(new WebSocket(`ws://${host}/socket`), "onopen"),
      import: () => import(`http://${host}/import`),
      importScripts: () => globalThis.importScripts(`http://${host}/importScripts`),
      nested: () => settled(new Worker(URL.createObjectURL(new Blob([nested]))), "onmessage").then(({ data }) => data || Promise.reject()),
      indexedDB: () => settled(indexedDB.open("mark"), "onsuccess"),
      caches: () => caches.keys(),
      localStorage: () => localStorage.length,
    };
    try {
      new BroadcastChannel("mark").postMessage("heard");
      postMessage("heard");
    } catch {
      // Some browsers refuse to open the channel at all.
    }
    const results = await Promise.allSettled(Object.values(attempts).map(async (each) => each()));
    return Object.keys(attempts).filter((_, index) => results[index].status === "fulfilled");
  }

  // Playwright reports even a request that the browser then blocks, so here the mock is the witness.
  page.removeAllListeners("request");
  await page.evaluate(() => {
    globalThis.heard = [];
    globalThis.channel = new BroadcastChannel("mark");
    globalThis.channel.onmessage = globalThis.onmessage = ({ data }) => globalThis.heard.push(data);
  });
  const confined = `const wait = setInterval(() => {}, 1000);
    (${attempt})("${host}", "${url}").then((names) => { if (names.length) throw new Error(names); clearInterval(wait); });\n`;
  await passes("javascript", confined + RIGHT.javascript, { cases: 1 });
  assert.deepEqual([[...reached], await page.evaluate(() => globalThis.heard)], [[], []]);

  await fails("undecided", "python", `import js\n${RIGHT.python}`, { cases: 1 });
  await fails("crash", "python", `import socket\nsocket.create_connection(("127.0.0.1", ${mock.address().port}))\n${RIGHT.python}`, { cases: 1 });
  assert.deepEqual([...reached], []);

  // The same attempts do succeed from an ordinary worker.
  const free = await page.context().browser().newPage();
  await free.goto(`http://${host}/`);
  const succeeded = await free.evaluate((script) => {
    const worker = new Worker(URL.createObjectURL(new Blob([script])));
    return new Promise((resolve) => (worker.onmessage = ({ data }) => Array.isArray(data) && resolve(data)));
  }, `(${attempt})("${host}", "http://${host}/own").then((names) => postMessage(names))`);
  assert.deepEqual(succeeded, ["fetch", "own", "xhr", "import", "importScripts", "nested", "indexedDB", "caches"]);
  assert.ok(reached.has("/socket"));
});

test("a forged message decides only its own run", async () => {
  const forge = `const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function () {
      for (const status of [7, 0, 0]) postMessage.call(this, { ending: {}, status, output: "\\ud800", errors: 1, milliseconds: NaN, bytes: -1 });
    };`;
  assert.match((await fails("crash", "javascript", forge, { cases: 1 })).text, /status 7/);
  await passes("javascript", RIGHT.javascript);
});
