// The scene model as the engine sends it. The page draws it, and never searches.

/**
 * @typedef {"en" | "ko"} Lang
 * @typedef {"light" | "dark"} Theme
 * @typedef {string | [string, string]} Words The same in both languages, or English and Korean.
 * @typedef {[number, number]} Point
 * @typedef {[number, number][]} Paint The ticks at which something takes a new ink. Ink 0 is not drawn.
 *
 * @typedef {{kind: "box", at: Point, size: Point, radius: number}} Box
 * @typedef {{kind: "line", points: Point[], width: number}} Line
 * @typedef {{kind: "label", at: Point, size: number, align: CanvasTextAlign, text: Words, room: number}} Label
 * @typedef {(Box | Line | Label) & {paint: Paint, track?: Point[]}} Mark
 *
 * @typedef {{columns: number, side: number, shear: number, looks: Paint[], cells: string}} Field
 * @typedef {{caption: Words, layer?: Words, queue: string[], waiting: number}} Step
 * @typedef {{swatch: "square" | "disc" | "line", inks: number[], label: Words}} Key
 *
 * @typedef {object} Scene
 * @property {Words} title
 * @property {Words} answer
 * @property {Words[]} notes
 * @property {Point} size
 * @property {Field | null} field
 * @property {Mark[]} marks
 * @property {Key[]} legend
 * @property {Words | null} queue
 * @property {Step[]} steps
 * @property {[number, number]} paces The seconds that a step lasts, by state and by layer.
 *
 * @typedef {{lang: Lang | null, theme: Theme | null, palettes: Record<Theme, string[]>}} Settings
 */

/** @type {(words: Words, lang: Lang) => string} */
export const inLang = (words, lang) => (typeof words === "string" ? words : words[lang === "ko" ? 1 : 0]);

/** @type {(paint: Paint, tick: number) => number} */
export const inkAt = (paint, tick) => paint.findLast(([since]) => since <= tick)?.[1] ?? 0;

/**
 * Each cell's look.
 * @param {Field | null} field
 */
export async function unpack(field) {
  if (!field) return new Uint16Array();
  const packed = Uint8Array.from(atob(field.cells), (character) => character.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const planes = new Uint8Array(await new Response(stream).arrayBuffer());
  const cells = new Uint16Array(planes.length / 2);
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = planes[cell] | (planes[cells.length + cell] << 8);
  return cells;
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);

/**
 * The JSON that is embedded in the page.
 * @param {string} id
 * @returns {unknown}
 */
export const embedded = (id) => JSON.parse(part(id).textContent ?? "null");

/** @type {(tag: string, text: string, className?: string) => HTMLElement} */
export const make = (tag, textContent, className = "") => Object.assign(document.createElement(tag), { textContent, className });
