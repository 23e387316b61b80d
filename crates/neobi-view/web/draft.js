// The grid that is being edited: which cells are painted, and where the ends are.

/** @typedef {[number, number]} Cell A row and a column. */

const FIRST_ROWS = [
  "...................",
  ".....#......#......",
  ".....#......#.####.",
  ".....#..###.#....#.",
  ".....#....#.#....#.",
  ".....#....#.####.#.",
  ".....#....#......#.",
  "..####....#......#.",
  "..........########.",
  ".....#.............",
  ".....#.............",
];

/** @type {(one: Cell, other: Cell) => boolean} */
export const isSame = (one, other) => one[0] === other[0] && one[1] === other[1];

export class Draft {
  painted = FIRST_ROWS.map((row) => [...row].map((cell) => cell === "#"));
  /** @type {Record<"source" | "goal", Cell>} */
  ends = { source: [4, 2], goal: [4, 15] };

  /** @returns {Cell} */
  size() {
    return [this.painted.length, this.painted[0].length];
  }

  /**
   * The nearest cell that is on the grid.
   * @param {number[]} cell
   * @returns {Cell}
   */
  clamp([row, column]) {
    const [rows, columns] = this.size();
    return [Math.max(0, Math.min(rows - 1, row)), Math.max(0, Math.min(columns - 1, column))];
  }

  /**
   * @param {number[]} size
   * @param {(row: number, column: number) => boolean} isPainted
   */
  fill([rows, columns], isPainted) {
    const row = (/** @type {number} */ at) => Array.from({ length: columns }, (_, column) => isPainted(at, column));
    this.painted = Array.from({ length: rows }, (_, at) => row(at));
    this.ends = { source: this.clamp(this.ends.source), goal: this.clamp(this.ends.goal) };
  }

  /** @param {number[]} size */
  resize(size) {
    const old = this.painted;
    this.fill(size, (row, column) => old[row]?.[column] ?? false);
  }

  /**
   * Paints or erases a straight stroke, since a quick pointer skips cells.
   * @param {Cell} from
   * @param {Cell} to
   * @param {boolean} isPainted
   */
  stroke(from, to, isPainted) {
    const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    for (let step = 0; step <= steps; step++) {
      const [row, column] = from.map((start, axis) => Math.round(start + ((to[axis] - start) * step) / steps));
      this.painted[row][column] = isPainted;
    }
  }

  rows() {
    return this.painted.map((row) => row.map((isPainted) => (isPainted ? "#" : ".")).join(""));
  }
}
