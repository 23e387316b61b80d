// The panel, as a student uses it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open, overflows, serve, shows, violations } from "../../neobi-web/tests/support.js";
import { exported, openTab } from "./panel.js";
import { MAZE, RIGHT } from "./programs.js";

const url = await serve();
const DRAFT = { problem: MAZE, language: "python", text: "# 미로\nprint(1)\n", time: 1798696800 };
const PASS = { id: "1260", time: 1798693200 };
const STORED = { "neobi-judge/draft/first": JSON.stringify({ ...DRAFT, version: 1 }), "neobi-judge/passed/1260": JSON.stringify({ ...PASS, version: 1 }) };
const EXPORTED = { version: 1, passed: [PASS], drafts: [DRAFT] };
/** Each finds no route that has to go up or left. */
const WRONG = {
  python: RIGHT.python.replace("(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)", "(r + 1, c), (r, c + 1)").replace("depth[int(rows) - 1, int(columns) - 1]", "depth.get((int(rows) - 1, int(columns) - 1), 0)"),
  javascript: RIGHT.javascript.replace("[r - 1, c], [r, c + 1], [r, c - 1]", "[r, c + 1]").replace("columns - 1]];", "columns - 1]] ?? 0;"),
};

async function write(page, text) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText(text);
}

const reload = (page) => page.reload().then(() => page.locator(".cm-content").waitFor());
const storage = (page) => page.evaluate(() => ({ ...localStorage }));
const texts = (drafts) => drafts.map((draft) => draft.text).sort();
const verdict = (page, name) => page.locator(`#code-verdict[data-verdict="${name}"]`).waitFor({ timeout: 600_000 });
const load = (page, value) => page.setInputFiles("#code-file", { name: "work.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(value)) });

const faults = (page) => violations(page, { within: ".code-panel", onlySerious: false });

test("a wrong program in each language gets its diagnosis and picture, and a right one its mark, offline too", async () => {
  const page = await openTab(url);
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await shows(page, ".cm-content", "input().split()");
  await page.evaluate(() => navigator.serviceWorker.ready);
  for (const language of ["javascript", "python"]) {
    assert.ok(!fetched.some((name) => name.includes("pyodide")));
    await page.selectOption("#code-language", language);
    await write(page, WRONG[language]);
    await page.keyboard.press("ControlOrMeta+Enter");
    if (language === "python") await shows(page, "#code-step", "Loading Python");
    await verdict(page, "wrong-answer");
    await shows(page, "#code-report", "Input, shrunk as far as it goes");
    assert.match(await page.textContent(".code-diagnosis"), /try every direction/);
    await shows(page, "#title", "Counterexample");
    assert.equal((await page.inputValue("#text-judge")).trim(), await page.locator("#code-report pre").first().textContent());
    assert.deepEqual(await faults(page), []);
  }
  await page.click("#code-new");
  await page.locator("#title", { hasNotText: "Counterexample" }).waitFor();
  await page.context().setOffline(true);
  await reload(page);
  for (const language of ["javascript", "python"]) {
    await page.selectOption("#code-language", language);
    await write(page, RIGHT[language]);
    await page.click("#code-judge");
    await verdict(page, "passed");
    await shows(page, "#code-verdict", "200 cases");
  }
  assert.match(await page.textContent("#problem option.passed"), new RegExp(MAZE));
  await page.close();
});

test("Stop ends an endless program, on a phone, in Korean and in the dark", async () => {
  const page = await openTab(url, { ...PHONE, locale: "ko-KR", colorScheme: "dark" });
  await page.selectOption("#code-language", "javascript");
  await write(page, "for (;;);");
  await page.tap("#code-judge");
  await shows(page, "#code-judge", "중단");
  await page.waitForFunction(() => document.querySelector("iframe")?.contentWindow.length);
  await page.tap("#code-judge");
  await verdict(page, "stopped");
  assert.equal(await page.locator("iframe").count(), 0);
  await write(page, `// ${"<img src=x> ".repeat(30)}\nlet = = '<b>'`);
  await page.tap("#code-judge");
  await shows(page, "#code-verdict", "컴파일");
  await shows(page, "#code-report pre", "let = = '<b>'");
  assert.deepEqual([await faults(page), await overflows(page)], [[], false]);
  await page.selectOption("#code-language", "other");
  await shows(page, "#code-command", `neobi judge stress ${MAZE} main.cpp`);
  await page.close();
});

test("a link's program is shown, does not run, and replaces no draft", async () => {
  const linked = { problem: MAZE, language: "python", source: "print('from a friend')" };
  const page = await openTab(url, { stored: STORED, linked });
  await shows(page, ".cm-content", "from a friend");
  await shows(page, "#code-linked", "came in a link");
  assert.deepEqual([await storage(page), await page.locator("iframe").count(), await page.isHidden("#code-working")], [STORED, 0, true]);
  await write(page, "print('changed')");
  assert.deepEqual(texts((await exported(page)).drafts), ["# 미로\nprint(1)\n", "print('changed')"]);
  await page.click("#code-link");
  await shows(page, "#code-said", /link|address/);
  const other = await open(page.url());
  await shows(other, ".cm-content", "changed");
  await Promise.all([page.close(), other.close()]);
});

test("an export has the stored work, and an import merges", async () => {
  const page = await openTab(url, { stored: STORED });
  await shows(page, ".cm-content", "# 미로");
  assert.deepEqual(await exported(page), EXPORTED);
  await write(page, "mine");
  await page.selectOption("#code-language", "javascript");
  await write(page, "mine too");
  await reload(page);
  for (const [file, said] of [[{ ...EXPORTED, version: 2 }, "later release"], [{ ...EXPORTED, passed: [null] }, "damaged"]]) {
    await load(page, file);
    await shows(page, "#code-said", said);
  }
  assert.deepEqual(texts((await exported(page)).drafts), ["mine", "mine too"]);
  for (const id of ["7576", "unknown"]) {
    await load(page, { ...EXPORTED, passed: [{ id, time: 5 }] });
    await page.waitForFunction((id) => localStorage[`neobi-judge/passed/${id}`], id);
  }
  const { passed, drafts } = await exported(page);
  assert.deepEqual([passed.map((pass) => pass.id), texts(drafts)], [["7576", "unknown", "1260"], ["# 미로\nprint(1)\n", "mine", "mine too"]]);
  await page.selectOption("#code-language", "python");
  await page.selectOption("#code-drafts", { index: 1 });
  await shows(page, ".cm-content", "# 미로");
  page.once("dialog", (dialog) => dialog.accept());
  await page.click("#code-remove");
  assert.deepEqual(texts((await exported(page)).drafts), ["mine", "mine too"]);
  await page.close();
});

test("another tab, a later release and full or blocked storage lose nothing", async () => {
  const newer = { "neobi-judge/draft/later": '{"version":2,"problem":"2178","language":"python","text":"later","time":1999999999}' };
  const page = await openTab(url, { stored: { ...STORED, ...newer } });
  await shows(page, "#code-storage", "later release");
  const [tab] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void globalThis.open(location.href))]);
  await shows(tab, ".cm-content", "# 미로");
  await write(tab, "second tab");
  await page.waitForFunction(() => Object.values(localStorage).join().includes("second tab"));
  await write(page, "first tab");
  assert.deepEqual(texts((await exported(page)).drafts), ["first tab", "second tab"]);
  assert.equal((await storage(page))["neobi-judge/draft/later"], newer["neobi-judge/draft/later"]);
  await tab.close();

  await page.evaluate(() => {
    for (let size = 1 << 23, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const long = "# no room for this".repeat(9);
  await write(page, long);
  await shows(page, "#code-storage", "full or blocked");
  assert.deepEqual(texts((await exported(page)).drafts), [long, "second tab"]);
  await page.evaluate(() => localStorage.removeItem("filler 1"));
  await write(page, "room again");
  await shows(page, "#code-storage", "later release");

  await page.addInitScript(() => Object.defineProperty(globalThis, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }));
  await reload(page);
  await write(page, "blocked");
  await shows(page, "#code-storage", "full or blocked");
  assert.deepEqual(texts((await exported(page)).drafts), ["blocked"]);
  await page.close();
});
