// What each tool that draws makes of a sheet, as a drag goes on.

import { boxBetween, cellsOfBox, cellsOfLine, cellsOfRegion, isOnEdge } from './shapes.js';
import { FLOOR, isSingle } from './sheet.js';

/** @import { Cell } from './shapes.js' */
/** @import { Sheet } from './sheet.js' */

/** @typedef {(sheet: Sheet, start: Cell, letter: string) => (end: Cell) => Sheet} Drawing */
/** @typedef {keyof typeof DRAWINGS} DrawingTool */

/** @type {(sheet: Sheet, cells: Cell[], letter: string) => Sheet} */
const paint = (sheet, cells, letter) => sheet.painted(cells.map(({ x, y }) => ({ x, y, letter })));

/** The start and the exit stand on floor, and `☠️` is `☠`. @param {string | undefined} letter */
const kindOf = (letter) => (isSingle(letter) ? FLOOR : letter?.replace(/[\ufe0e\ufe0f]/g, ''));

/** @satisfies {Record<string, Drawing>} */
const DRAWINGS = {
  brush(sheet, start, letter) {
    let [drawn, last] = [sheet, start];
    return (end) => {
      // A quick hand passes over cells between two events.
      [drawn, last] = [paint(drawn, cellsOfLine(last, end), letter), end];
      return drawn;
    };
  },

  line: (sheet, start, letter) => (end) => paint(sheet, cellsOfLine(start, sheet.nearest(end)), letter),

  rectangle: (sheet, start, letter) => (end) => {
    const box = boxBetween(start, sheet.nearest(end));
    // A room that is drawn beyond the grid would otherwise be solid.
    const cells = cellsOfBox(box).filter((cell) => isOnEdge(box, cell) || !sheet.at(cell));
    return sheet.painted(cells.map((cell) => ({ ...cell, letter: isOnEdge(box, cell) ? letter : FLOOR })));
  },

  block: (sheet, start, letter) => (end) =>
    paint(sheet, cellsOfBox(boxBetween(start, sheet.nearest(end))), letter),

  fill(sheet, start, letter) {
    const kind = kindOf(sheet.at(start));
    const cells = kind ? cellsOfRegion(start, (cell) => kindOf(sheet.at(cell)) === kind) : [];
    const filled = paint(sheet, cells, letter);
    return () => filled;
  },
};

/** @type {Drawing} */
function moveSingle(sheet, _, letter) {
  const without = sheet.emptied(sheet.cellsOf(letter));
  let moved = sheet;
  return (end) => {
    const cell = sheet.nearest(end);
    if (!isSingle(without.at(cell))) moved = paint(without, [cell], letter);
    return moved;
  };
}

/** With the start or the exit, any tool just moves it. @type {(tool: DrawingTool, ...start: Parameters<Drawing>) => ReturnType<Drawing>} */
export const beginDrawing = (tool, sheet, start, letter) =>
  (isSingle(letter) ? moveSingle : DRAWINGS[tool])(sheet, start, letter);
