// The links of each release still open whole.
//
// An entry of `links.json` has a link, and what must be seen: the open `tab`, the `lang` and `theme` if it has them, and
// for each of its `tabs` the controls' `fields`, the name of a `file` that is not text, the `settings` with which it is
// read, a number in the `answer`, and the board when it has `grown` back. The site lacks what an entry `needs`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { board, playground, read, url } from "./playground.js";

const LINKS = JSON.parse(readFileSync(new URL("release_0_2/links.json", import.meta.url), "utf8"));

/** All of a tab that differs from a blank one, and the controls of `fields` even if they are hidden. */
const shownIn = (page, tab, fields) =>
  page.evaluate(([tab, fields]) => {
    const controls = Array.from(document.querySelectorAll(`[name^="${tab}."]`), (control) => [control.name.split(".")[1], control.type === "checkbox" ? control.checked : control.value]);
    return Object.fromEntries(controls.filter(([name, value]) => name in fields || (value && value !== "path")));
  }, [tab, fields]);

async function check(page, tab, { fields, file, settings = [], answer, grown }) {
  await page.evaluate((tab) => document.querySelector(`[name=tab][value=${tab}]`).click(), tab);
  assert.equal(await read(page, "#error-text"), "");
  assert.deepEqual(await shownIn(page, tab, fields), { ...(file && { text: file }), ...fields });
  if (tab !== "judge") assert.equal(await page.locator("#settings-made button").count(), settings.length);
  const said = await read(page, "#answer");
  assert.ok(said.match(/\d+(\.\d+)?/g)?.some((number) => Math.abs(number - answer) < 0.01), `${tab}: ${said}`);
  if (!grown) return;
  const rows = grown.trimEnd().split("\n");
  for (const [side, size] of [["#rows", rows.length], ["#columns", rows[0].length]]) {
    await page.fill(side, String(size));
    await page.press(side, "Enter");
  }
  assert.equal(await board(page), grown);
}

for (const { about, needs, link, tab, lang = "en", theme = "light", tabs } of LINKS) {
  test(`a link of 0.2 opens: ${about}`, { skip: Boolean(needs && process.env.NEOBI_SITE) }, async () => {
    const page = await playground();
    await page.goto(`${url}#${link}`);
    const { fields, file } = tabs[tab];
    // A hidden tab's box may still hold the same text from an earlier link.
    const isRead = ([tab, text]) => (document.body.dataset.tab === tab && document.querySelector(`#text-${tab}`).value === text) || !document.querySelector("#warning").hidden;
    await page.waitForFunction(isRead, [tab, file ?? fields.text]);
    const shown = await page.evaluate(() => [document.querySelector("#warning-text").textContent, document.body.dataset.tab, document.documentElement.lang, document.documentElement.dataset.theme]);
    assert.deepEqual(shown, ["", tab, lang, theme]);
    for (const [name, expected] of Object.entries(tabs)) await check(page, name, expected);
  });
}
