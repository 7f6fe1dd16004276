// The figures along the foot of the view.

import { h, ornament, setText } from './dom.js';
import { clock } from './wording.js';

/** @import { Status } from '../types.js' */

/**
 * A figure's class, its label, and how to read it: its text, and a gauge of a symbol, how many
 * are lit and how many there are. One that reads as nothing is hidden.
 * @typedef {[string, string, (status: Status) => string | number | false | undefined, ((status: Status) => [string, number, number])?]} Figure
 */

/** @type {Figure[]} */
const DESCENT = [
  ['health', 'Health', ({ hp, maxHp }) => `${hp}/${maxHp}`, ({ hp, maxHp }) => ['♥', hp, maxHp]],
  ['treasure', 'Treasure', ({ score }) => score],
  ['player embers', 'Embers', ({ descent }) => descent?.embers],
  ['dash', 'Dash', ({ descent }) => (descent?.canDash ? 'ready' : '·····')],
  ['treasure key', 'Key', ({ descent }) => descent?.hasKey && 'held'],
  ['ward', 'Ward', ({ descent }) => descent?.warded && 'up'],
  ['depth', 'Depth', ({ level }) => level],
];

/** @type {Record<string, Figure[]>} */
const FIGURES = {
  descent: DESCENT,
  hunt: [
    ['treasure', 'Gold', ({ score }) => score],
    ['left', 'Left', ({ hunt }) => `${hunt?.goldLeft}, worth ${hunt?.worth} each`],
    ['time', 'Time', ({ seconds }) => clock(seconds)],
    ['enemy dread', 'Dread', ({ hunt }) => hunt?.dread, ({ hunt }) => ['!', hunt?.dread ?? 0, 5]],
  ],
  map: [],
};

export class StatusBar {
  element = h('dl', { className: 'status' });
  /** @type {((status: Status) => void)[]} */
  #updaters = [];

  /**
   * @param {string} mode
   * @param {string} name
   */
  beginRun(mode, name) {
    const label = h('dt', {}, mode === 'map' ? 'Map' : 'Seed');
    const last = h('div', { className: 'seed' }, label, h('dd', {}, h('bdi', { translate: false }, name)));
    this.element.replaceChildren(last);
    this.#updaters = FIGURES[mode].map(([className, label, read, gauge]) => {
      const [lit, unlit, text] = [ornament('full'), ornament('empty'), h('span')];
      const figure = h('div', { className }, h('dt', {}, label), h('dd', {}, lit, unlit, text));
      last.before(figure);
      return (status) => {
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
