// The moving figures on one page of the journal.

import { catalogue } from '../catalogue.js';
import { PortraitPainter } from '../core/voidwalker.js';
import { decorative, h } from '../ui/dom.js';
import { assignLayer } from '../ui/screen.js';

const BEAT_MS = 1000 / 6;

/** It draws only those in view, and frees all that it holds once they have left the document. */
export class Portraits {
  /** Each one's HTML is kept by beat. @type {Map<Element, { subject: string, beats: string[], shown?: string }>} */
  #portraits = new Map();
  /** @type {Set<Element>} */
  #inView = new Set();
  #painter = new PortraitPainter();
  #beat = 0;
  #isStill;
  #timer = setInterval(() => this.#advance(), BEAT_MS);
  #observer = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      if (isIntersecting) this.#inView.add(target);
      else this.#inView.delete(target);
    }
    this.#draw();
  });

  /** @param {() => boolean} isStill */
  constructor(isStill) {
    this.#isStill = isStill;
  }

  /** @param {string} subject A kind of creature, or a relic's name. */
  of(subject) {
    const element = decorative('portrait');
    const [layer, [columns, rows]] = [h('span'), catalogue().portrait];
    element.style.setProperty('--columns', String(columns));
    element.style.setProperty('--rows', String(rows));
    element.append(layer);
    this.#portraits.set(element, { subject, beats: [] });
    this.#observer.observe(element);
    return element;
  }

  #advance() {
    const [first] = this.#portraits.keys();
    if (!first?.isConnected) return this.#close();
    if (document.hidden) return;
    const [, , beats] = catalogue().portrait;
    this.#beat = this.#isStill() ? 0 : (this.#beat + 1) % beats;
    this.#draw();
  }

  #draw() {
    for (const element of this.#inView) {
      const portrait = this.#portraits.get(element);
      if (!portrait) continue;
      const html = (portrait.beats[this.#beat] ??= this.#painter.html(portrait.subject, this.#beat));
      if (html !== portrait.shown) assignLayer(element.children[0], html);
      portrait.shown = html;
    }
  }

  #close() {
    clearInterval(this.#timer);
    this.#observer.disconnect();
    this.#portraits.clear();
    this.#painter.free();
  }
}
