// Painting on the text: turns each drag into one change of one grid, and holds the selection.

import { h } from '../ui/dom.js';
import { Drags } from './drags.js';
import { beginDrawing } from './drawing.js';
import { Selection } from './selection.js';
import { boxBetween, isInBox } from './shapes.js';
import { FLOOR, isSingle } from './sheet.js';
import { Toolbox } from './toolbox.js';

/** @import { TextField } from '../editor/text-field.js' */
/** @import { Drag } from './drags.js' */
/** @import { DrawingTool } from './drawing.js' */
/** @import { Grids } from './grid.js' */
/** @import { Legend } from './legend.js' */
/** @import { Cell } from './shapes.js' */
/** @import { Sheet } from './sheet.js' */

/**
 * @typedef {object} Parts
 * @property {TextField} field
 * @property {Pick<Legend, 'brush' | 'tint'>} legend
 * @property {() => Grids} getGrids Of the text as it stands.
 * @property {(pointer: PointerEvent) => boolean} onPress Of a grid. Returns whether it has put the press to another use.
 * @property {(message: string) => void} report
 */

/** @typedef {(end: Cell, isCopy: boolean) => { sheet: Sheet, selection?: Selection }} Gesture What a drag has made so far. */

/** @type {Drag} */
const IDLE_DRAG = { move() {}, cancel() {} };

export class Painter {
  toolbox = new Toolbox({
    clearSelection: () => this.#clearSelection(),
    dropSelection: () => this.#select(undefined),
  });
  /** @type {Selection | undefined} */
  #selection;
  #drags;
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#drags = new Drags(parts.field, (pointer) => this.#begin(pointer));
  }

  get isOn() {
    return this.#drags.isOn;
  }

  set isOn(isOn) {
    this.#drags.isOn = isOn;
    this.#select(undefined);
  }

  /** A change by any other means, such as Undo, drops the selection. */
  followText() {
    if (this.#selection?.sheet.text !== this.#parts.field.text) this.#selection = undefined;
    this.#select(this.#selection);
  }

  /** Returns whether it had a use for the key. @param {string} key */
  useKey(key) {
    if (key === 'Escape' && this.#drags.cancel()) return true;
    if (!this.#selection) return false;
    if (key === 'Escape') this.#select(undefined);
    else if (key === 'Delete' || key === 'Backspace') this.#clearSelection();
    else return false;
    return true;
  }

  /** @type {(press: PointerEvent) => Drag | undefined} */
  #begin(press) {
    const { field, getGrids, onPress } = this.#parts;
    const [grids, selection] = [getGrids(), this.#selection];
    const sheet = grids.sheetAt(field.ruler.lineAt(press));
    if (!sheet) return undefined;
    // By the text as it was, or a preview with wide letters would move the cells under the pointer.
    const cellAt = (/** @type {PointerEvent} */ pointer) =>
      grids.cellAt(sheet, field.ruler.lineAt(pointer), (text) => field.ruler.columnAt(pointer, text));
    const start = cellAt(press);
    const held = selection && isOnSheet(selection, sheet.origin) && isInBox(selection.box, start);
    if (!held && !sheet.isWithinReach(start)) return undefined;
    if (onPress(press)) return IDLE_DRAG;
    const { tool } = this.toolbox;
    if (tool === 'select')
      return this.#dragOf(
        held ? moving(selection, start) : selecting(sheet, start, Boolean(selection)),
        cellAt,
      );
    const gesture = this.#drawing(tool, sheet, start, press);
    return gesture ? this.#dragOf(gesture, cellAt) : IDLE_DRAG;
  }

  /** @type {(tool: DrawingTool, sheet: Sheet, start: Cell, press: PointerEvent) => Gesture | undefined} */
  #drawing(tool, sheet, start, press) {
    const { legend, getGrids, report } = this.#parts;
    const letter = press.button === 2 ? FLOOR : legend.brush;
    if (isSingle(letter) && getGrids().isInOtherSheet(sheet, letter))
      return void report(`This level has its ${letter} in another grid. Move it there.`);
    const draw = beginDrawing(tool, sheet, start, letter);
    return (end) => ({ sheet: draw(end) });
  }

  /** @type {(gesture: Gesture, cellAt: (pointer: PointerEvent) => Cell) => Drag} */
  #dragOf(gesture, cellAt) {
    const { field } = this.#parts;
    const [{ text, caret }, before] = [field, this.#selection];
    let shown = '';
    return {
      move: (pointer) => {
        const end = cellAt(pointer);
        const isCopy = this.toolbox.isCopying || pointer.altKey || pointer.ctrlKey || pointer.metaKey;
        const state = [end.x, end.y, isCopy].join();
        if (state === shown) return;
        shown = state;
        const { sheet, selection } = gesture(end, isCopy);
        this.#show(sheet.text, selection, sheet.spotOf(end), gesture);
      },
      cancel: () => this.#show(text, before, caret, gesture),
    };
  }

  #clearSelection() {
    const cleared = this.#selection?.cleared();
    if (cleared) this.#show(cleared.sheet.text, cleared);
  }

  /** @type {(text: string, selection?: Selection, caret?: TextField['caret'], gesture?: Gesture) => void} */
  #show(text, selection, caret, gesture) {
    const { field } = this.#parts;
    this.#selection = selection;
    if (text === field.text) this.#select(selection);
    else field.change(text, caret, gesture);
  }

  /** @param {Selection | undefined} selection */
  #select(selection) {
    this.#selection = selection;
    this.toolbox.followSelection(Boolean(selection));
    this.#parts.field.tint((line) => this.#tint(line));
  }

  /** The selection is drawn with the tints, which are laid out like the text whatever its letters. @param {number} line */
  #tint(line) {
    const { legend, getGrids } = this.#parts;
    const [cells, row, selection] = [getGrids().cellsAt(line), getGrids().rows.get(line), this.#selection];
    if (!row || !selection || !isOnSheet(selection, row)) return legend.tint(cells);
    const { left, top, right, bottom } = selection.box;
    if (row.y < top || row.y > bottom) return legend.tint(cells);
    const [from, to] = [left, right + 1].map((x) => row.column - 1 + x - row.x);
    while (cells.length < to) cells.push(' ');
    const selected = h('span', { className: 'selected' }, ...legend.tint(cells.slice(from, to)));
    selected.classList.toggle('is-first', row.y === top);
    selected.classList.toggle('is-last', row.y === bottom);
    return [...legend.tint(cells.slice(0, from)), selected, ...legend.tint(cells.slice(to))];
  }
}

/** @type {(selection: Selection, place: { level: number, layer: number }) => boolean} */
const isOnSheet = ({ sheet: { origin } }, { level, layer }) =>
  origin.level === level && origin.layer === layer;

/** A tap drops a selection, which a finger has no Esc for. @type {(sheet: Sheet, start: Cell, hasSelection: boolean) => Gesture} */
function selecting(sheet, start, hasSelection) {
  let isDropping = hasSelection;
  return (end) => {
    isDropping &&= end.x === start.x && end.y === start.y;
    const box = boxBetween(sheet.nearest(start, sheet.corner), sheet.nearest(end, sheet.corner));
    return { sheet, selection: isDropping ? undefined : new Selection(sheet, box) };
  };
}

/** @type {(selection: Selection, start: Cell) => Gesture} */
function moving(selection, start) {
  let moved = selection;
  return (end, isCopy) => {
    moved = selection.moved(end.x - start.x, end.y - start.y, isCopy) ?? moved;
    return { sheet: moved.sheet, selection: moved };
  };
}
