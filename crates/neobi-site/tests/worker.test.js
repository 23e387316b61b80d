// The handler's worker: what it leaves out, and how the page lives through a search that is stopped or that traps.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answers, openFile, playground, read } from "../../neobi-web/tests/playground.js";
import { open, scratch, serve } from "../../neobi-web/tests/support.js";
import { copySite } from "./copy.js";

const sample = (name) => readFileSync(new URL(`../../neobi/tests/files/${name}`, import.meta.url));
const ring = (length) => Array.from({ length }, (_, at) => `${at} ${(at + 1) % length}\n`).join("");
const SHORT = JSON.stringify({ kind: "graph", question: "path", text: "a b\nb c\n" });
const copies = await serve(scratch);

/** The reply's status and text. */
const post = (page, path, body) =>
  page.evaluate(
    async ([path, body]) => {
      const response = await (await import(new URL("host.js", location.href).href)).post(path, body, { lang: "en" });
      return [response.status, await response.text()];
    },
    [path, body],
  );

test("a format that is left out is named, with what to do", async () => {
  const page = await playground();
  for (const [tab, name, message] of [
    ["grid", "hues.png", /does not read images; open it in neobi serve/],
    ["graph", "edges.xlsx", /does not read Excel workbooks .* save it as CSV/],
    ["graph", "edges_zstd.parquet", /does not read Parquet; save it as CSV/],
  ]) {
    await page.check(`[value=${tab}]`);
    await openFile(page, sample(name), name);
    assert.match(await read(page, "#error-text"), message);
  }
});

test("the judge's module is loaded only for a problem", async () => {
  copySite(join(scratch, "half"), (files) => files.delete("problems_bg.wasm"));
  const page = await open(`${copies}half/`);
  await page.check("[value=graph]");
  await answers(page, /distance/);
  await assert.rejects(post(page, "/lesson", "2178"), /did not answer/);
  assert.equal((await post(page, "/answer", SHORT))[0], 200);
});

test("a problem's input may have invisible marks, and any line ends", async () => {
  const page = await playground();
  for (const text of ["\ufeff2\u00a02\n11\n01", "2 2\r\n11\r01\r\n"]) {
    const [status, reply] = await post(page, "/answer", JSON.stringify({ problem: "2178", text, kind: "judge" }));
    assert.deepEqual([status, JSON.parse(reply).output.trim()], [200, "3"]);
  }
});

test("too long a request is refused", async () => {
  const [status, text] = await post(await playground(), "/text", "a".repeat((8 << 20) + 1));
  assert.equal(status, 413);
  assert.match(text, /up to 4 MiB/);
});

test("cancelling a long search ends its worker, and the request behind it is answered", async () => {
  const page = await playground();
  const closed = new Promise((resolve) => page.workers().forEach((worker) => worker.on("close", resolve)));
  const long = JSON.stringify({ kind: "graph", question: "central", by: "betweenness", text: ring(100_000) });
  const [cancelled, distance] = await page.evaluate(
    async ([long, short]) => {
      const { post } = await import(new URL("host.js", location.href).href);
      const controller = new AbortController();
      const first = post("/answer", long, { lang: "en", signal: controller.signal }).catch((error) => error.name);
      const second = post("/answer", short, { lang: "en" });
      // A frame is drawn only if the search leaves the page's thread free.
      await new Promise(requestAnimationFrame);
      controller.abort();
      return [await first, (await (await second).json()).distance];
    },
    [long, SHORT],
  );
  assert.deepEqual([cancelled, distance], ["AbortError", 2]);
  await closed;
});

test("memory that runs out gives a message, and then a fresh worker", async () => {
  // This copy's worker finds its address space full when a large request comes.
  const fill = `addEventListener("message", async ({ data }) => {
    const { memory } = await loading;
    if (data.body.length > 1e6) memory.grow(65536 - memory.buffer.byteLength / 65536);
  });\n`;
  copySite(join(scratch, "full"), (files) => files.set("worker.js", fill + files.get("worker.js")));
  const page = await open(`${copies}full/`);
  await page.check("[value=graph]");
  await answers(page, /distance/);
  const board = `${".".repeat(1000)}\n`.repeat(1000);
  const large = JSON.stringify({ kind: "grid", question: "path", text: board });
  const closed = new Promise((resolve) => page.workers().forEach((worker) => worker.on("close", resolve)));
  assert.deepEqual(await post(page, "/answer", large), [500, "the playground failed on this request"]);
  await closed;
  const [status, text] = await post(page, "/answer", SHORT);
  assert.deepEqual([status, JSON.parse(text).distance], [200, 2]);
});
