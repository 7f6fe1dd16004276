// The sign that the player stands before: its text for a screen reader, or for all where the picture cannot show it, and its link.

import { h, setText } from './dom.js';

/** @import { Sign } from '../core/voidwalker.js' */

export class SignCard {
  #text = h('span', { dir: 'auto' });
  #host = h('b');
  #path = new Text();
  #address = h('span', { translate: false }, this.#host, this.#path);
  #link = h(
    'a',
    { target: '_blank', rel: 'noopener noreferrer' },
    h('kbd', {}, 'Enter'),
    ' Open ',
    this.#address,
  );
  element = h('p', { className: 'sign-card', ariaLive: 'polite' }, this.#text);

  /** @param {Sign | null | undefined} sign */
  show(sign) {
    const link = this.#link;
    setText(this.#text, sign?.text ?? '');
    if (sign?.link) link.href = sign.link;
    else link.removeAttribute('href');
    // As the browser reads it, so that no look-alike letter hides where it leads.
    setText(this.#host, link.host);
    setText(this.#path, link.pathname.replace(/^\/$/, '') + link.search + link.hash);
    if (!link.host) link.remove();
    else if (!link.parentNode) this.element.append(link);
    this.element.classList.toggle('is-blank', !link.host && sign?.isPictured !== false);
  }

  /** For the visitor's key. @returns Whether there was a link to open. */
  openLink() {
    if (this.#link.host) this.#link.click();
    return Boolean(this.#link.host);
  }
}
