// The grids within a dungeon's text: which cell a place in the text is, and painting one.

import { DungeonFile } from '../core/voidwalker.js';

/** @import { TextPosition } from '../editor/text-field.js' */
/** @import { Place } from './reader.js' */
/** @typedef {ReturnType<typeof DungeonFile.rows>[0]} Row */

/** A level has one of each, so painting another moves it. */
const SINGLE = ['@', '>'];

const isHeading = (/** @type {string} */ line) => /^\s*level[\s\d]*:/i.test(line);
const withoutComment = (/** @type {string} */ line) => line.split(/\s\/\//, 1)[0].trimEnd();

/** @type {(line: string, change: (row: string) => string) => string} */
function changeRow(line, change) {
  const row = withoutComment(line);
  return change(row) + line.slice(row.length);
}

export class Grids {
  /** By line. @type {Map<number, Row>} */
  rows;
  #lines;

  /** @param {string} text */
  constructor(text) {
    this.#lines = text.split('\n');
    const rows = text.length > DungeonFile.largest() ? [] : DungeonFile.rows(text);
    this.rows = new Map(rows.map((row) => [row.line, row]));
  }

  /** A line up to its last letter, if it is a row. @param {number} line */
  rowAt(line) {
    return this.rows.has(line) ? withoutComment(this.#lines[line - 1]) : '';
  }

  /**
   * As `rowAt`, with an entry for each blank before it and for each cell. An emoji of several characters is one cell,
   * and `…` is three, of which the first two are empty.
   * @param {number} line
   */
  cellsAt(line) {
    const [characters, starts] = [[...this.rowAt(line)], this.rows.get(line)?.columns ?? []];
    if (starts.length === 0) return characters;
    const cells = starts.map((start, index) =>
      characters.slice(start - 1, (starts[index + 1] ?? Infinity) - 1).join(''),
    );
    return [...characters.slice(0, starts[0] - 1), ...cells];
  }

  /** A place in the text, with its column counted in cells. @type {(spot: Required<TextPosition>) => Required<TextPosition>} */
  inCells({ line, column }) {
    const starts = this.rows.get(line)?.columns ?? [];
    const [start, beyond] = [
      starts.findLast((each) => each <= column),
      column - [...this.rowAt(line)].length,
    ];
    if (!start) return { line, column };
    return { line, column: starts[0] + (beyond > 0 ? starts.length + beyond - 1 : starts.indexOf(start)) };
  }

  /** The cell at a place. Off the grids, it is just the level. @type {(spot: Required<TextPosition>) => Place} */
  placeAt(spot) {
    const { line, column } = this.inCells(spot);
    const row = this.rows.get(line);
    if (row) return { level: row.level, x: Math.max(0, row.x + column - row.column), y: row.y };
    const rows = [...this.rows.values()];
    const heading = this.#lines.findIndex((text, index) => index >= line && isHeading(text)) + 1 || Infinity;
    return { level: rows.findLast((each) => each.line < heading)?.level ?? 1 };
  }

  /** Just after a level's start, or else at its first row. @type {(level?: number) => TextPosition} */
  startOf(level = 1) {
    const rows = [...this.rows.values()].filter((row) => row.level === level);
    const { line } = rows.find((row) => this.rowAt(row.line).includes('@')) ?? rows[0] ?? { line: 1 };
    return { line, column: [...this.rowAt(line)].indexOf('@') + 2 };
  }

  /** The number of the line before which a setting of the whole dungeon goes. */
  get endOfSettings() {
    let index = this.#lines.findIndex((text, index) => this.rows.has(index + 1) || isHeading(text));
    while (index > 0 && /^\s*($|\/\/)/.test(this.#lines[index - 1])) index--;
    return Math.max(0, index) + 1;
  }

  /** The columns of the widest row. */
  get width() {
    return Math.max(0, ...[...this.rows.keys()].map((line) => this.cellsAt(line).length));
  }

  /** Whether a place `inCells` is in a grid, or next to one on the side where it can grow. @param {Required<TextPosition>} spot */
  isPaintable({ line, column }) {
    const row = this.#rowFor(line);
    const near = [line - 1, line, line + 1].filter((each) => this.rows.has(each));
    return Boolean(row) && column > 0 && near.some((each) => column <= this.cellsAt(each).length + 1);
  }

  /**
   * The text with one place `inCells` painted. A row that is too short grows, and so does a grid.
   * @type {(spot: Required<TextPosition>, letter: string) => string}
   */
  painted({ line, column }, letter) {
    const [row, lines] = [this.#rowFor(line), [...this.#lines]];
    if (!row || column < 1) return lines.join('\n');
    // In a layer, a dot changes nothing.
    const filler = row.layer ? '.' : '#';
    const isNew = row.line !== line;
    if (isNew) lines.splice(line - 1, 0, '');
    const cells = this.cellsAt(row.line).map((cell) => {
      if (isNew) return /^\s$/.test(cell) ? cell : filler;
      return ['', '…'].includes(cell) || (cell === letter && SINGLE.includes(letter)) ? '.' : cell;
    });
    for (const other of SINGLE.includes(letter) ? this.rows.values() : []) {
      const index = other.line - 1 + Number(isNew && other.line > line);
      if (other.level === row.level)
        lines[index] = changeRow(lines[index], (before) => before.replace(letter, '.'));
    }
    while (cells.length < column) cells.push(filler);
    // Left of a row is rock, but a blank within one is floor.
    cells.fill(filler, column, row.column - 1);
    cells[column - 1] = letter;
    lines[line - 1] = changeRow(lines[line - 1], () => cells.join(''));
    return lines.join('\n');
  }

  /** A line's row, or for a blank line the row that it would follow. @param {number} line */
  #rowFor(line) {
    return this.rows.get(line) ?? (this.#lines[line - 1]?.trim() ? undefined : this.rows.get(line - 1));
  }
}
