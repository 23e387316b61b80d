// A scene on a canvas.

import { inLang } from "./language.js";
import { colourAt } from "./scene.js";

/**
 * @typedef {object} Frame
 * @property {import("./scene.js").Scene} scene
 * @property {Uint16Array} cells
 * @property {number} tick
 * @property {number} time Where the pieces are, which lags behind the tick while they move.
 * @property {string[]} palette
 * @property {string} lang
 * @property {number} scale Device pixels in a unit of the scene.
 * @property {number} margin In device pixels.
 */

const MIN_TILE = 7;
const MAX_TILES = 20000;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Frame} frame
 */
export function paintScene(context, frame) {
  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  context.translate(frame.margin, frame.margin);
  if (frame.scene.image) paintCells(context, frame, frame.scene.image);
  paintMarks(context, frame);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Frame} frame
 * @param {import("./scene.js").CellImage} image
 */
function paintCells(context, { cells, tick, palette, scale }, { columns, timelines, shear, side: units }) {
  const colours = timelines.map((entry) => colourAt(entry, tick));
  const [side, rows] = [units * scale, cells.length / columns];
  if (side >= MIN_TILE && cells.length <= MAX_TILES) {
    const gap = Math.max(1, Math.round(side / 22));
    cells.forEach((entry, cell) => {
      if (!colours[entry]) return;
      const row = Math.floor(cell / columns);
      context.fillStyle = palette[colours[entry]];
      context.beginPath();
      const left = Math.round(((cell % columns) + shear * row) * side);
      context.roundRect(left + (gap >> 1), row * side + (gap >> 1), side - gap, side - gap, side / 10);
      context.fill();
    });
    return;
  }
  const bytes = (/** @type {number} */ colour) => [1, 3, 5].map((at) => parseInt(palette[colour].slice(at, at + 2), 16));
  const pixelValues = new Uint32Array(new Uint8Array(colours.flatMap((colour) => [...bytes(colour), colour ? 255 : 0])).buffer);
  const bitmap = new ImageData(columns, rows);
  const pixels = new Uint32Array(bitmap.data.buffer);
  for (let cell = 0; cell < cells.length; cell++) pixels[cell] = pixelValues[cells[cell]];
  const sheet = new OffscreenCanvas(columns, rows);
  sheet.getContext("2d")?.putImageData(bitmap, 0, 0);
  context.save();
  context.transform(1, 0, shear, 1, (-shear * side) / 2, 0);
  context.imageSmoothingEnabled = side < 1;
  context.imageSmoothingQuality = "high";
  context.drawImage(sheet, 0, 0, columns * side, rows * side);
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Frame} frame
 */
function paintMarks(context, { scene, tick, time, palette, lang, scale }) {
  const family = getComputedStyle(document.body).fontFamily;
  context.lineCap = context.lineJoin = "round";
  for (const mark of scene.marks) {
    const colour = colourAt(mark.timeline, tick);
    if (!colour) continue;
    const [across, down] = offset(mark.track ?? [], time);
    /** @type {(point: number[]) => [number, number]} */
    const place = ([x, y]) => [(x + across) * scale, (y + down) * scale];
    context.fillStyle = context.strokeStyle = palette[colour];
    context.beginPath();
    if (mark.kind === "box") {
      const [width, height] = mark.size;
      const corner = place([mark.at[0] - width / 2, mark.at[1] - height / 2]);
      context.roundRect(...corner, width * scale, height * scale, mark.radius * scale);
      context.fill();
    } else if (mark.kind === "line") {
      for (const point of mark.points) context.lineTo(...place(point));
      context.lineWidth = Math.max(1, mark.width * scale);
      context.stroke();
    } else if (mark.size * scale >= 4.5 * devicePixelRatio) {
      context.font = `500 ${(mark.size * scale).toFixed(1)}px ${family}`;
      context.textAlign = mark.align;
      context.fillText(inLang(mark.text, lang), ...place([mark.at[0], mark.at[1] + 0.355 * mark.size]), mark.max_width * scale);
    }
  }
}

/** @type {(track: number[][], time: number) => number[]} */
function offset(track, time) {
  const [from, to] = [Math.floor(time), Math.ceil(time)].map((tick) => track[tick] ?? track.at(-1) ?? [0, 0]);
  const share = time % 1;
  return from.map((start, axis) => start + (to[axis] - start) * share * share * (3 - 2 * share));
}
