// The figures along the foot of the view.

import { h, decorative, setText } from './dom.js';

/** @import { Mode } from '../modes/mode.js' */
/** @import { Status } from '../core/voidwalker.js' */

export class StatusBar {
  element = h('dl', { className: 'status' });
  /** @type {((status: Status) => void)[]} */
  #updaters = [];

  /**
   * @param {Mode} mode
   * @param {string} name
   */
  beginRun(mode, name) {
    const label = h('dt', {}, mode.runLabel);
    const last = h('div', { className: 'seed' }, label, h('dd', {}, h('bdi', { translate: false }, name)));
    this.element.replaceChildren(last);
    this.#updaters = mode.figures.map(({ className, label, read, gauge }) => {
      const [lit, unlit, text] = [decorative('full'), decorative('empty'), h('span')];
      const term = h('dt');
      const figure = h('div', { className }, term, h('dd', {}, lit, unlit, text));
      last.before(figure);
      return (status) => {
        setText(term, typeof label === 'string' ? label : label(status));
        const value = read(status);
        if (figure.hidden !== (value === false)) figure.hidden = value === false;
        setText(text, gauge ? ` ${value}` : String(value));
        if (!gauge) return;
        const [symbol, count, most] = gauge(status);
        setText(lit, symbol.repeat(count));
        setText(unlit, '·'.repeat(most - count));
      };
    });
  }

  /** @param {Status} status */
  update(status) {
    for (const update of this.#updaters) update(status);
  }
}
