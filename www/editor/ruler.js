// Converts between places in a field's text and places on the screen. Widths are measured, since a letter from
// another font has a width of its own, and an emoji may be several characters.

import { h } from '../ui/dom.js';

/** Pixels round the text, as in text-field.css. */
export const PADDING = 4;

export class Ruler {
  #area;

  /** @param {HTMLTextAreaElement} area */
  constructor(area) {
    this.#area = area;
  }

  get lineHeight() {
    return parseFloat(getComputedStyle(this.#area).lineHeight) || 1;
  }

  /** The first and the last, even if only in part. */
  get linesInSight() {
    const [{ scrollTop, clientHeight }, { lineHeight }] = [this.#area, this];
    return [scrollTop, scrollTop + clientHeight].map((y) => Math.floor(y / lineHeight) + 1);
  }

  /** The line under a pointer, which may be beyond either end of the text. @param {MouseEvent} pointer */
  lineAt(pointer) {
    return Math.floor(this.#inText(pointer).y / this.lineHeight) + 1;
  }

  /** The column of a line's text under a pointer, which may be beyond its end. @type {(pointer: MouseEvent, text: string) => number} */
  columnAt(pointer, text) {
    const { x, scale } = this.#inText(pointer);
    if (x < 0) return 0;
    const [characters, range] = [[...text], new Range()];
    return this.#measure([text, ' '], ([span, blank]) => {
      let end = 0;
      range.selectNodeContents(span);
      const index = characters.findIndex((character) => {
        range.setEnd(/** @type {Node} */ (span.firstChild), (end += character.length));
        return range.getBoundingClientRect().width > x * scale;
      });
      const blanks = Math.floor(Math.max(0, x - span.offsetWidth) / (blank.offsetWidth || 1));
      return 1 + (index < 0 ? characters.length + blanks : index);
    });
  }

  /** In one layout, however many there are. @param {string[]} texts */
  widthsOf(texts) {
    return this.#measure(texts, (spans) => spans.map((span) => span.offsetWidth));
  }

  /** Pixels from the text's first corner. @param {MouseEvent} pointer */
  #inText({ clientX, clientY }) {
    const area = this.#area;
    const { left, top, width } = area.getBoundingClientRect();
    // The page may have scaled the game.
    const scale = width / area.offsetWidth;
    return {
      x: (clientX - left) / scale + area.scrollLeft - PADDING,
      y: (clientY - top) / scale + area.scrollTop - PADDING,
      scale,
    };
  }

  /**
   * @template T
   * @param {string[]} texts
   * @param {(spans: HTMLElement[]) => T} read
   */
  #measure(texts, read) {
    const spans = texts.map((text) => h('span', {}, text));
    const layer = h('pre', { className: 'tints' }, ...spans.flatMap((span) => [span, '\n']));
    this.#area.before(layer);
    const measure = read(spans);
    layer.remove();
    return measure;
  }
}
