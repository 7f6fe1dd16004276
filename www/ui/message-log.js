// The HUD's latest messages. They fade by a CSS animation, which stops while the game is paused.

import { h } from './dom.js';

const [MOST_MESSAGES, MOST_NARRATION] = [3, 2];

export class MessageLog {
  element = h('div', { className: 'messages', role: 'log' });

  /** @param {string | Text} message */
  say(message) {
    this.#add(message, 'message', MOST_MESSAGES);
  }

  /** For screen readers alone, as the picture shows it. @param {string} message */
  narrate(message) {
    this.#add(message, 'narration', MOST_NARRATION);
  }

  clear() {
    this.element.replaceChildren();
  }

  /**
   * @param {string | Text} message
   * @param {string} className
   * @param {number} most Of that class.
   */
  #add(message, className, most) {
    const earlier = [...this.element.getElementsByClassName(className)];
    const replaced = earlier.at(-1)?.textContent === message ? earlier.at(-1) : earlier.at(-most);
    replaced?.remove();
    const line = h('p', { className, onanimationend: () => line.remove() }, message);
    this.element.append(line);
  }
}
