// Framed words that go by themselves: the name of a place, or what someone says.

import { h } from './dom.js';

export class Banner {
  place = h('div', { className: 'banner', ariaLive: 'polite' });
  speech = h('div', { className: 'speech', ariaLive: 'polite' });
  #shownPlace = '';

  /** @param {string[] | undefined} lines Above the name, the name, and below it. Shown only when they change. */
  showPlace(lines) {
    if (String(lines) === this.#shownPlace) return;
    this.#shownPlace = String(lines);
    if (!lines?.some(Boolean)) return;
    const [above, name, below] = lines;
    this.#show(this.place, h('small', {}, above), h('b', {}, name), h('small', {}, below));
  }

  /** @param {{ speaker: string, line: string }} speech */
  showSpeech({ speaker, line }) {
    this.#show(this.speech, h('small', {}, speaker), h('b', {}, line));
  }

  clear() {
    this.#shownPlace = '';
    this.#hide();
  }

  #hide() {
    this.place.replaceChildren();
    this.speech.replaceChildren();
  }

  /**
   * @param {HTMLElement} region
   * @param {HTMLElement[]} parts
   */
  #show(region, ...parts) {
    this.#hide();
    region.append(h('p', { onanimationend: () => this.#hide() }, ...parts));
  }
}
