// What leaves the page: a picture, the input as a file, the command that gives the same answer, and the link.

import { part } from "./dom.js";
import { written } from "./draft.js";
import { toast, warn, work } from "./notice.js";
import { Refusal, ask, gridRequest, requestOf } from "./request.js";
import { fromBase64 } from "./scene.js";

const BOARD_FILE = "board.txt";

/**
 * @param {Blob} content
 * @param {string} download
 */
function saveAs(content, download) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("playground-copied");
  } catch {
    warn("playground-not-copied");
  }
}

/** @param {import("./state.js").Grid} grid */
function commandOf(grid) {
  // eslint-disable-next-line no-unused-vars -- the file holds these
  const { question, name, text, bytes, reading, ...fields } = gridRequest(grid);
  const quote = (/** @type {string} */ word) => (/^[\w.,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  const given = Object.entries(fields).flatMap(([field, value]) => [value ?? []].flat().map((each) => [field.replace("_", "-"), each]));
  const settings = reading.map(([setting, value]) => [setting, ["keys", "invert", "keep-margin"].includes(setting) || value]);
  const flags = [...given, ...settings].map(([flag, value]) => (value === true ? `--${flag}` : `--${flag}=${quote(String(value))}`));
  return ["neobi grid", question, quote(name || BOARD_FILE), ...flags].join(" ");
}

/**
 * @param {import("./store.js").Store} store
 * @param {import("./player.js").Player} player
 * @param {import("./search.js").Search} search
 * @param {import("./address.js").Address} address
 */
export function connectSaving(store, player, search, address) {
  part("save").onclick = async ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const tick = player.tick < player.last() && !document.body.classList.contains("stale") ? player.tick : undefined;
    const body = JSON.stringify({ ...requestOf(store.state), theme: player.theme, tick });
    try {
      saveAs(await work((signal) => ask(`/scene.${target.value}`, body, signal)), `neobi.${target.value}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (part("error").hidden) warn({ text: error.message });
    }
  };

  /** The board in the form that needs the fewest settings. */
  const plain = async () => {
    const draft = await search.readDraft();
    return draft ? written(draft, store.state.grid) : store.state.grid;
  };
  part("copy-board").onclick = async () => {
    const { text, bytes } = await plain();
    if (bytes) warn("playground-not-text");
    else await copy(text);
  };
  part("save-board").onclick = async () => {
    const { name, text, bytes } = await plain();
    saveAs(new Blob([bytes ? fromBase64(bytes) : text]), name || BOARD_FILE);
  };
  part("copy-command").onclick = async () => copy(commandOf(await plain()));
  part("copy-link").onclick = async () => {
    const link = await address.of(store.state);
    if (link) await copy(link);
    else warn("playground-no-link");
  };
}
