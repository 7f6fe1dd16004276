// A selected box of a sheet. It keeps what it has been moved over, so that moving it on leaves no hole.

import { cellsOfBox, clamp } from './shapes.js';
import { FLOOR, isSingle } from './sheet.js';

/** @import { Box } from './shapes.js' */
/** @import { Mark, Sheet } from './sheet.js' */

/** @typedef {{ marks: Mark[], under: Sheet }} Contents What is selected, and the sheet without it. */

export class Selection {
  #contents;

  /**
   * @param {Sheet} sheet As it is shown.
   * @param {Box} box
   * @param {Contents} [contents] Once it has been moved.
   */
  constructor(sheet, box, contents) {
    this.sheet = sheet;
    this.box = box;
    this.#contents = contents;
  }

  /**
   * Moves it as far as the sheet allows. Gives nothing if the start would land on the exit, or the exit on the start.
   * @param {number} across
   * @param {number} down
   * @param {boolean} isCopy A copy has floor in place of those two.
   * @returns {Selection | undefined}
   */
  moved(across, down, isCopy) {
    const [{ left, top, right, bottom }, { last }] = [this.box, this.sheet.origin];
    const [dx, dy] = [clamp(across, -left, last.x - right), clamp(down, -top, last.y - bottom)];
    if (dx === 0 && dy === 0) return this;
    const contents = (this.#contents ??= this.#lift());
    const under = isCopy ? this.sheet : contents.under;
    const marks = contents.marks.map(({ x, y, letter }) => ({
      x: x + dx,
      y: y + dy,
      letter: isCopy && isSingle(letter) ? FLOOR : letter,
    }));
    if (marks.some((mark) => isSingle(mark.letter) && isSingle(under.at(mark)))) return undefined;
    const box = { left: left + dx, top: top + dy, right: right + dx, bottom: bottom + dy };
    return new Selection(under.painted(marks), box, { marks, under });
  }

  cleared() {
    const marks = this.#marks().map(({ x, y }) => ({ x, y, letter: FLOOR }));
    return new Selection(this.sheet.painted(marks), this.box);
  }

  /** @returns {Contents} */
  #lift() {
    const marks = this.#marks();
    return { marks, under: this.sheet.emptied(marks) };
  }

  /** The box may reach beyond a short row. */
  #marks() {
    return cellsOfBox(this.box).flatMap(({ x, y }) => {
      const letter = this.sheet.at({ x, y });
      return letter ? { x, y, letter } : [];
    });
  }
}
