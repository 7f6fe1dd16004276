// The grids within a dungeon's text: which cell a place in the text is, and each grid as a sheet to paint on.

import { DungeonFile } from '../core/voidwalker.js';
import { endOf, FLOOR, Sheet } from './sheet.js';

/** @import { TextPosition } from '../editor/text-field.js' */
/** @import { Place } from './reader.js' */
/** @import { Cell } from './shapes.js' */
/** @import { SheetRow } from './sheet.js' */
/** @typedef {ReturnType<typeof DungeonFile.rows>[0]} Row */

/** Cells, as in the format's limits. */
const LONGEST_SIDE = 256;

const isHeading = (/** @type {string} */ line) => /^\s*level[\s\d]*:/i.test(line);
const withoutComment = (/** @type {string} */ line) => line.split(/\s\/\//, 1)[0].trimEnd();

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

  /** The grid that a line is a row of, or would be the next row of. @param {number} line */
  sheetAt(line) {
    const { level, layer } = this.rows.get(line) ?? this.rows.get(line - 1) ?? {};
    if (level === undefined || layer === undefined) return undefined;
    const own = this.#rowsOf(level, layer);
    const [rows, rowLines] = [own.map((row) => this.#sheetRow(row)), own.map((row) => row.line)];
    const lastLine = rowLines[rowLines.length - 1];
    const hasRoomBelow = !this.#lines[lastLine]?.trim();
    if (!this.rows.has(line) && (line < lastLine || !hasRoomBelow)) return undefined;
    // A layer may not be larger than the level's first grid.
    const first = layer > 0 ? this.#rowsOf(level, 0).map((row) => this.#sheetRow(row)) : undefined;
    const [width, height] = first
      ? [Math.max(...first.map(endOf)), first.length]
      : [LONGEST_SIDE, LONGEST_SIDE];
    const last = {
      x: Math.max(width, ...rows.map(endOf)) - 1,
      y: Math.max(hasRoomBelow ? height : 0, rows.length) - 1,
    };
    return new Sheet({ lines: this.#lines, rowLines, level, layer, last }, rows);
  }

  /**
   * The cell of a sheet at a place, which may be anywhere around it.
   * @param {Sheet} sheet
   * @param {number} line
   * @param {(text: string) => number} columnIn Finds the place's column in the text of the nearest row.
   * @returns {Cell}
   */
  cellAt({ origin: { rowLines } }, line, columnIn) {
    const nearest = rowLines.findLast((each) => each <= line) ?? rowLines[0];
    const row = /** @type {Row} */ (this.rows.get(nearest));
    const { column } = this.inCells({ line: nearest, column: columnIn(this.rowAt(nearest)) });
    const isBetweenRows = line > nearest && row.y < rowLines.length - 1;
    return { x: row.x + column - row.column, y: row.y + (isBetweenRows ? 0 : line - nearest) };
  }

  /** Whether another grid of a sheet's level has a letter. @type {(sheet: Sheet, letter: string) => boolean} */
  isInOtherSheet({ origin }, letter) {
    return [...this.rows.values()].some(
      ({ line, level, layer }) =>
        level === origin.level && layer !== origin.layer && this.rowAt(line).includes(letter),
    );
  }

  /** @type {(level: number, layer: number) => Row[]} */
  #rowsOf(level, layer) {
    return [...this.rows.values()].filter((row) => row.level === level && row.layer === layer);
  }

  /** @type {(row: Row) => SheetRow} */
  #sheetRow({ line, column, x }) {
    const cells = this.cellsAt(line);
    return {
      margin: cells.slice(0, column - 1 - x).join(''),
      x,
      // A blank is floor only between letters, where painting might not leave it.
      cells: cells.slice(column - 1).map((cell) => (cell === '…' || !cell.trim() ? FLOOR : cell)),
      rest: this.#lines[line - 1].slice(this.rowAt(line).length),
    };
  }
}
