// The settings with which a file is read: a reader's question as buttons, and the list of the settings that were made.

import { find, make, part } from "./dom.js";
import { button, worded } from "./notice.js";
import { applies } from "./request.js";
import { isEqual } from "./state.js";

/** @typedef {import("./state.js").Setting} Setting */

/** The label of each setting. A name without `=` takes any value. */
const SHARED = {
  "header=names": "playground-header-names",
  "header=counts": "playground-header-counts",
  "header=none": "playground-header-none",
  sheet: "playground-sheet",
  format: "playground-format",
  encoding: "playground-encoding",
};
/** @type {Record<string, Record<string, string>>} */
const LABELS = {
  grid: {
    wall: "playground-wall",
    open: "playground-open-cell",
    "invert=": "playground-invert",
    threshold: "playground-threshold",
    "from-mark": "playground-source",
    "to-mark": "playground-goal",
    free: "playground-free",
    solid: "playground-cheese",
    "keys=": "playground-keys",
    visit: "playground-stop",
    portal: "playground-portal",
    hazard: "playground-fire",
    "row-labels=yes": "playground-row-labels",
    "row-labels=no": "playground-no-row-labels",
    "keep-margin=": "playground-keep-margin",
    ...SHARED,
  },
  graph: {
    "source-column": "playground-source-column",
    "target-column": "playground-target-column",
    "weight-column": "playground-weight-column",
    separator: "playground-separator",
    label: "playground-label",
    missing: "playground-missing",
    "comments=yes": "playground-comments",
    "comments=no": "playground-no-comments",
    ...SHARED,
  },
};
/** The settings that have a control of their own. @type {Record<string, string>} */
const FIELDS = {
  from: "playground-from",
  to: "playground-to",
  "directed=yes": "playground-directed",
  "directed=no": "playground-undirected",
  "weighted=yes": "playground-weighted",
  "weighted=no": "playground-unweighted",
};
const REPEATABLE = ["wall", "open", "solid", "free", "from-mark", "to-mark", "visit", "portal", "hazard"];

/** @type {(tab: string, setting: Setting) => boolean} */
export const isKnown = (tab, [name, value]) => [name, `${name}=${value}`].some((key) => Object.hasOwn(LABELS[tab], key));

/**
 * @template {{reading: Setting[]}} T
 * @param {T} section
 * @param {Setting} setting
 * @returns {T}
 */
export function withSetting(section, setting) {
  const [name, value] = setting;
  if (name in FIELDS || `${name}=${value}` in FIELDS) return { ...section, [name]: value };
  const others = section.reading.filter((other) => other[0] !== name || (REPEATABLE.includes(name) && other[1] !== value));
  return { ...section, reading: [...others, setting] };
}

/** @type {(tab: string, setting: Setting) => HTMLElement} */
function describe(tab, [name, value]) {
  const [labels, element] = [{ ...LABELS[tab], ...FIELDS }, make("span", "", "setting")];
  const whole = labels[`${name}=${value}`];
  element.append(worded(make("span", ""), whole ?? labels[name]));
  if (!whole) element.append(": ", make("code", value.trim() ? value : `"${value}"`));
  return element;
}

/**
 * The rules whose usual symbols a text holds.
 * @param {string} text
 * @returns {Setting[]}
 */
function rulesIn(text) {
  const count = (/** @type {string} */ symbol) => text.split(symbol, 3).length - 1;
  const hasKeys = [..."abcd"].some((key) => count(key) && count(key.toUpperCase()));
  /** @type {[boolean, Setting][]} */
  const rules = [
    [hasKeys, ["keys", ""]],
    [count("*") > 0, ["visit", "*"]],
    [count("F") > 0 && !(hasKeys && count("f")), ["hazard", "F"]],
    ...[..."@%&"].map((symbol) => /** @type {[boolean, Setting]} */ ([count(symbol) > 1, ["portal", symbol]])),
  ];
  return rules.filter(([isHeld]) => isHeld).map(([, setting]) => setting);
}

/**
 * The settings for a problem about spreading, which starts from every 2, or else from every 1 with -1 for a wall.
 * @param {string} text
 * @returns {Setting[]}
 */
function sourcesIn(text) {
  // The first of several lines may be the size.
  const values = new Set(text.trim().replace(/^.*\r?\n/, "").match(/[^\s,[\]]+/g));
  const source = ["2", "1"].find((value) => values.has(value));
  if (!source || [...values].some((value) => !/^(-1|[012])$/.test(value))) return [];
  return source === "1" || values.has("-1") ? [["wall", "-1"], ["from-mark", source]] : [["from-mark", source]];
}

/**
 * A button for each way of reading the file.
 * @param {import("./request.js").Refusal} refusal
 * @param {import("./store.js").Store} store
 */
export function choiceButtons({ choices, has_unknown_cell }, store) {
  const { tab, grid } = store.state;
  if (tab === "judge") return [];
  const isNew = (/** @type {Setting} */ rule) => applies("grid", grid, rule[0]) && !grid.reading.some((made) => isEqual(made, rule));
  const lacksSource = tab === "grid" && applies(tab, grid, "from") && !grid.from && grid.reading.every(([name]) => name !== "from-mark");
  // A path needs no marked start, since it has a corner to start from.
  const sources = lacksSource && (has_unknown_cell || !applies(tab, grid, "to")) ? sourcesIn(grid.text) : [];
  const all = [sources.filter(isNew), has_unknown_cell ? rulesIn(grid.text).filter(isNew) : [], ...choices];
  return all.filter((settings) => settings.length > 0).map((settings) => {
    const element = button("", () => store.change({ [tab]: settings.reduce(withSetting, store.state[tab]) }));
    element.append(...settings.map((setting) => describe(tab, setting)));
    return element;
  });
}

/** @param {import("./store.js").Store} store */
export function connectReading(store) {
  const [names, value] = [find("setting", HTMLSelectElement), find("setting-value", HTMLInputElement)];
  const showValue = () => (value.disabled = names.value.includes("="));
  const add = () => {
    const [{ tab }, [name, fixed]] = [store.state, names.value.split("=")];
    if (tab !== "judge") store.change({ [tab]: withSetting(store.state[tab], [name, fixed ?? value.value]) });
    value.value = "";
  };
  names.onchange = showValue;
  part("add-setting").onclick = add;
  value.onkeydown = ({ key, isComposing }) => void (key === "Enter" && !isComposing && add());

  store.follow((state) => {
    const { tab } = state;
    if (tab === "judge") return;
    const [section, chosen] = [state[tab], names.value];
    const offered = Object.entries(LABELS[tab]).filter(([key]) => applies(tab, section, key.split("=")[0]));
    if (!isEqual(offered.map(([key]) => key), Array.from(names.options, (option) => option.value))) {
      names.replaceChildren(...offered.map(([key, label]) => worded(new Option("", key, false, key === chosen), label)));
      showValue();
    }
    const chips = section.reading.filter(([name]) => applies(tab, section, name)).map((setting) => {
      const chip = button(describe(tab, setting), () => store.edit({ reading: section.reading.filter((other) => other !== setting) }));
      chip.append(worded(make("span", "", "unseen"), "playground-remove"));
      return chip;
    });
    part("settings-made").replaceChildren(...chips);
  });
}
