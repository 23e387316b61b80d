// The words around the picture.

import { make, part } from "./dom.js";
import { inLang, say } from "./language.js";

/** A title of more characters is set smaller. */
const LONG_TITLE = 28;

const grouped = (/** @type {number} */ count) => count.toLocaleString("en");

/**
 * What stays the same from tick to tick.
 * @param {import("./scene.js").Scene} scene
 * @param {string} lang
 * @param {string[]} palette
 */
export function describeScene(scene, lang, palette) {
  part("title").textContent = part("title").title = inLang(scene.title, lang);
  part("title").classList.toggle("long", part("title").title.length > LONG_TITLE);
  part("answer").textContent = inLang(scene.answer, lang);
  part("notes").replaceChildren(...scene.notes.map((note) => make("p", inLang(note, lang))));
  const entries = scene.legend.map(({ swatch, colours, label }) => {
    const entry = make("li", "", swatch);
    for (const colour of colours) entry.appendChild(make("i", "")).style.background = palette[colour];
    entry.append(inLang(label, lang));
    return entry;
  });
  part("legend").replaceChildren(...entries);
  part("queue-name").textContent = inLang(scene.queue ?? "", lang);
  part("waiting").hidden = !scene.queue;
  const wereOpen = [...part("lists").querySelectorAll("details")].map((list) => list.open);
  const lists = scene.lists.map(({ name, separator, items, count }, index) => {
    const list = Object.assign(document.createElement("details"), { open: wereOpen[index] ?? (index === 0 && count <= 100) });
    const rest = count > items.length ? ` … +${grouped(count - items.length)}` : "";
    list.append(make("summary", inLang(name, lang)), make("p", items.join(separator) + rest));
    return list;
  });
  part("lists").replaceChildren(...lists);
}

/**
 * The queue's length, and as much of its two ends as fits on a line.
 * @param {import("./scene.js").Queue} queue
 * @param {string} lang
 */
export function describeQueue({ front, back: newest = [], length: waiting }, lang) {
  const list = part("queue");
  list.classList.remove("wrapped");
  part("queue-length").textContent = grouped(waiting);
  if (!waiting) return list.replaceChildren(make("li", say("page-empty", lang), "more"));
  const names = [...front, ...newest];
  for (let shown = names.length; shown > 0; shown--) {
    // Without its newest end, a list of moves to come is cut at the back.
    const isWhole = names.length === waiting;
    const back = Math.min(shown >> 1, isWhole ? names.length : newest.length);
    const gap = shown < waiting ? [make("li", `+${grouped(waiting - shown)}`, "more")] : [];
    const chips = (/** @type {string[]} */ some) => some.map((name) => make("li", name));
    list.replaceChildren(...chips(names.slice(0, shown - back)), ...gap, ...chips(names.slice(names.length - back)));
    if (list.scrollWidth <= list.clientWidth) return;
    // Both ends stay, even if they take a line each.
    if (shown <= 2) return list.classList.add("wrapped");
  }
}
