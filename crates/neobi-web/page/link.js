// The state as the fragment of an address: a version, a dot, and base64url of zlib of JSON.
// People keep links, so every release must open those of all earlier ones. docs/stored-formats.md has the format.

import { fromBase64 } from "./scene.js";
import { BLANK, TABS, fieldsOf, isEqual } from "./state.js";

/** @typedef {import("./state.js").State} State */

const VERSION = 1;
/** A short link could otherwise unzip to gigabytes. */
const MAX_JSON_BYTES = 32 << 20;

/** A link that holds something which only a later release knows. */
export class NewerLink extends Error {}

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/**
 * It leaves out blank fields, and the other tabs while they are as they began.
 * @param {State} state
 * @param {State} initial
 */
export async function encode(state, initial) {
  /** @type {Record<string, unknown>} */
  const json = { tab: state.tab, lang: state.lang || undefined, theme: state.theme || undefined, linked: state.linked ?? undefined };
  for (const tab of TABS.filter((tab) => tab === state.tab || !isEqual(state[tab], initial[tab]))) {
    json[tab] = Object.fromEntries(Object.entries(state[tab]).filter(([name, value]) => !isEqual(value, fieldsOf(BLANK[tab])[name])));
  }
  const zipped = new Response(new Blob([JSON.stringify(json)]).stream().pipeThrough(new CompressionStream("deflate")));
  const base64 = toBase64(new Uint8Array(await zipped.arrayBuffer()));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * It throws `NewerLink`, or any other error for a damaged one.
 * @param {string} link
 * @param {State} initial
 * @returns {Promise<State>}
 */
export async function decode(link, initial) {
  const [, version, payload] = /^(\d+)\.(.*)$/.exec(link) ?? [];
  if (Number(version) > VERSION) throw new NewerLink();
  if (Number(version) !== VERSION) throw new Error("no version");
  const json = await unzip(fromBase64(payload.replaceAll("-", "+").replaceAll("_", "/")));
  const { linked = null, ...rest } = json;
  const { tab, lang, theme, ...sections } = filled({ tab: "", lang: "", theme: "", ...BLANK }, rest);
  if (![...TABS].includes(tab) || !["", "light", "dark"].includes(theme)) throw new NewerLink();
  const state = { ...initial, tab, lang, theme, linked };
  for (const name of TABS.filter((name) => name in json)) state[name] = filled(BLANK[name], sections[name]);
  return state;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
function unzip(bytes) {
  let size = 0;
  const bounded = new TransformStream({
    transform: (chunk, stream) => ((size += chunk.length) > MAX_JSON_BYTES ? stream.error(new Error("too large")) : stream.enqueue(chunk)),
  });
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded)).json();
}

/**
 * `blank` with the fields of `given`, each of which must be of the same type. To skip an unknown one could change the answer.
 * @param {Record<string, unknown>} blank
 * @param {Record<string, unknown>} given
 * @returns {any}
 */
function filled(blank, given) {
  const isSetting = (/** @type {unknown} */ item) => Array.isArray(item) && item.length === 2 && item.every((part) => typeof part === "string");
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(blank, name)) throw new NewerLink();
    const fits = Array.isArray(blank[name]) ? Array.isArray(value) && value.every(isSetting) : typeof value === typeof blank[name];
    if (!fits) throw new Error(`${name} is of another type`);
  }
  return { ...blank, ...given };
}
