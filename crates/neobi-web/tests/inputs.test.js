// Links, files and pasted text, and what the page says when they have no answer.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { answers, drag, example, openFile, playground, read, settled, url } from "./playground.js";
import { linkOf, shows } from "./support.js";

/** @type {(page: import("playwright-core").Page, selector: string) => Promise<number>} */
const opacityOf = (page, selector) => page.locator(selector).evaluate((element) => Number(getComputedStyle(element).opacity));

test("a damaged or newer link gets a message, and stays in the history", async () => {
  const page = await playground();
  const link = linkOf({ tab: "grid", grid: { text: "S.E" } });
  const links = [
    [link.slice(0, -3), /damaged/],
    [`2${link.slice(1)}`, /newer/],
    [linkOf({ tab: "grid", grid: { text: 5 } }), /damaged/],
    [linkOf({ tab: "grid", grid: { text: "S.E", gravity: true } }), /newer/],
    [linkOf({ tab: "judge", judge: { problem: "0" } }), /newer/],
    [linkOf({ tab: "grid", grid: { text: ".".repeat(40 << 20) } }), /damaged/],
  ];
  for (const [bad, message] of links) {
    await page.goto(`${url}#${bad}`);
    await shows(page, "#warning:visible", message);
    await page.click("#dismiss");
  }
  const last = page.url();
  await page.reload();
  await answers(page, /Shortest path/);
  assert.ok(page.url() === last && (await page.isVisible("#warning")));
  await drag(page, [0, 0]);
  await settled(page);
  assert.notEqual(page.url(), last);
  await page.goBack();
  assert.equal(page.url(), last);
});

test("a maze that is pasted or dropped becomes the board, and the reader's notes are shown", async () => {
  const page = await playground();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "My maze\nS#E\n.#.\n...\n");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await shows(page, "#answer", "Shortest path: 6 moves");
  assert.match(await read(page, "#file-notes"), /line 1: .*My maze/);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["S..E\n"], "maze.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await shows(page, "#answer", "Shortest path: 3 moves");
});

test("a problem about spreading offers its start value, and a ROS map says what to open", async () => {
  const page = await playground();
  await page.selectOption("#grid-question", "spread");
  for (const [text, choice, answer] of [
    ["6 4\n1 -1 0 0 0 0\n0 -1 0 0 0 0\n0 0 0 0 -1 0\n0 0 0 0 -1 1\n", "Wall: -1Start: 1", /20 cells.* 6\b/],
    ["3 2\n0 0 0\n0 0 1\n", "Wall: -1Start: 1", /6 cells.* 3\b/],
    ["[[2,1,1],[1,1,0],[0,1,1]]", "Start: 2", /7 cells.* 4\b/],
  ]) {
    await openFile(page, text);
    assert.equal(await read(page, "#choices button"), choice);
    await page.click("#choices button");
    await answers(page, answer);
  }
  await openFile(page, example("office.yaml"), "office.yaml");
  assert.match(await read(page, "#error-text"), /open that image in neobi serve/);
});

test("after an error the old answer is dimmed, until the input is mended", async () => {
  const page = await playground();
  await page.check("[value=judge]");
  await page.selectOption("#problem", "1697");
  await answers(page, /Output/);
  await page.fill("#text-judge", "3 x");
  assert.match(await read(page, "#error"), /line 1/);
  assert.ok((await opacityOf(page, "#result")) < 0.5 && (await opacityOf(page, "#stage")) < 0.5);
  await page.fill("#text-judge", "3 6");
  await answers(page, /Output: 1/);
  assert.deepEqual([await opacityOf(page, "#result"), await page.isVisible("#error")], [1, false]);
});

test("the problems are in the order of the course, and without a panel the command is given", async () => {
  const page = await playground();
  await page.check("[value=judge]");
  const levels = await page.locator("#problem optgroup").evaluateAll((groups) => groups.map((group) => group.label.slice(0, 7)));
  assert.deepEqual(levels, [1, 2, 3, 4, 5].map((level) => `Level ${level}`));
  await page.click("#next-problem");
  const second = await page.locator("#problem option").nth(1).getAttribute("value");
  assert.equal(await read(page, "#stress-command"), `neobi judge stress ${second} solution.py`);
  assert.equal(await page.isVisible("#stress-command"), !process.env.NEOBI_SITE);
});

test("a graph's names are offered, and each question and example has a picture", async () => {
  const page = await playground();
  await page.check("[value=graph]");
  await openFile(page, gzipSync(example("trains.csv")), "trains.csv.gz");
  await page.fill("#to", "Busan");
  await answers(page, /distance 145\b/);
  assert.equal(await page.locator("#from").evaluate((input) => Array.from(input.list.options, ({ value }) => value).slice(0, 3).join()), "Seoul,Daejeon,Wonju");
  await page.fill("#from", "Gwangju, Andong");
  await answers(page, /distance 105\b/);
  for (const menu of ["#graph-question", "#example"]) {
    const pictures = new Set();
    const values = await page.locator(`${menu} option:enabled`).evaluateAll((options) => options.map((option) => option.value));
    for (const value of values) {
      await page.selectOption(menu, value);
      await answers(page, /\d/);
      pictures.add((await read(page, "#title")) + (await read(page, "#answer")));
    }
    assert.ok(pictures.size > 0.6 * values.length, [...pictures].join("\n"));
  }
});

test("a graph's columns and weights are chosen with controls", async () => {
  const page = await playground();
  await page.check("[value=graph]");
  await page.fill("#text-graph", "from,to,km,minutes\nA,B,1,30\nB,C,1,30\nA,C,5,10\n");
  assert.doesNotMatch(await read(page, "#error"), /--/);
  await page.click("#choices >> text=Column of the weights: minutes");
  await answers(page, /distance 10\b/);
  await page.click("#reading summary");
  await page.selectOption("#setting", "weight-column");
  await page.fill("#setting-value", "km");
  await page.click("#add-setting");
  await answers(page, /distance 2\b/);
  await page.fill("#text-graph", "가 나 1\n가 다 9\n나 다 2\n");
  await answers(page, /Fewest moves: 1 move/);
  assert.match(await read(page, "#file-notes"), /count only if "Distance"/);
  await page.selectOption("#weighted", "yes");
  await answers(page, /distance 3\b/);
});

test("a workbook is read, or on the site said to be left out", async () => {
  const page = await playground();
  await page.check("[value=graph]");
  await page.selectOption("#graph-question", "components");
  await openFile(page, readFileSync(new URL("../../neobi/tests/files/edges.xlsx", import.meta.url)), "edges.xlsx");
  const error = await read(page, "#error-text");
  if (process.env.NEOBI_SITE && error) assert.match(error, /xlsx|workbook/i);
  else await answers(page, /1 component\b.* 4 vertices/);
});

test("a long request says so, can be cancelled and tried again, and gives way to a newer edit", async () => {
  const page = await playground();
  await page.check("[value=graph]");
  await page.selectOption("#graph-question", "central");
  await page.selectOption("#by", "betweenness");
  await settled(page);
  const ring = Array.from({ length: 100_000 }, (_, at) => `${at} ${(at + 1) % 100_000}\n`).join("");
  await page.setInputFiles("#file", { name: "ring.txt", mimeType: "text/plain", buffer: Buffer.from(ring) });
  await page.click("#cancel");
  assert.equal(await read(page, "#error-text"), "Cancelled.");
  await page.click("#choices >> text=Try again");
  await page.locator("#working").waitFor();
  await page.selectOption("#example", "trains");
  await answers(page, /distance/);
  assert.equal(await page.isVisible("#working"), false);
});
