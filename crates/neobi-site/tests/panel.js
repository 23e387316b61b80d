// What several tests do to the judge's panel.

import { readFileSync } from "node:fs";
import { linkOf, open } from "../../neobi-web/tests/support.js";
import { MAZE } from "./programs.js";

/** Opens the maze problem, with `stored` in storage and the program `linked` in the address. */
export async function openTab(url, { stored = {}, linked, ...options } = {}) {
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
  const link = linkOf({ tab: "judge", judge: { problem: MAZE, text: "2 2\n11\n11\n" }, linked });
  const page = await open(`${url}#${link}`, { storageState, ...options });
  await page.locator(".cm-content").waitFor();
  return page;
}

export async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#code-export")]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}
