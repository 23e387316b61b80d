// The canvas: a scene at one tick, seen through the camera, with its rulers, cursor and label.

import { centreOf, traceCell } from "./board.js";
import { Camera } from "./camera.js";
import { find, part } from "./dom.js";
import { Gestures } from "./gestures.js";
import { paintCells, paintMarks } from "./paint.js";
import { paintRulers, rulerMargins } from "./rulers.js";
import { clamp } from "./scene.js";
import { tipUnder } from "./tips.js";

/** In CSS pixels. */
const CANVAS_MARGIN = 6;
const PAN_STEP = 80;
const ZOOM_STEP = 1.6;

export class Picture {
  canvas = find("canvas", HTMLCanvasElement);
  camera = new Camera();
  /** @type {import("./paint.js").Frame | null} */
  frame = null;
  /** @type {import("./gestures.js").Tool | null} */
  tool = null;
  /** @type {import("./scene.js").Cell | null} */
  cursor = null;
  /** The place on the canvas whose label is shown. @type {number[] | null} */
  pointer = null;
  request = 0;

  constructor() {
    new Gestures(this);
    part("zoom-in").onclick = () => this.zoomStep(1);
    part("zoom-out").onclick = () => this.zoomStep(-1);
    part("zoom-whole").onclick = () => this.zoomBy(0);
    addEventListener("resize", () => this.fit());
    // The canvas's own height must not change inside the observer's callback.
    new ResizeObserver(() => requestAnimationFrame(() => this.fit())).observe(part("stage"));
  }

  get scene() {
    return this.frame?.scene;
  }

  get isZoomed() {
    return this.camera.zoom > 1;
  }

  /** @param {Omit<import("./paint.js").Frame, "camera">} frame */
  show(frame) {
    const isNew = frame.scene !== this.scene;
    this.frame = { ...frame, camera: this.camera };
    if (isNew) this.fit();
    else this.paint();
  }

  /** Sizes the canvas so that the controls stay in view. Only the window and the scene's size count, so no text moves it. */
  fit() {
    const { scene, canvas } = this;
    const { clientWidth } = part("stage");
    if (!scene || !clientWidth) return;
    // A phone's innerHeight changes as its address bar slides away.
    const { clientHeight } = document.documentElement;
    const tallest = Math.max(300, clientHeight - (clientWidth < 600 ? 380 : 360));
    // A coin falls off the board.
    const least = scene.marks.some((mark) => mark.track) ? 4 * CANVAS_MARGIN : CANVAS_MARGIN;
    const [left, top, bottom] = (scene.board ? rulerMargins(scene.board) : [0, 0, 0]).map((margin) => Math.max(margin, least));
    const pixels = (/** @type {number[]} */ ...lengths) => lengths.map((length) => Math.floor(length * devicePixelRatio));
    const [width, height] = this.camera.fit(scene, pixels(clientWidth, tallest), pixels(left, top), pixels(least, bottom));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px` });
    this.paint();
  }

  /**
   * @param {number} factor
   * @param {number[]} [place]
   */
  zoomBy(factor, place) {
    this.camera.zoomBy(factor, place);
    this.paintSoon();
  }

  /** @param {number} steps */
  zoomStep(steps) {
    this.zoomBy(ZOOM_STEP ** steps);
  }

  /** @param {number[]} shift */
  panBy(shift) {
    this.camera.panBy(shift);
    this.paintSoon();
  }

  /** @param {number[]} direction Where to look. */
  panStep(direction) {
    this.panBy(direction.map((sign) => -sign * PAN_STEP * devicePixelRatio));
  }

  /** @param {MouseEvent} event */
  placeOf({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [clientX - left, clientY - top].map((along) => along * devicePixelRatio);
  }

  /** @param {number[]} place */
  isInFrame(place) {
    return place.every((at, axis) => at >= this.camera.frame.corner[axis]);
  }

  /** @param {number[] | null} place */
  point(place) {
    this.pointer = place;
    this.label();
  }

  /** @param {import("./scene.js").Cell | null} cell */
  outline(cell) {
    this.cursor = cell;
    if (cell && this.scene?.board) this.camera.reveal(centreOf(this.scene.board, cell));
    this.paint();
  }

  paintSoon() {
    this.request ||= requestAnimationFrame(() => this.paint());
  }

  paint() {
    cancelAnimationFrame(this.request);
    this.request = 0;
    const { frame, camera, canvas, cursor } = this;
    const context = canvas.getContext("2d");
    if (!frame || !context) return;
    const { image, board } = frame.scene;
    const colourOf = (/** @type {string} */ name) => getComputedStyle(canvas).getPropertyValue(name);
    context.clearRect(0, 0, canvas.width, canvas.height);
    if (image) paintCells(context, frame, image);
    paintMarks(context, frame);
    if (board && cursor) {
      Object.assign(context, { strokeStyle: colourOf("--accent"), lineWidth: 3 * devicePixelRatio });
      context.beginPath();
      const pitch = /** @type {import("./scene.js").Point} */ (board.step.map((units) => Math.min(1, units) * camera.scale));
      traceCell(context, camera.toCanvas(centreOf(board, cursor)), pitch, board.shear > 0);
      context.stroke();
    }
    if (board && this.isZoomed) {
      const { corner, size } = camera.frame;
      context.clearRect(0, 0, corner[0], canvas.height);
      context.clearRect(0, 0, canvas.width, corner[1]);
      context.clearRect(0, corner[1] + size[1], canvas.width, canvas.height);
    }
    context.fillStyle = colourOf("--muted");
    if (board) paintRulers(context, board, camera);
    canvas.classList.toggle("zoomed", this.isZoomed);
    part("zoom-out").ariaDisabled = part("zoom-whole").ariaDisabled = String(!this.isZoomed);
    part("zoom-in").ariaDisabled = String(camera.zoom >= camera.maxZoom);
    this.label();
  }

  label() {
    const { frame, camera, pointer, cursor, canvas } = this;
    const board = frame?.scene.board;
    const point = pointer && this.isInFrame(pointer) ? camera.toScene(pointer) : board && cursor && centreOf(board, cursor);
    const [tip, element] = [frame && point && tipUnder(frame, point), part("tip")];
    element.hidden = !tip;
    if (!tip) return;
    if (element.textContent !== tip.text) element.textContent = tip.text;
    const [x, y] = camera.toCanvas(tip.at).map((at) => at / devicePixelRatio);
    const clear = clamp(camera.scale / devicePixelRatio / 2, 10, 40) + 4;
    const above = y - clear - element.offsetHeight;
    const left = clamp(x - element.offsetWidth / 2, 0, canvas.clientWidth - element.offsetWidth);
    element.style.translate = `${left}px ${above < 0 ? y + clear : above}px`;
  }
}
