// The controls that each show one field of the state, and are named `TAB.FIELD` after it.

import { find, part } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { worded } from "./notice.js";
import { isKnown } from "./reading.js";
import { applies } from "./request.js";
import { settings } from "./scene.js";
import { TABS, fieldsOf, isEqual, withFile } from "./state.js";

/**
 * @typedef {import("./state.js").State} State
 * @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control
 */

/** A box with a longer text would slow every stroke. */
const MAX_SHOWN_TEXT = 200_000;

const controls = TABS.flatMap((tab) => {
  const elements = /** @type {NodeListOf<Control>} */ (document.querySelectorAll(`[name^="${tab}."]`));
  return Array.from(elements, (element) => ({ tab, field: element.name.slice(tab.length + 1), element }));
});
const tabButtons = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[name=tab]"));
const examples = find("example", HTMLSelectElement);

/** @type {(element: Control) => HTMLInputElement | null} */
const asCheckbox = (element) => (element instanceof HTMLInputElement && element.type === "checkbox" ? element : null);

/** @param {State} state Whether the page has a control for all that it holds. */
export function canShow(state) {
  const isOffered = (/** @type {(typeof controls)[number]} */ { tab, field, element }) =>
    !(element instanceof HTMLSelectElement) || [...element.options].some(({ value }) => value === fieldsOf(state[tab])[field]);
  const isRead = (/** @type {"grid" | "graph"} */ tab) => state[tab].reading.every((setting) => isKnown(tab, setting));
  return controls.every(isOffered) && isRead("grid") && isRead("graph") && ["", ...settings.languages].includes(state.lang);
}

/** @param {import("./store.js").Store} store */
export function connectForm(store) {
  for (const element of tabButtons) element.onchange = () => store.change({ tab: TABS.find((tab) => tab === element.value) }, { isVisit: true });
  examples.onchange = () => {
    const { tab } = store.state;
    store.change({ [tab]: EXAMPLES[tab][examples.value].section }, { isVisit: true });
  };
  for (const { field, element } of controls.filter(({ field }) => field !== "problem")) {
    const isTyped = !(element instanceof HTMLSelectElement || asCheckbox(element));
    let [group, isNewFile] = [{}, false];
    element.addEventListener("focus", () => (group = {}));
    element.addEventListener("beforeinput", () => {
      isNewFile = element instanceof HTMLTextAreaElement && element.selectionEnd - element.selectionStart === element.value.length;
      if (isNewFile) group = {};
    });
    element.addEventListener("input", () => {
      const manner = isTyped ? { group, isTyped } : { isVisit: field === "question" };
      // What was said about the old text does not hold for one that replaces all of it.
      if (isNewFile) store.change(withFile(store.state, { text: element.value }), manner);
      else store.edit({ [field]: asCheckbox(element)?.checked ?? element.value }, manner);
      isNewFile = false;
    });
  }
  store.follow((state, before) => {
    showTab(state, state.tab !== before.tab || state === before);
    for (const control of controls.filter(({ tab }) => tab === state.tab)) showControl(control, state[state.tab]);
    if (state.grid !== before.grid || state === before) showRules(state.grid);
  });
}

/**
 * @param {State} state
 * @param {boolean} isAnother
 */
function showTab(state, isAnother) {
  const { tab } = state;
  const offered = Object.entries(EXAMPLES[tab]);
  if (isAnother) {
    document.body.dataset.tab = tab;
    for (const element of tabButtons) element.checked = element.value === tab;
    for (const element of document.querySelectorAll("[data-tabs]")) element.toggleAttribute("hidden", !element.getAttribute("data-tabs")?.includes(tab));
    const own = Object.assign(worded(new Option("", ""), "playground-own"), { hidden: true, disabled: true });
    examples.replaceChildren(own, ...offered.map(([name, { label }]) => worded(new Option("", name), label)));
  }
  examples.value = offered.find(([, { section }]) => section.text === state[tab].text && isEqual(section, state[tab]))?.[0] ?? "";
}

/**
 * @param {(typeof controls)[number]} control
 * @param {import("./state.js").Section} section
 */
function showControl({ tab, field, element }, section) {
  const { [field]: value, bytes, name } = fieldsOf(section);
  element.closest("label")?.toggleAttribute("hidden", !applies(tab, section, field));
  if (asCheckbox(element)) return void Object.assign(element, { checked: value });
  let text = String(value);
  if (element instanceof HTMLTextAreaElement) {
    element.readOnly = Boolean(bytes) || text.length > MAX_SHOWN_TEXT;
    if (element.readOnly) text = bytes ? String(name) : `${text.slice(0, 2000)}\n…`;
  }
  if (element.value !== text) element.value = text;
}

/** @param {import("./state.js").Grid} grid A rule that is on must be seen, so its section opens. */
function showRules(grid) {
  const rules = find("rules", HTMLDetailsElement);
  const offered = controls.filter(({ field, element }) => rules.contains(element) && applies("grid", grid, field));
  const count = offered.filter(({ field }) => fieldsOf(grid)[field]).length;
  if (count > Number(part("rule-count").textContent)) rules.open = true;
  part("rule-count").textContent = count ? String(count) : "";
  rules.hidden = offered.length === 0;
}
