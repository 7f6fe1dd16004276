// The card of what the player stands before: a ware, or an exit.

import { h, setText } from './dom.js';

/** @import { Offer } from '../modes/mode.js' */

export class OfferCard {
  #name = h('b');
  #effect = new Text();
  #warning = h('span', { className: 'enemy' });
  #price = h('span');

  /** @param {string} className */
  constructor(className) {
    const words = h('span', {}, this.#effect, this.#warning);
    this.element = h('p', { className, ariaLive: 'polite' }, this.#name, words, this.#price);
  }

  /** @param {Offer | undefined} offer */
  show(offer) {
    setText(this.#name, offer?.name ?? '');
    setText(this.#effect, offer?.effect ?? '');
    setText(this.#warning, offer?.warning ? ` ${offer.warning}` : '');
    setText(this.#price, offer?.price ?? '');
    this.#price.className = offer?.canPay ? 'treasure' : 'enemy';
    this.element.classList.toggle('is-blank', !offer);
  }
}
