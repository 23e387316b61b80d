// The page that `--draw x.html` saves.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { NEOBI, PATH_COLOUR, PHONE, open, overflows, pixelsOf, scratch, shows, touch, violations } from "./support.js";

const MAZE = "S..#\n.#..\n...E\n";

/**
 * Saves a page, and opens it with no network.
 * @param {string[]} words
 * @param {string} input
 * @param {import("playwright-core").BrowserContextOptions} options
 */
function saved(words, input, options = {}) {
  const file = join(scratch, "page.html");
  execFileSync(NEOBI, [...words, "--draw", file], { input, stdio: "pipe" });
  return open(pathToFileURL(file).href, { offline: true, ...options });
}

test("it plays by itself to the path, and the keys and the slider step through it", async () => {
  const page = await saved(["grid", "path"], MAZE);
  await page.selectOption("#speed", "8");
  await shows(page, "#caption", "Shortest path: 5 moves");
  assert.ok((await pixelsOf(page, PATH_COLOUR)) > 5000);

  await page.keyboard.press("Home");
  assert.equal(await pixelsOf(page, PATH_COLOUR), 0);
  await page.keyboard.press("ArrowRight");
  await shows(page, "#caption", "(1,0) and (0,1) are new");
  assert.deepEqual(await page.locator("#queue li").allTextContents(), ["(1,0)", "(0,1)"]);
  await page.keyboard.press("l");
  await page.keyboard.press("ArrowRight");
  await shows(page, "#caption", "Layer 1 is done");
  assert.deepEqual(await page.locator("#queue li").allTextContents(), ["(2,0)", "(0,2)"]);
  await page.keyboard.press("l");
  await page.keyboard.press("ArrowLeft");
  await shows(page, "#position", "2 / 11");
  await page.fill("#slider", "10");
  await shows(page, "#caption", "It is the goal");
  await page.keyboard.press("Space");
  await shows(page, "#position", "11 / 11");
});

test("it follows the browser's language and theme, switches both, and fits a phone", async () => {
  const page = await saved(["grid", "path"], MAZE, { ...PHONE, locale: "ko-KR", colorScheme: "dark", reducedMotion: "reduce" });
  await shows(page, "#caption", "최단 경로: 이동 5번");
  assert.equal(await pixelsOf(page, PATH_COLOUR), 0);
  assert.equal(await overflows(page), false);
  await page.getByRole("button", { name: "밝게 또는 어둡게" }).click();
  assert.ok((await pixelsOf(page, PATH_COLOUR)) > 5000);
  assert.deepEqual((await page.locator("#lang option").allTextContents()).filter((name) => /English|한국어/.test(name)), ["English", "한국어"]);
  await page.getByRole("combobox", { name: "언어" }).selectOption({ label: "English" });
  await page.getByRole("button", { name: "Step back" }).click();
  await shows(page, "#caption", "It is the goal");
});

test("names stay text", async () => {
  const [first, second] = ["</script><script>x()", "<img/src/onerror=x()>"];
  const page = await saved(["graph", "order", "--from", first], `from,to\n${first},${second}\n${second},<!--@@title@@\n`);
  await page.keyboard.press("Home");
  assert.deepEqual(await page.locator("#queue li").allTextContents(), [first]);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await shows(page, "#caption", second);
  assert.deepEqual(await page.locator("#queue li").allTextContents(), ["<!--@@title@@"]);
  assert.equal(await page.locator("img").count(), 0);
});

test("a large grid goes by layer", async () => {
  const page = await saved(["grid", "path"], `${".".repeat(200)}\n`.repeat(200));
  await page.fill("#slider", "150");
  await shows(page, "#caption", "Distance 150: 151 cells");
  assert.ok((await pixelsOf(page, [0xff, 0xc5, 0x3d])) >= 151);
});

const OPEN_GRID = `${".".repeat(25)}\n`.repeat(25);
const STILL = { reducedMotion: "reduce" };

/** The hover label after the mouse moves to, or a finger taps, these shares of the canvas's width and height. */
async function labelAt(page, across, down, pointer = "mouse") {
  const { x, y, width, height } = await page.locator("#canvas").boundingBox();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const place = [x + across * width, y + down * height];
  await (pointer === "mouse" ? page.mouse.move(...place) : page.touchscreen.tap(...place));
  return page.locator("#tip").textContent();
}

/** The row and the column in that label. */
const cellAt = async (...where) => (await labelAt(...where)).match(/\d+/g).slice(0, 2).map(Number);

