// What can be painted, and the buttons that choose among it.

import { find, make, part } from "./dom.js";
import { worded } from "./notice.js";
import { withSetting } from "./reading.js";
import { applies } from "./request.js";

/**
 * @typedef {object} Brush
 * @property {string} label
 * @property {string} glyph
 * @property {string} [needs] A field or a setting that must apply to the question.
 * @property {string[]} [values] What it can paint.
 * @property {import("./draft.js").Kind} [kind] The ends that it places.
 * @property {Record<string, string | undefined>} [labels] Its label in other questions.
 */

/** @type {Record<string, Brush>} */
const BRUSHES = {
  wall: { label: "playground-wall", glyph: "", values: ["#"], labels: { islands: "playground-water", melt: "playground-cheese" } },
  erase: { label: "playground-erase", glyph: "", labels: { islands: "playground-land" } },
  source: { label: "playground-source", glyph: "S", needs: "from", kind: "sources" },
  goal: { label: "playground-goal", glyph: "E", needs: "to", kind: "goals" },
  cost: { label: "playground-cost", glyph: "5", needs: "weighted", values: [..."52346789"] },
  height: { label: "playground-height", glyph: "▲", needs: "max_climb", values: [..."32456789"] },
  key: { label: "playground-key", glyph: "a", needs: "keys", values: [..."abcd"] },
  door: { label: "playground-door", glyph: "A", needs: "keys", values: [..."ABCD"] },
  stop: { label: "playground-stop", glyph: "✱", needs: "visit", values: ["*"] },
  portal: { label: "playground-portal", glyph: "@", needs: "portal", values: [..."@%&"] },
  hazard: { label: "playground-fire", glyph: "F", needs: "hazard", values: ["F"] },
  look: { label: "playground-look", glyph: "✥" },
};

export class Brushes {
  name = "wall";
  afterChoice = () => {};
  #variants = find("variant", HTMLSelectElement);
  #buttons = Object.entries(BRUSHES).map(([name, { glyph }]) => {
    const element = Object.assign(make("button", ""), { type: "button", value: name });
    element.append(Object.assign(make("i", glyph), { ariaHidden: "true" }), make("span", ""));
    element.onclick = () => {
      this.#choose(name);
      element.scrollIntoView({ block: "nearest", inline: "nearest" });
      this.afterChoice();
    };
    return element;
  });

  constructor() {
    part("brushes").append(...this.#buttons);
    this.#choose(this.name);
  }

  get brush() {
    return BRUSHES[this.name];
  }

  /** What a cell that it paints holds, or "" if it paints no cell. */
  get value() {
    return this.#variants.value;
  }

  /** @param {import("./state.js").Grid} grid The same, with the rule that gives what it paints a meaning. */
  withRule(grid) {
    const { needs } = this.brush;
    if (needs === "weighted") return { ...grid, weighted: true, max_climb: "" };
    if (needs === "max_climb") return { ...grid, weighted: false, max_climb: grid.max_climb || "1" };
    return needs ? withSetting(grid, [needs, needs === "keys" ? "" : this.value]) : grid;
  }

  /** @param {import("./state.js").Grid} grid Offers the brushes that its question has a use for. */
  offer(grid) {
    for (const element of this.#buttons) {
      const { label, labels, needs } = BRUSHES[element.value];
      element.hidden = needs !== undefined && !applies("grid", grid, needs);
      worded(/** @type {HTMLElement} */ (element.lastChild), labels?.[grid.question] ?? label);
      if (element.hidden && element.value === this.name) this.#choose("wall");
    }
    part("brushes").dataset.question = grid.question;
  }

  /** @param {string} name */
  #choose(name) {
    this.name = name;
    for (const element of this.#buttons) element.ariaPressed = String(element.value === name);
    const values = this.brush.values ?? [];
    this.#variants.replaceChildren(...values.toSorted().map((value) => new Option(value, value, false, value === values[0])));
    part("variant-field").hidden = values.length < 2;
  }
}
