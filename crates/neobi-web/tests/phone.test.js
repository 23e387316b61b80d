// Touch on a phone's screen, and what an automated check says of accessibility.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answers, board, placeOf, playground, read, settled } from "./playground.js";
import { PHONE, overflows, touch, violations } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page, selector: string) => Promise<boolean>} */
const isOnScreen = (page, selector) =>
  page.locator(selector).evaluate((element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && bottom <= innerHeight;
  });

test("a finger paints the cells that it passes, and the board stays where it is", async () => {
  const page = await playground(PHONE);
  assert.ok((await isOnScreen(page, "#canvas")) && (await isOnScreen(page, "#brushes")));
  await page.evaluate(() => document.querySelector("#clear").click());
  await settled(page);
  const [top, middle, bottom] = await Promise.all([0, 5, 10].map((row) => placeOf(page, [row, 8])));
  await touch(page, [top], [middle], [bottom]);
  await answers(page, /There is no path/);
  assert.deepEqual((await board(page)).trim().split("\n").map((row) => row.replace(/[SE]/g, ".")), Array(11).fill("........#.........."));
  assert.deepEqual(await placeOf(page, [0, 8]), top);
  await page.touchscreen.tap(middle.x, middle.y);
  await answers(page, /Shortest path: 15 moves/);
  assert.ok(await page.isVisible("#tip"));
  await page.tap("#title");
  await page.locator("#tip").waitFor({ state: "hidden" });
});

test("a pinch, and a swipe on the enlarged board, move it and paint nothing", async () => {
  const page = await playground(PHONE);
  const [before, at] = [await board(page), await placeOf(page, [5, 8])];
  const right = (/** @type {number} */ by) => ({ x: at.x + by, y: at.y });
  // The first finger has begun a stroke when the second comes down.
  await touch(page, [right(0)], [right(-20)], [right(-20), right(20)], [right(-60), right(60)]);
  const pinched = await placeOf(page, [0, 0]);
  await touch(page, [right(0)], [right(20)], [right(60)]);
  assert.ok((await placeOf(page, [0, 0])).x > pinched.x + 30);
  assert.equal(await board(page), before);
});

test("an error is on the screen, wherever the page is scrolled", async () => {
  const page = await playground(PHONE);
  await page.fill("#text-grid", "S..\n.?.?\n");
  assert.match(await read(page, "#error"), /line/);
  assert.ok(await isOnScreen(page, "#error"));
  await page.evaluate(() => scrollTo(0, 0));
  assert.ok(await isOnScreen(page, "#error"));
});

test("no tab is wider than a phone or has a serious fault of accessibility, in either theme", async () => {
  const page = await playground(PHONE);
  const check = async (/** @type {string} */ name) => {
    await settled(page);
    assert.equal(await overflows(page), false, name);
    assert.deepEqual(await violations(page), [], name);
  };
  await page.evaluate(() => document.querySelectorAll("#editor details").forEach((details) => (details.open = true)));
  for (const lang of ["ko", "en"]) {
    await page.selectOption("#lang", lang);
    await page.click("#theme");
    for (const tab of ["judge", "graph", "grid"]) {
      await page.check(`[value=${tab}]`);
      await check(`${tab} in ${lang}`);
    }
  }
  await page.fill("#text-grid", "S.F\n..E\n");
  await check("a reader's question");
});