for (const browser of ["chromium", "firefox"].filter((name) => process.env[name.toUpperCase()])) {
  test(`in ${browser} the keys play after a click on a control, and work a control that Tab reached`, async () => {
    const page = await saved(["grid", "path"], MAZE, { browser, offline: undefined });
    const theme = () => page.locator("html").getAttribute("data-theme");
    await page.keyboard.press("Home");
    await page.selectOption("#speed", "0.125");
    await page.click("#theme");
    await page.keyboard.press("Space");
    await page.locator("#play.playing").waitFor();
    await page.keyboard.press("Home");
    assert.equal(await theme(), "dark");

    // A real click would open the menu, and a headless browser does not close it again.
    await page.dispatchEvent("#speed", "pointerdown");
    await page.focus("#speed");
    await page.keyboard.press("ArrowRight");
    await shows(page, "#position", "1 / 11");
    assert.equal(await page.inputValue("#speed"), "0.125");

    await page.focus("#unit");
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.inputValue("#speed"), "0.25");
    await page.focus("#lang");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    assert.deepEqual([await theme(), await page.textContent("#position")], ["light", "1 / 11"]);
  });
}

test("a cell has a label, and buttons, keys, the wheel and a drag move the view", async () => {
  const page = await saved(["grid", "distances", "--from", "0,0"], OPEN_GRID, STILL);
  const [row, column] = await cellAt(page, 0.6, 0.2);
  assert.equal(await page.textContent("#tip"), `(${row},${column}) · distance ${row + column}`);
  await page.mouse.wheel(0, -450);
  await page.locator("#canvas.zoomed").waitFor();
  assert.equal((await cellAt(page, 0.6, 0.2))[0], row);

  await page.keyboard.press("z");
  const before = await cellAt(page, 0.5, 0.8);
  await page.mouse.down();
  await labelAt(page, 0.5, 0.2);
  await page.mouse.up();
  assert.deepEqual(await cellAt(page, 0.501, 0.2), before);
  await page.keyboard.press("Shift+ArrowDown");
  assert.ok((await cellAt(page, 0.5, 0.2))[0] > before[0]);
  await page.getByRole("button", { name: "Show the whole picture" }).click();
  assert.deepEqual(await cellAt(page, 0.6, 0.2), [row, column]);
});

test("on a phone a pinch zooms, a swipe pans, a tap labels, and the queue keeps both ends", async () => {
  const page = await saved(["grid", "distances", "--from", "12,12"], OPEN_GRID, { ...PHONE, ...STILL });
  const { y } = await page.locator("#canvas").boundingBox();
  const swipe = (...frames) => touch(page, ...frames.map((fingers) => fingers.map((x) => ({ x, y: y + 150 }))));
  const span = async () => (await cellAt(page, 0.85, 0.5, "finger"))[1] - (await cellAt(page, 0.2, 0.5, "finger"))[1];
  const whole = await span();
  await swipe([170, 210], [150, 230], [130, 250]);
  await page.locator("#canvas.zoomed").waitFor();
  assert.ok((await span()) < whole / 2);
  const [, column] = await cellAt(page, 0.5, 0.5, "finger");
  await swipe([280], [200], [100]);
  assert.ok((await cellAt(page, 0.5, 0.5, "finger"))[1] >= column + 3);
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);

  await page.fill("#slider", "113");
  await shows(page, "#queue-length", "32");
  const entries = await page.locator("#queue li").allTextContents();
  assert.deepEqual([entries[0], entries.at(-1)], ["(4,12)", "(12,20)"]);
  assert.ok(entries.includes(`+${33 - entries.length}`));
  assert.ok(await page.locator("#queue").evaluate((list) => list.scrollWidth <= list.clientWidth));
});

test("a network has more names as it is enlarged, its path as text, and nothing that axe finds serious", async () => {
  const edges = Array.from({ length: 250 }, (_, vertex) => `station${vertex >> 2},station${vertex + 1}\n`).join("");
  const page = await saved(["graph", "path", "--from", "station5", "--to", "station9"], `from,to\n${edges}`, STILL);
  await shows(page, "#lists", "station5 → station1 → station0 → station2 → station9");
  await shows(page, "#lists", "Order of visits");
  /** The names that are written when a key is pressed, on the canvas or past its edges. */
  const namesAfter = async (key) => {
    await page.evaluate(() => {
      globalThis.names = new Set();
      document.querySelector("canvas").getContext("2d").fillText = (text) => globalThis.names.add(text);
    });
    await page.keyboard.press(key);
    return page.evaluate(() => new Promise(requestAnimationFrame).then(() => [...globalThis.names]));
  };
  const whole = await namesAfter("End");
  assert.ok([5, 1, 0, 2, 9].every((vertex) => whole.includes(`station${vertex}`)));
  assert.ok((await namesAfter("z")).length > whole.length);

  for (const theme of ["light", "dark"]) {
    assert.deepEqual(await violations(page), [], theme);
    await page.click("#theme");
  }
});
