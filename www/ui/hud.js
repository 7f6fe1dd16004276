// What is shown around the view during play: the status bar, the prompt and messages.

import { h, ornament, setText } from './dom.js';
import { describeEvent, describePrompt } from './wording.js';

/** @import { News } from '../types.js' */

const MOST_MESSAGES = 3;

/** @type {(name: string, label: string, ...values: Node[]) => HTMLElement} */
const stat = (name, label, ...values) =>
  h('div', { className: name }, h('dt', {}, label), h('dd', {}, ...values));

export class Hud {
  #fullHearts = ornament('full');
  #emptyHearts = ornament('empty');
  #health = h('span');
  #treasure = h('span');
  #depth = h('span');
  #seed = h('bdi', { translate: false });
  #prompt = h('span');
  #messages = h('div', { className: 'messages', role: 'log' });

  element = h(
    'div',
    { className: 'hud' },
    this.#messages,
    h('p', { className: 'prompt', ariaLive: 'polite' }, h('kbd', {}, 'F'), this.#prompt),
    h(
      'dl',
      { className: 'status' },
      stat('health', 'Health', this.#fullHearts, this.#emptyHearts, this.#health),
      stat('treasure', 'Treasure', this.#treasure),
      stat('depth', 'Depth', this.#depth),
      stat('seed', 'Seed', this.#seed),
    ),
  );

  /** @param {string} seed */
  beginRun(seed) {
    setText(this.#seed, seed);
    this.#messages.replaceChildren();
    this.#say('Find the exit ◊. Esc shows the keys.');
  }

  /** @param {News} news */
  update({ status, events }) {
    setText(this.#fullHearts, '♥'.repeat(status.hp));
    setText(this.#emptyHearts, '·'.repeat(status.maxHp - status.hp));
    setText(this.#health, ` ${status.hp}/${status.maxHp}`);
    setText(this.#treasure, String(status.score));
    setText(this.#depth, String(status.level));
    setText(this.#prompt, describePrompt(status));
    for (const message of events.map(describeEvent)) {
      if (message) this.#say(message);
    }
  }

  /** @param {string} message It fades by a CSS animation, which stops while the game is paused. */
  #say(message) {
    const line = h('p', { onanimationend: () => line.remove() }, message);
    this.#messages.append(line);
    if (this.#messages.childElementCount > MOST_MESSAGES) this.#messages.firstElementChild?.remove();
  }
}
