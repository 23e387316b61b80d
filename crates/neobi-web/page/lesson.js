// The Judge tab: the list of problems in the order of the course, and the chosen one's statement.

import { embedded, find, make, part } from "./dom.js";
import { inLang } from "./language.js";
import { button, worded } from "./notice.js";
import { askJson } from "./request.js";

/**
 * @typedef {{id: string, title: import("./scene.js").Words, level: import("./scene.js").Words, example: string}} Problem
 * @typedef {{heading: string, paragraphs: string[]}} Passage
 * @typedef {{input: string, output: string}} Sample
 * @typedef {{summary: string, task: Passage[], samples: Sample[], explanation: Passage, hint: Passage}} Lesson
 */

const problems = /** @type {Problem[]} */ (embedded("content"));
const list = find("problem", HTMLSelectElement);
/** @type {string[]} */
let passed = [];

/** @param {number} index The tab as it begins for a problem. */
export const opening = (index) => ({ problem: problems[index].id, text: problems[index].example });

export function listProblems() {
  const [{ lang }, chosen] = [document.documentElement, list.value];
  list.replaceChildren();
  for (const { id, title, level } of problems) {
    const label = inLang(level, lang);
    if (list.lastElementChild?.getAttribute("label") !== label) list.append(Object.assign(make("optgroup", ""), { label }));
    const option = new Option(`${passed.includes(id) ? "✓ " : ""}${id} · ${inLang(title, lang)}`, id, false, id === chosen);
    option.classList.toggle("passed", passed.includes(id));
    list.lastElementChild?.append(option);
  }
}

/** @param {string[]} ids */
export function markPassed(ids) {
  passed = ids;
  listProblems();
}

/** @param {import("./store.js").Store} store */
export function connectLesson(store) {
  const choose = (/** @type {number} */ index) => store.change({ judge: opening((index + problems.length) % problems.length) }, { isVisit: true });
  list.onchange = () => choose(list.selectedIndex);
  part("previous-problem").onclick = () => choose(list.selectedIndex - 1);
  part("next-problem").onclick = () => choose(list.selectedIndex + 1);

  let shown = "";
  store.follow(async ({ tab, judge: { problem } }) => {
    const wanted = `${problem} ${document.documentElement.lang}`;
    if (tab !== "judge" || wanted === shown) return;
    shown = wanted;
    listProblems();
    part("stress-command").textContent = `neobi judge stress ${problem} solution.py`;
    part("lesson").ariaBusy = "true";
    // The search of the same problem says what is wrong, and the next change asks again.
    const lesson = await askJson("/lesson", problem).catch(() => null);
    if (wanted !== shown) return;
    if (!lesson) shown = "";
    part("lesson").replaceChildren(...(lesson ? describe(lesson, store) : []));
    part("lesson").ariaBusy = "false";
  });
}

/**
 * @param {Lesson} lesson
 * @param {import("./store.js").Store} store
 */
function describe({ summary, task, samples, explanation, hint }, store) {
  const passage = (/** @type {Passage} */ { heading, paragraphs }) => [make("h2", heading), ...paragraphs.map(paragraph)];
  const [first, ...others] = samples.map((sample, index) => sampleBox(sample, index + 1, store));
  const folded = make("details", "");
  folded.append(make("summary", hint.heading), ...hint.paragraphs.map(paragraph));
  return [make("p", summary, "summary"), ...task.flatMap(passage), first, ...passage(explanation), ...others, folded];
}

/** @param {string} text Its only markup is `code`. */
function paragraph(text) {
  const element = make("p", "");
  element.append(...text.split("`").map((piece, index) => (index % 2 ? make("code", piece) : piece)));
  return element;
}

/**
 * @param {Sample} sample
 * @param {number} number
 * @param {import("./store.js").Store} store
 */
function sampleBox({ input, output }, number, store) {
  const heading = (/** @type {string} */ id) => {
    const element = make("h2", "");
    element.append(worded(make("span", ""), id), ` ${number}`);
    return element;
  };
  const draw = button(worded(make("span", ""), "playground-draw-sample"), () => {
    store.edit({ text: input });
    part("title").scrollIntoView({ block: "nearest" });
  });
  const box = make("div", "", "sample");
  box.append(heading("playground-sample-input"), heading("playground-sample-output"), make("pre", input), make("pre", output), draw);
  return box;
}
