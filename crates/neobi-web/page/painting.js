// Editing the board: by pointer, by keyboard, and with the buttons that change all of it.

import { Brushes } from "./brushes.js";
import { find, part } from "./dom.js";
import { KINDS, WALL, floorOf, isSame, isWithin, kindsOf, line, painted, rowsOf, sizeOf, withAnEnd, withoutEnds, written } from "./draft.js";
import { toast } from "./notice.js";
import { resized } from "./resize.js";
import { clamp } from "./scene.js";

/**
 * @typedef {import("./scene.js").Cell} Cell
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./state.js").Grid} Grid
 * @typedef {(cell: Cell) => void} Stroke It is told each cell that the pointer comes to.
 */

const MAX_SIDE = 1000;
/** For a board that replaces a file which cannot be painted. @type {Cell} */
const USUAL_SIZE = [11, 19];
/** @type {Record<string, number | undefined>} */
const RANDOM_WALLS = { melt: 0.75, islands: 0.56 };
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, import("./draft.js").Kind | undefined>} */
const END_KEYS = { KeyS: "sources", KeyE: "goals" };

export class Painting {
  #brushes = new Brushes();
  #sides = [find("rows", HTMLInputElement), find("columns", HTMLInputElement)];
  /** @type {Cell} */
  #cursor = [0, 0];
  /** @type {Stroke | null} */
  #stroke = null;
  /** @type {import("./gestures.js").Tool} */
  #tool = {
    down: (cell) => (this.#stroke = this.#begin(cell))?.(cell),
    move: (cell) => this.#stroke?.(cell),
    up: () => (this.#stroke = null),
    cancel: () => this.#stroke && this.store.revert(this.#stroke),
  };

  /**
   * @param {import("./store.js").Store} store
   * @param {import("./player.js").Player} player
   * @param {import("./search.js").Search} search
   */
  constructor(store, player, search) {
    this.store = store;
    this.player = player;
    this.search = search;
    this.#brushes.afterChoice = () => {
      player.pauseAt(player.last());
      this.show();
    };
    part("clear").onclick = () => this.#fill(0);
    part("scatter").onclick = () => this.#fill(RANDOM_WALLS[store.state.grid.question] ?? 0.28);
    this.#sides.forEach((input, axis) => (input.onchange = () => this.#resize(axis)));
    player.canvas.addEventListener("keydown", (event) => this.#press(event));
    player.canvas.addEventListener("focus", () => search.draft && player.outline(this.#cursor));
    player.canvas.addEventListener("blur", () => player.outline(null));
  }

  /** Brings the controls up to the state. */
  show() {
    const [{ tab, grid }, { draft, contents }, { canvas }] = [this.store.state, this.search, this.player];
    this.#brushes.offer(grid);
    // Until a file has been read, the controls stay as they were.
    if (tab === "grid" && !contents.has(grid) && part("error").hidden) return;
    this.player.tool = draft && this.#brushes.name !== "look" ? this.#tool : null;
    Object.assign(canvas, draft ? { tabIndex: 0, role: "application" } : { tabIndex: -1, role: "img" });
    part("unpaintable").hidden = !contents.has(grid) || Boolean(draft);
    part("brushes").inert = !draft;
    this.#sides.forEach((input, axis) => {
      input.disabled = !draft;
      const side = draft ? String(sizeOf(draft)[axis]) : "";
      // What is being typed stays until the size changes.
      if (input.dataset.side !== side) input.value = input.dataset.side = side;
    });
  }

  /**
   * Makes a draft the board. The last end of a kind cannot be lost, except that a path with stops needs no goal.
   * @param {Draft} draft
   * @param {Grid} grid
   * @param {import("./store.js").Manner} [manner]
   */
  #commit(draft, grid, manner) {
    const stops = grid.reading.filter(([name]) => name === "visit").map(([, value]) => value);
    const isTour = stops.some((stop) => stop.length > 1 || draft.rows.some((row) => row.includes(stop)));
    for (const kind of isTour ? KINDS.slice(0, 1) : KINDS) {
      const [place] = this.search.draft?.[kind] ?? [];
      if (place || kindsOf(grid).includes(kind)) draft = withAnEnd(draft, kind, place);
    }
    // An end that is put on a wall opens it. Until numbers count, 0 is a wall too.
    const walls = grid.weighted || grid.max_climb ? [WALL] : [WALL, "0"];
    const walled = [...draft.sources, ...draft.goals].filter(([row, column]) => walls.includes(draft.rows[row][column]));
    draft = painted(draft, walled, floorOf(grid));
    const next = written(draft, grid);
    this.search.contents.set(next, { draft });
    this.store.change({ grid: next }, manner);
  }

