// A page of what an author has someone say. It stays for as long as the rules show it.

import { h, setText } from './dom.js';

/** @import { Page } from '../core/voidwalker.js' */

export class DialogueBox {
  #speaker = h('bdi');
  #text = h('span', { dir: 'auto' });
  #count = h('span');
  element;

  /** @param {HTMLElement} hint Says how to go on. */
  constructor(hint) {
    const words = h('p', { ariaLive: 'polite', ariaAtomic: 'true' }, this.#speaker, this.#text);
    this.element = h('div', { className: 'dialogue' }, words, h('footer', {}, this.#count, hint));
  }

  /** @param {Page | null | undefined} page */
  show(page) {
    setText(this.#speaker, page?.speaker ?? '');
    setText(this.#text, page?.text ?? '');
    setText(this.#count, page && page.pages > 1 ? `${page.page}/${page.pages}` : '');
    this.element.classList.toggle('is-blank', !page);
  }
}
