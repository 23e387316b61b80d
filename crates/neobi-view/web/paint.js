// A scene on a canvas.

import { inLang, inkAt } from "./scene.js";

/**
 * @typedef {object} Sight
 * @property {import("./scene.js").Scene} scene
 * @property {Uint16Array} cells
 * @property {number} tick
 * @property {number} time Where the pieces are, which trails the tick while they glide.
 * @property {string[]} palette
 * @property {import("./scene.js").Lang} lang
 * @property {number} scale Device pixels in a unit of the scene.
 * @property {number} margin In device pixels.
 */

const LEAST_TILE = 7;
const MAX_TILES = 20000;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Sight} sight
 */
export function paintScene(pen, sight) {
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.translate(sight.margin, sight.margin);
  if (sight.scene.field) paintField(pen, sight, sight.scene.field);
  paintMarks(pen, sight);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Sight} sight
 * @param {import("./scene.js").Field} field
 */
function paintField(pen, { cells, tick, palette, scale }, { columns, looks, shear, side: units }) {
  const inks = looks.map((look) => inkAt(look, tick));
  const [side, rows] = [units * scale, cells.length / columns];
  if (side >= LEAST_TILE && cells.length <= MAX_TILES) {
    const gap = Math.max(1, Math.round(side / 22));
    cells.forEach((look, cell) => {
      if (!inks[look]) return;
      const row = Math.floor(cell / columns);
      pen.fillStyle = palette[inks[look]];
      pen.beginPath();
      const left = Math.round(((cell % columns) + shear * row) * side);
      pen.roundRect(left + (gap >> 1), row * side + (gap >> 1), side - gap, side - gap, side / 10);
      pen.fill();
    });
    return;
  }
  const bytes = (/** @type {number} */ ink) => [1, 3, 5].map((at) => parseInt(palette[ink].slice(at, at + 2), 16));
  const colours = new Uint32Array(new Uint8Array(inks.flatMap((ink) => [...bytes(ink), ink ? 255 : 0])).buffer);
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let cell = 0; cell < cells.length; cell++) pixels[cell] = colours[cells[cell]];
  const sheet = new OffscreenCanvas(columns, rows);
  sheet.getContext("2d")?.putImageData(image, 0, 0);
  pen.save();
  pen.transform(1, 0, shear, 1, (-shear * side) / 2, 0);
  pen.imageSmoothingEnabled = side < 1;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(sheet, 0, 0, columns * side, rows * side);
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Sight} sight
 */
function paintMarks(pen, { scene, tick, time, palette, lang, scale }) {
  const family = getComputedStyle(document.body).fontFamily;
  pen.lineCap = pen.lineJoin = "round";
  for (const mark of scene.marks) {
    const ink = inkAt(mark.paint, tick);
    if (!ink) continue;
    const [across, down] = offset(mark.track ?? [], time);
    /** @type {(point: number[]) => [number, number]} */
    const place = ([x, y]) => [(x + across) * scale, (y + down) * scale];
    pen.fillStyle = pen.strokeStyle = palette[ink];
    pen.beginPath();
    if (mark.kind === "box") {
      const [width, height] = mark.size;
      const corner = place([mark.at[0] - width / 2, mark.at[1] - height / 2]);
      pen.roundRect(...corner, width * scale, height * scale, mark.radius * scale);
      pen.fill();
    } else if (mark.kind === "line") {
      for (const point of mark.points) pen.lineTo(...place(point));
      pen.lineWidth = Math.max(1, mark.width * scale);
      pen.stroke();
    } else if (mark.size * scale >= 4.5 * devicePixelRatio) {
      pen.font = `500 ${(mark.size * scale).toFixed(1)}px ${family}`;
      pen.textAlign = mark.align;
      pen.fillText(inLang(mark.text, lang), ...place([mark.at[0], mark.at[1] + 0.355 * mark.size]), mark.room * scale);
    }
  }
}

/** @type {(track: number[][], time: number) => number[]} */
function offset(track, time) {
  const [from, to] = [Math.floor(time), Math.ceil(time)].map((tick) => track[tick] ?? track.at(-1) ?? [0, 0]);
  const share = time % 1;
  return from.map((start, axis) => start + (to[axis] - start) * share * share * (3 - 2 * share));
}
