// The real command, and a headless browser. scripts/web sets NEOBI, CHROMIUM and FIREFOX.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, afterEach } from "node:test";
import { deflateSync } from "node:zlib";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const NEOBI = process.env.NEOBI ?? "neobi";
export const scratch = mkdtempSync(join(tmpdir(), "neobi-"));
export const PHONE = { viewport: { width: 375, height: 720 }, deviceScaleFactor: 2, hasTouch: true };
export const PATH_COLOUR = [0xc2, 0x18, 0x5b];

const LAUNCH = {
  chromium: () => chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] }),
  // This channel drives an ordinary Firefox, by WebDriver BiDi. From 1.65, playwright-core needs a command that Firefox 153 lacks.
  firefox: () => firefox.launch({ executablePath: process.env.FIREFOX, channel: "moz-firefox" }),
};
/** Each is launched when it is first needed. @type {Record<string, Promise<import("playwright-core").Browser>>} */
const browsers = {};
/** @type {string[]} */
const faults = [];

after(async () => {
  for (const browser of Object.values(browsers)) await (await browser).close();
  rmSync(scratch, { recursive: true });
});
// A failure in `after` would skip the later hooks, which stop the server.
afterEach(() => assert.deepEqual(faults.splice(0), []));

const SUB_PATH = "/class/neobi/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

/** The playground's address: that of `neobi serve`, or of a plain file server for the folder in NEOBI_SITE. */
export async function serve(site = process.env.NEOBI_SITE) {
  if (!site) {
    const command = spawn(NEOBI, ["serve", "--port", "0", "--json"], { stdio: ["ignore", "pipe", "ignore"] });
    after(() => command.kill());
    return JSON.parse(String(await once(command.stdout, "data"))).url;
  }
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const isOurs = request.method === "GET" && path.startsWith(SUB_PATH);
    const body = isOurs && (await readFile(join(site, path.slice(SUB_PATH.length))).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
}

/**
 * Opens a page and waits for its first scene. A script error, or a request for anything else, fails the tests.
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions & {browser?: "chromium" | "firefox"}} options
 */
export async function open(url, { browser: name = "chromium", ...options } = {}) {
  const browser = await (browsers[name] ??= LAUNCH[name]());
  const page = await browser.newPage({ locale: "en-US", ...options });
  page.setDefaultTimeout(Number(process.env.NEOBI_TIMEOUT ?? 120_000));
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(url.split("#")[0]) || faults.push(request.url()));
  await page.goto(url);
  await page.locator("#title:not(:empty)").waitFor();
  return page;
}

/** @type {(page: Page, selector: string, text: string) => Promise<void>} */
export const shows = (page, selector, hasText) => page.locator(selector, { hasText }).waitFor();

/**
 * How many of the canvas's pixels have this colour.
 * @param {Page} page
 * @param {number[]} colour
 */
export function pixelsOf(page, colour) {
  return page.evaluate((wanted) => {
    const canvas = document.querySelector("canvas");
    const bytes = canvas?.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    let count = 0;
    for (let at = 0; at < bytes.length; at += 4) count += Number(wanted.every((part, index) => bytes[at + index] === part));
    return count;
  }, colour);
}

/** @param {Page} page */
export const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/**
 * Puts fingers down at the first places, and moves them through the others.
 * @param {Page} page
 * @param {{x: number, y: number}[][]} frames
 */
export async function touch(page, ...frames) {
  const session = await page.context().newCDPSession(page);
  for (const [index, places] of frames.entries()) {
    const type = places.length > (frames[index - 1]?.length ?? 0) ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: places.map((place, id) => ({ ...place, id })) });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

/**
 * The faults of accessibility that an automated check finds in an element: all, or only the serious ones.
 * @param {Page} page
 */
export async function violations(page, { within = "html", onlySerious = true } = {}) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate((within) => globalThis.axe.run(within, { resultTypes: ["violations"] }), within);
  const counted = violations.filter(({ impact }) => !onlySerious || /serious|critical/.test(impact));
  return counted.map(({ id, nodes }) => `${id} at ${nodes.map(({ target }) => target)}`);
}

/** @param {unknown} state What follows the `#` of its link. */
export const linkOf = (state) => `1.${deflateSync(JSON.stringify(state)).toString("base64url")}`;