  /** The board, if the picture shows it at the last step. */
  #editable() {
    if (this.search.drawn?.tab !== "grid" || !this.search.draft) return null;
    if (this.player.tick === this.player.last()) return this.search.draft;
    toast("playground-paused");
    return null;
  }

  /**
   * What a press on a cell begins. The picture may still be of a larger board.
   * @param {Cell} cell
   * @returns {Stroke | null}
   */
  #begin(cell) {
    const [draft, { grid }, { name, brush }] = [this.#editable(), this.store.state, this.#brushes];
    if (!draft || !isWithin(sizeOf(draft), cell)) return null;
    // On a large grid an end's marker is drawn wider than its cell.
    const reach = Math.floor(Math.max(...sizeOf(draft)) / 80 / this.player.picture.camera.zoom);
    for (const kind of name === "erase" ? [] : kindsOf(grid)) {
      const held = draft[kind].find((end) => end.every((at, axis) => Math.abs(at - cell[axis]) <= reach));
      if (held) return this.#placing({ ...draft, [kind]: draft[kind].filter((end) => end !== held) }, kind, cell);
    }
    return brush.kind ? this.#placing(draft, brush.kind, null) : this.#brushing(draft, cell);
  }

  /**
   * @param {Draft} draft Without the end that is placed.
   * @param {import("./draft.js").Kind} kind
   * @param {Cell | null} last Where the pointer took hold of it.
   */
  #placing(draft, kind, last) {
    const { grid } = this.store.state;
    /** @type {Stroke} */
    const stroke = (cell) => {
      const isTaken = KINDS.some((other) => draft[other].some((end) => isSame(end, cell)));
      if (isTaken || !isWithin(sizeOf(draft), cell) || (last && isSame(last, cell))) return;
      last = cell;
      this.#commit({ ...draft, [kind]: [...draft[kind], cell] }, grid, { group: stroke });
    };
    return stroke;
  }

  /**
   * A stroke that begins on what the brush paints erases.
   * @param {Draft} draft
   * @param {Cell} last
   */
  #brushing(draft, last) {
    const { name, value: own } = this.#brushes;
    let { grid } = this.store.state;
    const isErasing = !own || draft.rows[last[0]][last[1]] === own;
    const [value, floor] = [isErasing ? floorOf(grid) : own, floorOf(grid)];
    if (!isErasing) grid = this.#brushes.withRule(grid);
    if (floorOf(grid) !== floor) draft = { ...draft, rows: draft.rows.map((row) => row.map((cell) => (cell === floor ? floorOf(grid) : cell))) };
    /** @type {Stroke} */
    const stroke = (cell) => {
      const cells = line(last, cell).filter((cell) => isWithin(sizeOf(draft), cell));
      const isHit = (/** @type {Cell} */ end) => cells.some((cell) => isSame(cell, end));
      const spared = name === "erase" ? [] : kindsOf(grid).flatMap((kind) => draft[kind]);
      draft = painted(draft, cells.filter((cell) => !spared.some((end) => isSame(cell, end))), value);
      draft = withoutEnds(draft, (end) => isHit(end) && !spared.includes(end));
      last = cell;
      this.#commit(draft, grid, { group: stroke });
    };
    return stroke;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const [{ key, code, shiftKey }, { draft }] = [event, this.search];
    const [arrow, kind] = [shiftKey ? undefined : ARROWS[key], END_KEYS[code]];
    if (!draft || event.ctrlKey || event.metaKey || event.altKey || !(arrow || kind || key === "Enter")) return;
    event.preventDefault();
    const [row, column] = sizeOf(draft).map((side, axis) => clamp(this.#cursor[axis] + (arrow?.[axis] ?? 0), 0, side - 1));
    const cell = (this.#cursor = [row, column]);
    this.player.outline(cell);
    if (key === "Enter" && this.#brushes.name !== "look") this.#begin(cell)?.(cell);
    if (kind && this.#editable()) this.#placing(shiftKey ? draft : { ...draft, [kind]: [] }, kind, null)(cell);
  }

  /** @param {number} share How many of the cells become walls. */
  async #fill(share) {
    const draft = (await this.search.readDraft()) ?? { rows: rowsOf(USUAL_SIZE, () => ""), sources: [], goals: [] };
    const grid = { ...this.store.state.grid, uncut: "", ...(!this.search.draft && { moves: "" }) };
    const rows = rowsOf(sizeOf(draft), () => (Math.random() < share ? WALL : floorOf(grid)));
    this.#commit({ ...draft, rows }, grid);
  }

  /** @param {number} axis */
  #resize(axis) {
    const [{ draft }, { grid }, input] = [this.search, this.store.state, this.#sides[axis]];
    if (!draft) return;
    const size = sizeOf(draft);
    size[axis] = clamp(Math.trunc(input.valueAsNumber) || size[axis], 1, MAX_SIDE);
    input.value = String(size[axis]);
    const { draft: next, uncut } = resized(draft, grid, size);
    this.#commit(next, { ...grid, uncut });
  }
}
