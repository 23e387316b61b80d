// What each release stored, exported and shared still opens whole. `expected.json` has what must be seen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open, serve, shows } from "../../neobi-web/tests/support.js";
import { exported, openTab } from "./panel.js";

const url = await serve();
const file = (name) => readFileSync(new URL(`release_0_2/${name}`, import.meta.url));
const { drafts, passed, links } = JSON.parse(file("expected.json"));

const program = (page) => page.locator(".cm-line").allTextContents().then((lines) => lines.join("\n"));
const only = (records, ...keys) => records.map((record) => keys.map((key) => record[key])).sort();

/** Each draft is offered for its problem and language, the newest first. The passes are marked, and an export has both. */
async function hasAllTheWork(page) {
  for (const draft of drafts) {
    const { problem, language } = draft;
    const index = drafts.filter((other) => other.problem === problem && other.language === language).indexOf(draft);
    await page.selectOption("#problem", problem);
    await page.selectOption("#code-language", language);
    if (index > 0) await page.selectOption("#code-drafts", { index });
    assert.equal(await program(page), draft.text);
  }
  const marked = await page.locator("#problem option.passed").evaluateAll((options) => options.map((option) => [option.value]));
  assert.deepEqual(marked.sort(), only(passed, "id"));
  const [work, keys] = [await exported(page), Object.keys(drafts[0])];
  assert.deepEqual([only(work.drafts, ...keys), only(work.passed, "id", "time")], [only(drafts, ...keys), only(passed, "id", "time")]);
  await page.close();
}

test("the storage of 0.2 opens", async () => {
  await hasAllTheWork(await openTab(url, { stored: JSON.parse(file("storage.json")) }));
});

test("an export of 0.2 is imported", async () => {
  const page = await openTab(url);
  await page.setInputFiles("#code-file", { name: "neobi-judge.json", mimeType: "application/json", buffer: file("export.json") });
  await page.locator("#code-said:not(:empty)").waitFor();
  await hasAllTheWork(page);
});

test("a program that 0.2 shared is shown", async () => {
  const page = await open(url);
  for (const { link, problem, language, text } of links) {
    await page.goto(`${url}#${link}`);
    await shows(page, ".cm-content", text.split("\n")[0]);
    assert.deepEqual([await page.inputValue("#problem"), await page.inputValue("#code-language"), await program(page)], [problem, language, text]);
  }
});
