// Large words over the view, which fade by themselves: the name of a place, or what someone says.

import { h } from './dom.js';

export class Banner {
  element = h('div', { className: 'banner', ariaLive: 'polite' });
  #place = '';

  /** @param {string[] | undefined} lines Above the name, the name, and below it. Shown only when they change. */
  showPlace(lines) {
    if (String(lines) === this.#place) return;
    this.#place = String(lines);
    if (lines?.some(Boolean)) this.#show('place', lines);
  }

  /** @param {{ speaker: string, line: string }} speech */
  showSpeech({ speaker, line }) {
    this.#show('speech', [speaker, line]);
  }

  clear() {
    this.#place = '';
    this.element.replaceChildren();
  }

  /**
   * @param {'place' | 'speech'} kind
   * @param {string[]} lines
   */
  #show(kind, [above, words, below = '']) {
    const parts = [h('small', {}, above), h('b', {}, words), h('small', {}, below)];
    this.element.replaceChildren(
      h('p', { className: kind, onanimationend: () => this.element.replaceChildren() }, ...parts),
    );
  }
}
