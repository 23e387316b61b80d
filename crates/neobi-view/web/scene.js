// The scene model as the engine sends it. The page draws it, and never searches.

import { embedded } from "./dom.js";

/**
 * @typedef {"light" | "dark"} Theme
 * @typedef {string | string[]} Words The same in every language, or one for each of `Settings.languages`.
 * @typedef {[number, number]} Point
 * @typedef {[number, number][]} Timeline The ticks at which something takes a new colour. Colour 0 is not drawn.
 *
 * @typedef {[number, number]} Cell A row and a column.
 * @typedef {[number, Words][]} Tip The ticks from which a hover label says something new.
 *
 * @typedef {{kind: "box", at: Point, size: Point, radius: number}} Box
 * @typedef {{kind: "line", points: Point[], width: number}} Line
 * @typedef {{kind: "label", at: Point, size: number, align: CanvasTextAlign, text: Words, max_width: number}} Label
 * @typedef {{kind: "name", at: Point, side: Point, max_size: number, text: string, ems: number}} Name It keeps its size on the screen.
 * @typedef {(Box | Line | Label | Name) & {timeline: Timeline, track?: Point[], tip?: Tip}} Mark
 *
 * @typedef {{columns: number, side: number, shear: number, pitch: number, timelines: Timeline[], tips: Tip[], cells: string}} CellImage
 * @typedef {{rows: number, columns: number, origins: Point[], step: Point, shear: number, is_3d: boolean, is_numbered_below: boolean}} Board
 *   An origin is the centre of a slice's first cell.
 * @typedef {{front: string[], back?: string[], length: number}} Queue
 * @typedef {{caption: Words, layer?: Words, queue: Queue}} Step
 * @typedef {{name: Words, separator: string, items: string[], count: number}} List
 * @typedef {{swatch: "square" | "disc" | "line", colours: number[], label: Words}} LegendEntry
 *
 * @typedef {object} Scene
 * @property {Words} title
 * @property {Words} answer
 * @property {Words[]} notes
 * @property {Point} size
 * @property {CellImage | null} image
 * @property {Board | null} board
 * @property {Mark[]} marks
 * @property {LegendEntry[]} legend
 * @property {Words | null} queue
 * @property {Step[]} steps
 * @property {List[]} lists
 * @property {number | null} paused The tick to open at.
 * @property {[number, number]} paces The seconds that a step lasts, by state and by layer.
 *
 * @typedef {object} Settings
 * @property {string | null} lang A code such as "ko", or null to follow the browser.
 * @property {string[]} languages The code of each language, English first.
 * @property {Record<string, Words>} words The messages of page.ftl, by id.
 * @property {Theme | null} theme
 * @property {Record<Theme, string[]>} palettes
 */

/** @type {(timeline: Timeline, tick: number) => number} */
export const colourAt = (timeline, tick) => timeline.findLast(([since]) => since <= tick)?.[1] ?? 0;

/** @type {(tip: Tip | undefined, tick: number) => Words | undefined} */
export const tipAt = (tip, tick) => tip?.findLast(([since]) => since <= tick)?.[1];

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

/**
 * Each cell's index in the timelines.
 * @param {CellImage | null} image
 */
export async function unpack(image) {
  if (!image) return new Uint16Array();
  const stream = new Blob([fromBase64(image.cells)]).stream().pipeThrough(new DecompressionStream("deflate"));
  const planes = new Uint8Array(await new Response(stream).arrayBuffer());
  const cells = new Uint16Array(planes.length / 2);
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = planes[cell] | (planes[cells.length + cell] << 8);
  return cells;
}

export const settings = /** @type {Settings} */ (embedded("settings"));
