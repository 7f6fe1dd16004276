// Framed words that go by themselves: the name of a place, or what someone says.

import { catalogue } from '../catalogue.js';
import { h } from './dom.js';

/** @import { Place } from '../modes/mode.js' */

export class Banner {
  place = h('div', { className: 'banner', ariaLive: 'polite' });
  speech = h('div', { className: 'speech', ariaLive: 'polite' });
  #shownPlace = '';

  /** @param {Place | undefined} place Shown only when it changes. */
  showPlace(place) {
    const lines = Object.values(place ?? {});
    if (String(lines) === this.#shownPlace) return;
    this.#shownPlace = String(lines);
    if (!place || !lines.some(Boolean)) return;
    const { above, name, below = '', shape, risk } = place;
    this.#show(this.place, risk ? 'is-long' : '', [
      h('small', {}, above),
      h('b', {}, name),
      h('small', {}, below),
      ...(shape ? [h('span', {}, shape)] : []),
      ...(risk ? [h('span', { className: 'enemy' }, risk)] : []),
    ]);
  }

  /** @param {{ speaker: string, line: string }} speech */
  showSpeech({ speaker, line }) {
    // It is said once, and as a fight begins.
    const isIncident = catalogue().incidents.some(({ text }) => text.effect === line);
    this.#show(this.speech, isIncident ? 'incident is-long' : '', [
      h('small', {}, isIncident ? `${speaker}: ` : speaker),
      h('b', {}, line),
    ]);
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
   * @param {string} className
   * @param {HTMLElement[]} parts
   */
  #show(region, className, parts) {
    this.#hide();
    region.append(h('p', { className, onanimationend: () => this.#hide() }, ...parts));
  }
}
