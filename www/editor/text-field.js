// A field for lines of text, with line numbers, marks in place and a history. It knows no format.

import { h } from '../ui/dom.js';
import { History } from './history.js';
import { Ruler } from './ruler.js';

/** @typedef {{ line: number, column?: number }} TextPosition Counted from 1, in characters. */

/** More than a field shows. Only so many are tinted at once. */
const LINES_TINTED = 120;
/** The kinds of input that are undone together while they stay on one line. */
const TYPING = /^(insert(Composition)?Text|deleteContent)/;

/** @param {string} text */
function spotAfter(text) {
  const lines = text.split('\n');
  return { line: lines.length, column: [...lines[lines.length - 1]].length + 1 };
}

export class TextField {
  area = h('textarea', { spellcheck: false, wrap: 'off', translate: false, autocapitalize: 'off' });
  ruler = new Ruler(this.area);
  #numbers = h('pre');
  /** Both lie behind the text, and are laid out like it. */
  #tints = h('pre', { className: 'tints', ariaHidden: 'true' });
  #highlight = h('pre', { className: 'highlight', ariaHidden: 'true' });
  element = h(
    'div',
    { className: 'text-field', translate: false },
    h('div', { className: 'line-numbers', ariaHidden: 'true' }, this.#numbers),
    h('div', {}, this.#tints, this.#highlight, this.area),
  );
  /** @type {string[]} */
  lines = [];
  /** @type {((line: number) => (Node | string)[]) | undefined} */
  #tintLine;
  /** Whether the input that is under way began with all the text selected. */
  #replacesAll = false;
  #onChange;

  /**
   * @param {object} setup
   * @param {string} setup.label
   * @param {string} setup.text
   * @param {(replacesAll: boolean) => void} setup.onChange
   * @param {(pasted: string) => boolean} setup.isWhole Whether a paste takes the place of all the text.
   */
  constructor({ label, text, onChange, isWhole }) {
    const { area } = this;
    this.#onChange = onChange;
    this.history = new History(text);
    area.setAttribute('aria-label', label);
    // Or an iPhone turns `..` into an ellipsis, and rows into words.
    area.setAttribute('autocorrect', 'off');
    this.#show();
    this.caret = { line: 1 };
    area.onscroll = () => this.#followScroll();
    area.onpaste = (event) => {
      if (isWhole(event.clipboardData?.getData('text') ?? '')) area.select();
    };
    area.onbeforeinput = (event) => {
      this.#replacesAll = this.#isAllSelected;
      // From a menu or a shake. The editor takes the keys.
      if (!event.inputType.startsWith('history')) return;
      event.preventDefault();
      this.travel(event.inputType === 'historyUndo');
    };
    area.oninput = (event) => {
      const { inputType = '' } = /** @type {InputEvent} */ (event);
      const replacesAll = this.#replacesAll;
      this.#replacesAll = false;
      this.history.record(area.value, !replacesAll && TYPING.test(inputType) && inputType + this.caret.line);
      this.#numberLines();
      onChange(replacesAll);
    };
  }

  get text() {
    return this.history.present;
  }

  /** @returns {Required<TextPosition>} */
  get caret() {
    return spotAfter(this.area.value.slice(0, this.area.selectionStart));
  }

  /** @param {TextPosition} spot */
  set caret(spot) {
    const { offset } = this.#find(spot);
    this.area.setSelectionRange(offset, offset);
  }

  /**
   * Changes the text, as one step that can be undone.
   * @param {string} text
   * @param {TextPosition} [caret]
   * @param {unknown} [gesture] See `History.record`.
   */
  change(text, caret = this.caret, gesture) {
    this.#change(text, caret, gesture, false);
  }

  /** @type {(text: string, caret: TextPosition, gesture: unknown, replacesAll: boolean) => void} */
  #change(text, caret, gesture, replacesAll) {
    if (text === this.text) return;
    this.history.record(text, gesture);
    this.#show();
    this.caret = caret;
    this.#onChange(replacesAll);
  }

  /** Adds a line before another. What follows it stays where it is on the screen. @type {(line: number, text: string) => void} */
  insertLine(line, text) {
    const [lines, caret, { scrollTop }] = [[...this.lines], this.caret, this.area];
    lines.splice(line - 1, 0, text);
    this.change(lines.join('\n'), { ...caret, line: caret.line + Number(caret.line >= line) });
    this.area.scrollTop = scrollTop + this.ruler.lineHeight;
    this.#followScroll();
  }

  /** Types at the caret. @param {string} typed */
  insert(typed) {
    const [{ text }, { selectionStart, selectionEnd }] = [this, this.area];
    const before = text.slice(0, selectionStart) + typed;
    this.#change(before + text.slice(selectionEnd), spotAfter(before), undefined, this.#isAllSelected);
    this.reveal(this.caret);
  }

  /** Undoes or redoes, and leaves the caret after what changed. @param {boolean} isBack */
  travel(isBack) {
    const before = this.text;
    this.history.travel(isBack);
    const { text } = this;
    if (text === before) return;
    let [start, end] = [0, text.length];
    while (text[start] === before[start]) start++;
    while (end > start && text[end - 1] === before[before.length - text.length + end - 1]) end--;
    this.#show();
    const [first, last] = [start, end].map((offset) => spotAfter(text.slice(0, offset)));
    this.caret = last;
    // A change of many lines, such as a fill, can be seen without going to its end.
    const [top, bottom] = this.ruler.linesInSight;
    if (first.line === last.line || last.line < top || first.line > bottom) this.reveal(last);
    this.#onChange(false);
  }

  focus() {
    this.area.focus({ preventScroll: true });
    this.#followScroll();
  }

  /** @param {(line: number) => (Node | string)[]} tintLine Gives a line's text, or the start of it, in spans. */
  tint(tintLine) {
    this.#tintLine = tintLine;
    this.#followScroll();
  }

  /**
   * Marks places, the first on each line, and leaves the caret where it is.
   * @param {TextPosition | undefined} fault
   * @param {TextPosition[]} warnings
   */
  mark(fault, warnings) {
    this.area.setAttribute('aria-invalid', String(Boolean(fault)));
    const spots = [fault ?? [], warnings].flat().sort((a, b) => a.line - b.line);
    let done = 0;
    this.#highlight.replaceChildren();
    for (const spot of spots) {
      if (spot.line <= done) continue;
      const characters = [...(this.lines[spot.line - 1] ?? '')];
      const index = (spot.column ?? 1) - 1;
      const parts = [characters.slice(0, index).join(''), h('mark', {}, characters[index] ?? ' ')];
      const className = spot === fault ? 'fault' : 'warning';
      this.#highlight.append('\n'.repeat(spot.line - done - 1), h('span', { className }, ...parts));
      done = spot.line;
    }
  }

  /** Puts the caret at a place, in sight. @param {TextPosition} spot */
  goTo(spot) {
    this.caret = spot;
    this.focus();
    this.reveal(spot);
  }

  /** Browsers do not scroll to a caret that a script has moved. @param {TextPosition} spot */
  reveal(spot) {
    const [{ area }, height] = [this, this.ruler.lineHeight];
    const [left, top] = [this.ruler.widthsOf([this.#find(spot).before])[0], (spot.line - 1) * height];
    /** @type {(place: number, scrolled: number, room: number) => number} */
    const scroll = (place, scrolled, room) =>
      place < scrolled || place + 2 * height > scrolled + room ? place - room / 2 : scrolled;
    area.scrollTo(
      scroll(left, area.scrollLeft, area.clientWidth),
      scroll(top, area.scrollTop, area.clientHeight),
    );
    this.#followScroll();
  }

  /** Puts a line at the top. @param {number} line */
  scrollToLine(line) {
    this.area.scrollTo(0, (line - 1) * this.ruler.lineHeight);
    this.#followScroll();
  }

  /**
   * The place under a pointer, which may be beyond the end of its line or of the text.
   * @param {MouseEvent} pointer
   * @returns {Required<TextPosition>}
   */
  spotAt(pointer) {
    const line = this.ruler.lineAt(pointer);
    return { line, column: this.ruler.columnAt(pointer, this.lines[line - 1] ?? '') };
  }

  /** A selection by hand may leave out the blanks at either end. */
  get #isAllSelected() {
    const { value, selectionStart, selectionEnd } = this.area;
    return value.trim() !== '' && value.slice(selectionStart, selectionEnd).trim() === value.trim();
  }

  /** @param {TextPosition} spot */
  #find({ line, column = 1 }) {
    const before = [...(this.lines[line - 1] ?? '')].slice(0, column - 1).join('');
    return { offset: [...this.lines.slice(0, line - 1), before].join('\n').length, before };
  }

  #show() {
    const { area } = this;
    const { scrollLeft, scrollTop } = area;
    area.value = this.text;
    area.scrollTo(scrollLeft, scrollTop);
    this.#numberLines();
  }

  #numberLines() {
    const { length } = this.lines;
    this.lines = this.text.split('\n');
    if (this.lines.length !== length)
      this.#numbers.textContent = this.lines.map((_, index) => index + 1).join('\n');
  }

  #followScroll() {
    const [{ scrollLeft, scrollTop }, tintLine] = [this.area, this.#tintLine];
    this.#numbers.style.translate = `0 ${-scrollTop}px`;
    for (const { style } of [this.#tints, this.#highlight])
      style.translate = `${-scrollLeft}px ${-scrollTop}px`;
    if (!tintLine) return;
    const first = Math.max(0, Math.floor(scrollTop / this.ruler.lineHeight) - 1);
    this.#tints.replaceChildren(
      '\n'.repeat(first),
      ...this.lines
        .slice(first, first + LINES_TINTED)
        .flatMap((_, index) => [...tintLine(first + index + 1), '\n']),
    );
  }
}
