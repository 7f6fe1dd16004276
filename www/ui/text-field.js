// A field for lines of text, with line numbers and a fault marked in place. It knows no format.

import { h } from './dom.js';

/** @typedef {{ line: number, column?: number }} Spot Counted from 1, in characters. */

export class TextField {
  #area = h('textarea', { spellcheck: false, wrap: 'off', translate: false, autocapitalize: 'off' });
  #numbers = h('pre');
  /** Behind the text, and laid out like it. */
  #highlight = h('pre', { className: 'highlight', ariaHidden: 'true' });
  #lineCount = 0;
  element = h(
    'div',
    { className: 'text-field', translate: false },
    h('div', { className: 'line-numbers', ariaHidden: 'true' }, this.#numbers),
    h('div', {}, this.#highlight, this.#area),
  );

  /**
   * @param {object} setup
   * @param {string} setup.label
   * @param {() => void} setup.onInput
   * @param {(pasted: string) => boolean} setup.isWhole Whether a paste takes the place of all the text.
   */
  constructor({ label, onInput, isWhole }) {
    const area = this.#area;
    area.setAttribute('aria-label', label);
    area.onscroll = () => this.#followScroll();
    area.onpaste = (event) => {
      if (isWhole(event.clipboardData?.getData('text') ?? '')) area.select();
    };
    area.oninput = () => {
      this.#numberLines();
      onInput();
    };
  }

  get text() {
    return this.#area.value;
  }

  set text(text) {
    this.#area.value = text;
    this.#area.setSelectionRange(0, 0);
    this.#numberLines();
  }

  focus() {
    this.#area.focus({ preventScroll: true });
    this.#followScroll();
  }

  /**
   * Marks a place, and leaves the caret where it is.
   * @param {Spot | undefined} spot
   */
  mark(spot) {
    this.#area.setAttribute('aria-invalid', String(Boolean(spot)));
    if (!spot) return this.#highlight.replaceChildren();
    const { before, character } = this.#find(spot);
    const line = h('span', {}, before, h('mark', {}, character ?? ' '));
    this.#highlight.replaceChildren('\n'.repeat(spot.line - 1), line);
  }

  /**
   * Puts the caret at a place, in the middle of the field.
   * @param {Spot} spot
   */
  goTo(spot) {
    const [area, { offset, before }] = [this.#area, this.#find(spot)];
    area.setSelectionRange(offset, offset);
    this.focus();
    // Browsers do not scroll to a caret that a script has moved.
    const caret = h('span');
    const ruler = h('pre', { className: 'highlight' }, '\n'.repeat(spot.line - 1) + before, caret, ' ');
    area.before(ruler);
    const isFarRight = caret.offsetLeft > area.clientWidth * 0.9;
    area.scrollTo(
      isFarRight ? caret.offsetLeft - area.clientWidth / 2 : 0,
      caret.offsetTop - area.clientHeight / 2,
    );
    ruler.remove();
  }

  /** @param {Spot} spot */
  #find({ line, column = 1 }) {
    const lines = this.text.split('\n', line);
    const characters = [...(lines.pop() ?? '')];
    const before = characters.slice(0, column - 1).join('');
    return { offset: [...lines, before].join('\n').length, before, character: characters.at(column - 1) };
  }

  #numberLines() {
    const { length } = this.text.split('\n');
    if (length !== this.#lineCount)
      this.#numbers.textContent = Array.from({ length }, (_, index) => index + 1).join('\n');
    this.#lineCount = length;
  }

  #followScroll() {
    const { scrollLeft, scrollTop } = this.#area;
    this.#numbers.style.translate = `0 ${-scrollTop}px`;
    this.#highlight.style.translate = `${-scrollLeft}px ${-scrollTop}px`;
  }
}
