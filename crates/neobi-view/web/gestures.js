// What the mouse, the wheel and fingers do on the picture: paint with the editor's tool, pan, zoom, or ask for a label.

import { nearestCell } from "./board.js";

/**
 * @typedef {import("./scene.js").Cell} Cell
 * @typedef {object} Tool A stroke is `down`, any number of `move`, and then `up` or `cancel`.
 * @property {(cell: Cell, event: PointerEvent) => void} down
 * @property {(cell: Cell, event: PointerEvent) => void} move It is called once for each new cell.
 * @property {() => void} up
 * @property {() => void} cancel
 */

/** In CSS pixels. A pointer that strays less has tapped. */
const TAP_SLOP = 8;
const WHEEL_PIXELS_TO_DOUBLE = 300;

export class Gestures {
  /** Where each pointer that is down was last seen. @type {Map<number, number[]>} */
  pointers = new Map();
  /** The press that is not yet known to be a tap or a drag. @type {PointerEvent | null} */
  undecided = null;
  /** @type {{tool: Tool, cell: Cell} | null} */
  stroke = null;

  /** @param {import("./picture.js").Picture} picture */
  constructor(picture) {
    this.picture = picture;
    const { canvas } = picture;
    canvas.addEventListener("pointerdown", (event) => this.down(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.up(event));
    canvas.addEventListener("pointercancel", (event) => this.up(event));
    canvas.addEventListener("pointerleave", (event) => event.pointerType === "touch" || picture.point(null));
    // A finger has no hover, so its label stays until a touch elsewhere.
    addEventListener("pointerdown", (event) => event.target === canvas || picture.point(null));
    canvas.addEventListener("contextmenu", (event) => picture.isZoomed && event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
  }

  /** @param {PointerEvent} event */
  down(event) {
    // The canvas does not take the focus, so that the arrow keys still step.
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    this.picture.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, this.picture.placeOf(event));
    this.endStroke("cancel");
    this.undecided = this.pointers.size === 1 && event.button === 0 ? event : null;
    // A finger waits, as a second one may follow.
    if (this.undecided && event.pointerType !== "touch") this.beginStroke(event);
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { picture, pointers, undecided } = this;
    const [last, place] = [pointers.get(event.pointerId), picture.placeOf(event)];
    if (!last) return picture.point(place);
    if (undecided) {
      if (Math.hypot(event.clientX - undecided.clientX, event.clientY - undecided.clientY) < TAP_SLOP) return;
      if (!picture.isZoomed) this.beginStroke(undecided);
      this.undecided = null;
    }
    pointers.set(event.pointerId, place);
    picture.point(null);
    if (this.stroke) return this.continueStroke(this.stroke, event);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    const spread = (/** @type {number[]} */ [x, y]) => (other ? Math.max(1, Math.hypot(x - other[0], y - other[1])) : 1);
    picture.panBy(place.map((at, axis) => (at - last[axis]) / pointers.size));
    if (other) picture.zoomBy(spread(place) / spread(last), place.map((at, axis) => (at + other[axis]) / 2));
  }

  /** @param {PointerEvent} event */
  up(event) {
    const isLifted = event.type === "pointerup";
    if (this.undecided && isLifted) {
      this.picture.point(this.picture.placeOf(event));
      this.beginStroke(this.undecided);
    }
    this.undecided = null;
    this.pointers.delete(event.pointerId);
    this.endStroke(isLifted ? "up" : "cancel");
  }

  /** @param {WheelEvent} event */
  wheel(event) {
    // Over a whole picture the page scrolls, unless it is at its top already. A touchpad's pinch comes with Ctrl.
    if (!event.ctrlKey && !this.picture.isZoomed && (event.deltaY >= 0 || scrollY > 0)) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
    const rate = (event.ctrlKey && Math.abs(event.deltaY) < 30 ? 4 : 1) / WHEEL_PIXELS_TO_DOUBLE;
    this.picture.panBy([-event.deltaX * pixels * devicePixelRatio, 0]);
    this.picture.zoomBy(2 ** (-event.deltaY * pixels * rate), this.picture.placeOf(event));
  }

  /** @param {PointerEvent} event */
  cellOf(event) {
    const { scene, camera } = this.picture;
    return scene?.board && nearestCell(scene.board, camera.toScene(this.picture.placeOf(event)));
  }

  /** @param {PointerEvent} event */
  beginStroke(event) {
    const [{ tool }, found] = [this.picture, this.cellOf(event)];
    if (!tool || !found?.isInside || !this.picture.isInFrame(this.picture.placeOf(event))) return;
    [this.stroke, this.undecided] = [{ tool, cell: found.cell }, null];
    tool.down([...found.cell], event);
  }

  /**
   * @param {{tool: Tool, cell: Cell}} stroke
   * @param {PointerEvent} event
   */
  continueStroke(stroke, event) {
    const cell = this.cellOf(event)?.cell;
    if (!cell || String(cell) === String(stroke.cell)) return;
    stroke.cell = cell;
    stroke.tool.move([...cell], event);
  }

  /** @param {"up" | "cancel"} how */
  endStroke(how) {
    const { stroke } = this;
    this.stroke = null;
    stroke?.tool[how]();
  }
}
