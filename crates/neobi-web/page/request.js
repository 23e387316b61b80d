// The state as a request to the handler, which names everything as the command's flags do.

import * as host from "./host.js";
import { say } from "./language.js";
import { fieldsOf } from "./state.js";

/**
 * @typedef {import("./state.js").State} State
 * @typedef {import("./state.js").Grid} Grid
 * @typedef {import("./state.js").Graph} Graph
 */

const UNDER_RULES = ["path", "distances", "farthest", "spread"];
const FROM_SOURCES = [...UNDER_RULES, "nearest"];
const ON_OPEN_CELLS = [...FROM_SOURCES, "islands"];
const RULES = ["breaks", "turn_cost", "facing", "slide", "max_climb", "keys", "visit", "portal", "hazard"];

/**
 * The questions that each field or setting applies to. The others apply to all.
 * @type {Record<import("./state.js").Tab, Record<string, string[] | undefined>>}
 */
const USES = {
  grid: {
    ...Object.fromEntries(RULES.map((name) => [name, UNDER_RULES])),
    ...Object.fromEntries(["from", "from-mark", "weighted", "free"].map((name) => [name, FROM_SOURCES])),
    ...Object.fromEntries(["moves", "corners", "wrap", "wall", "open"].map((name) => [name, ON_OPEN_CELLS])),
    to: ["path"],
    "to-mark": ["path"],
    sides: ["melt"],
    solid: ["melt"],
  },
  graph: {
    from: ["path", "distances", "order", "farthest", "around"],
    to: ["path"],
    weighted: ["path", "distances", "farthest", "diameter", "central", "separation"],
    by: ["central"],
    max_depth: ["around"],
  },
  judge: {},
};

/**
 * Whether a field or a setting counts. One that does not is hidden and not sent, but keeps its value.
 * @param {import("./state.js").Tab} tab
 * @param {import("./state.js").Section} section
 * @param {string} name
 */
export function applies(tab, section, name) {
  const { question, moves, turn_cost } = fieldsOf(section);
  if ((name === "corners" && moves !== "8") || (name === "facing" && !turn_cost)) return false;
  return USES[tab][name]?.includes(String(question)) ?? true;
}

/**
 * A tab's fields and settings that count and are not blank.
 * @template {Grid | Graph} T
 * @param {"grid" | "graph"} tab
 * @param {T} section
 * @returns {Partial<T> & {reading: import("./state.js").Setting[]}}
 */
function counted(tab, section) {
  const fields = Object.entries(section).filter(([name, value]) => value && name !== "uncut" && applies(tab, section, name));
  const reading = section.reading.filter(([name]) => applies(tab, section, name));
  return { .../** @type {Partial<T>} */ (Object.fromEntries(fields)), reading };
}

/**
 * Whether shrinking the board cut off every cell of a rule. The rule is kept for growing again, but would be refused.
 * @param {Grid} grid
 * @param {import("./state.js").Setting} setting
 */
function isCutOff({ uncut, text, reading }, [name, value]) {
  if (!uncut || !RULES.includes(name)) return false;
  if (name !== "keys") return value.length === 1 && !text.includes(value);
  const others = ["S", "E", "G", ...reading.filter(([rule]) => rule !== "visit").map(([, mark]) => mark)];
  return (text.match(/[a-z]/gi) ?? []).every((letter) => others.includes(letter));
}

const number = (/** @type {string | undefined} */ text) => (text ? Number(text) : undefined);
const yesOrNo = (/** @type {string | undefined} */ text) => (text ? text === "yes" : undefined);
/** `0,0 (4, 2); 1,1` is three cells. */
const cells = (/** @type {string | undefined} */ text) => text?.replace(/\s*,\s*/g, ",").replace(/\),/g, ") ").match(/[^\s;]+/g) ?? undefined;

/** @param {Grid} grid */
export function gridRequest(grid) {
  const { from, to, breaks, turn_cost, max_climb, sides, ...rest } = counted("grid", grid);
  return {
    ...rest,
    reading: rest.reading.filter((setting) => !isCutOff(grid, setting)),
    ...(grid.question === "nearest" && { question: "distances", nearest: true }),
    from: cells(from),
    to: cells(to),
    breaks: breaks ? Math.min(1e9, Math.max(0, Math.trunc(Number(breaks)))) : undefined,
    turn_cost: number(turn_cost),
    max_climb: number(max_climb),
    sides: grid.question === "melt" ? (number(sides) ?? 1) : undefined,
  };
}

/** @param {Graph} graph */
function graphRequest(graph) {
  const { from, to, avoid, directed, weighted, max_depth, ...rest } = counted("graph", graph);
  const ends = { from: [from ?? ""], to: [to ?? ""], avoid: [avoid ?? ""] };
  const depth = graph.question === "around" ? (number(max_depth) ?? 1) : undefined;
  return { ...rest, ...ends, directed: yesOrNo(directed), weighted: yesOrNo(weighted), max_depth: depth };
}

/** @param {State} state */
export function requestOf({ tab, grid, graph, judge }) {
  return { kind: tab, ...(tab === "grid" ? gridRequest(grid) : tab === "graph" ? graphRequest(graph) : judge) };
}

/** Why the handler has no answer. */
export class Refusal extends Error {
  /** The ways in which the file could be read. @type {import("./state.js").Setting[][]} */
  choices = [];
  has_unknown_cell = false;
  /** Whether to ask again could help. */
  isTemporary = false;
}

/**
 * The handler's reply. It throws a `Refusal`, also when it is cancelled.
 * @param {string} path
 * @param {string | Blob} body
 * @param {AbortSignal} [signal]
 */
export async function ask(path, body, signal) {
  const { lang } = document.documentElement;
  let refusal;
  try {
    const response = await host.post(path, body, { lang, signal });
    if (response.ok) return await response.blob();
    refusal = response.headers.get("content-type") === "application/json" ? await response.json() : { message: await response.text() };
  } catch {
    refusal = { message: say(signal?.aborted ? "playground-cancelled" : "playground-offline", lang), isTemporary: true };
  }
  throw Object.assign(new Refusal(), refusal);
}

/** @type {(path: string, body: string, signal?: AbortSignal) => Promise<any>} */
export const askJson = async (path, body, signal) => JSON.parse(await (await ask(path, body, signal)).text());
