// One grid of a text, a level's first or a layer, as cells that can be painted with no need to read the text again.
// A sheet never changes: painting gives another.

import { clamp } from './shapes.js';

/** @import { Cell } from './shapes.js' */

/**
 * @typedef {object} SheetRow
 * @property {string} margin The indentation that is no part of the level.
 * @property {number} x Of its first cell.
 * @property {string[]} cells
 * @property {string} rest The blanks and the comment after its last cell.
 * @property {boolean} [isChanged]
 */

/**
 * @typedef {object} Origin Where a sheet stands in its text.
 * @property {string[]} lines Of the whole text.
 * @property {number[]} rowLines The line of each row.
 * @property {number} level
 * @property {number} layer 0 is the first grid.
 * @property {Cell} last The furthest that it may grow.
 */

/** @typedef {Cell & { letter: string }} Mark */

export const FLOOR = '.';
const WALL = '#';

/** A level has one start and one exit. @param {string | undefined} letter */
export const isSingle = (letter) => letter === '@' || letter === '>';

/** @param {SheetRow} row */
export const endOf = ({ x, cells }) => x + cells.length;

export class Sheet {
  /** @type {string | undefined} */
  #text;
  #rows;

  /**
   * @param {Origin} origin
   * @param {SheetRow[]} rows
   */
  constructor(origin, rows) {
    this.origin = origin;
    this.#rows = rows;
  }

  /** The bottom right corner of the cells that it has. @returns {Cell} */
  get corner() {
    return { x: Math.max(...this.#rows.map(endOf)) - 1, y: this.#rows.length - 1 };
  }

  /** The whole text, with this sheet in it. */
  get text() {
    return (this.#text ??= this.#write());
  }

  /** Absent beyond the rows. @type {(cell: Cell) => string | undefined} */
  at({ x, y }) {
    const row = this.#rows[y];
    return row?.cells[x - row.x];
  }

  /** The nearest cell that can be painted. @type {(cell: Cell, last?: Cell) => Cell} */
  nearest({ x, y }, last = this.origin.last) {
    return { x: clamp(x, 0, last.x), y: clamp(y, 0, last.y) };
  }

  /** Whether a cell is in the grid, or next to it on a side where it can grow. @param {Cell} cell */
  isWithinReach(cell) {
    const near = this.#rows.slice(Math.max(0, cell.y - 1), cell.y + 2);
    return this.#canHold(cell) && near.some((row) => cell.x <= endOf(row));
  }

  /** The place in `text` of the nearest cell. @param {Cell} cell */
  spotOf(cell) {
    const { x, y } = this.nearest(cell, this.corner);
    const [{ rowLines }, row] = [this.origin, this.#rows[y]];
    const known = Math.min(y, rowLines.length - 1);
    const before = row.margin + row.cells.slice(0, Math.max(0, x - row.x)).join('');
    return { line: rowLines[known] + y - known, column: row.x + [...before].length + 1 };
  }

  /** The start and the exit are not painted over. @param {Mark[]} marks */
  painted(marks) {
    return this.#with(marks.filter((mark) => this.#canHold(mark) && !isSingle(this.at(mark))));
  }

  /** With floor in these cells, whatever they hold. @param {Cell[]} cells */
  emptied(cells) {
    return this.#with(cells.map(({ x, y }) => ({ x, y, letter: FLOOR })));
  }

  /** @param {string} letter */
  cellsOf(letter) {
    return this.#rows.flatMap(({ x, cells }, y) =>
      cells.flatMap((each, index) => (each === letter ? { x: x + index, y } : [])),
    );
  }

  /** What the grid grows by. In a layer, a dot changes nothing. */
  get #filler() {
    return this.origin.layer ? FLOOR : WALL;
  }

  /** @param {Cell} cell */
  #canHold({ x, y }) {
    const { last } = this.origin;
    return x >= 0 && y >= 0 && x <= last.x && y <= last.y;
  }

  /** @param {Mark[]} marks */
  #with(marks) {
    const rows = this.#rows.map((row) => ({ ...row, cells: [...row.cells] }));
    const [bottom, filler] = [this.#rows[rows.length - 1], this.#filler];
    for (const { x, y, letter } of marks) {
      while (rows.length <= y)
        rows.push({ ...bottom, cells: bottom.cells.map(() => filler), rest: '', isChanged: true });
      const row = rows[y];
      if (row.cells[x - row.x] === letter) continue;
      for (; row.x > x; row.x--) row.cells.unshift(filler);
      while (endOf(row) < x) row.cells.push(filler);
      row.cells[x - row.x] = letter;
      row.isChanged = true;
    }
    return new Sheet(this.origin, rows);
  }

  #write() {
    const { lines, rowLines } = this.origin;
    const rows = this.#rows.some((row) => row.isChanged) ? this.#linedUp() : this.#rows;
    const written = rows.map(({ margin, x, cells, rest, isChanged }, y) =>
      isChanged ? margin + ' '.repeat(x) + cells.join('') + rest : lines[rowLines[y] - 1],
    );
    const result = [...lines];
    rowLines.forEach((line, y) => (result[line - 1] = written[y]));
    result.splice(rowLines[rowLines.length - 1], 0, ...written.slice(rowLines.length));
    return result.join('\n');
  }

  /**
   * The format ignores the indentation of a rectangle, and painting can make or unmake one. This gives rows that
   * will be read as being where they were.
   * @returns {SheetRow[]}
   */
  #linedUp() {
    const rows = this.#rows;
    const [{ cells: top }, { margin }] = [rows[0], rows[rows.length - 1]];
    const isRectangle =
      rows.every(({ cells }) => cells.length === top.length) &&
      (this.origin.layer > 0 || top.every((letter) => letter === WALL));
    if (isRectangle && rows.every(({ x }) => x === 0)) return rows;
    return rows.map((row) => {
      const added = Array(isRectangle ? row.x : 0).fill(this.#filler);
      if (row.margin === margin && added.length === 0) return row;
      return { ...row, margin, x: row.x - added.length, cells: [...added, ...row.cells], isChanged: true };
    });
  }
}
