// The <void-walker> element: its lifecycle, and the interface that public.d.ts declares.

import { loadAssets } from './assets.js';
import { BROWSERS_NEEDED, isBrowserNewEnough } from './browsers.js';
import { dungeonWithin } from './dungeon/markup.js';
import { describeWarning } from './editor/diagnostics.js';
import { STEP_ACTIONS } from './input/actions.js';
import { readFragment } from './links.js';
import { onlyMapAmong } from './map/folder.js';
import { ATTRIBUTES, readOptions } from './options.js';
import { Session } from './session.js';
import { failureNotice } from './ui/failure.js';

/** @import { VoidWalker as Promised } from './public.js' */

/** A promise, and the means to settle it. */
function pending() {
  /** @type {{ resolve: () => void, reject: (reason: unknown) => void }} */
  let settlers = { resolve() {}, reject() {} };
  /** @type {Promise<void>} */
  const promise = new Promise((resolve, reject) => (settlers = { resolve, reject }));
  return { promise, ...settlers };
}

/** @implements {Promised} */
export class VoidWalker extends HTMLElement {
  static attributeNames = ATTRIBUTES;
  /** Set by the game's own page, whose fragment is for the game. A host's is not. */
  ownsAddress = false;
  #root = this.attachShadow({ mode: 'open' });
  /** @type {Session | undefined} */
  #session;
  /** Aborted when the element is removed. @type {AbortController | undefined} */
  #attachment;
  #ready = pending();
  /** Why the game stopped, if it has. @type {unknown} */
  #failure;

  get ready() {
    return this.#ready.promise;
  }

  connectedCallback() {
    if (this.#attachment) return this.#session?.controls.moved();
    this.#attachment = new AbortController();
    if (!this.hasAttribute('tabindex')) this.tabIndex = 0;
    this.#start(this.#attachment.signal);
  }

  disconnectedCallback() {
    // A move is a removal and an insertion in one go, and the game should survive it.
    queueMicrotask(() => {
      if (this.isConnected || !this.#attachment) return;
      this.#attachment.abort();
      this.#attachment = this.#session = this.#failure = undefined;
      this.#root.replaceChildren();
      this.#ready.reject(new DOMException('The game was removed before it started.', 'AbortError'));
      this.#ready.promise.catch(() => {});
      this.#ready = pending();
    });
  }

  /** @param {AbortSignal} signal */
  async #start(signal) {
    const { options, problems } = readOptions(this);
    try {
      if (!isBrowserNewEnough()) throw new DOMException(BROWSERS_NEEDED, 'NotSupportedError');
      const sheets = await loadAssets();
      options.text = await dungeonWithin(this);
      if (options.text !== undefined) options.plan.mode = 'custom';
      if (signal.aborted) return;
      this.#root.adoptedStyleSheets = sheets;
      if (this.ownsAddress) options.fragment = readFragment(location.hash);
      const onFailure = (/** @type {unknown} */ error) => this.#fail(error);
      const session = new Session({ host: this, root: this.#root, options, problems, signal, onFailure });
      await session.begin();
      if (signal.aborted || this.#failure) return;
      this.#session = session;
      if (this.ownsAddress)
        window.addEventListener('hashchange', () => this.#session?.follow(location.hash), { signal });
      this.#ready.resolve();
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#session = undefined;
    this.#failure = error;
    this.#root.replaceChildren(failureNotice(error));
    this.#ready.reject(error);
  }

  get #running() {
    if (this.#failure) throw this.#failure;
    if (!this.#session) throw new Error('The game is not running: attach the element and await its `ready`.');
    return this.#session;
  }

  pause() {
    this.#running.game.pause();
  }

  resume() {
    this.#running.game.resume();
  }

  /**
   * @param {Iterable<string>} [actions]
   * @param {number} [ticks]
   */
  step(actions = [], ticks = 1) {
    if (typeof actions === 'string') throw new TypeError(`Actions must be a list, such as ['${actions}'].`);
    if (!Number.isSafeInteger(ticks) || ticks < 0)
      throw new RangeError(`Ticks must be a whole number from 0, not ${ticks}.`);
    const held = new Set(actions);
    for (const action of held) {
      if (!STEP_ACTIONS.includes(action))
        throw new RangeError(`"${action}" is not an action. The actions are ${STEP_ACTIONS.join(', ')}.`);
    }
    this.#running.game.step(held, ticks);
  }

  state() {
    return this.#running.game.state();
  }

  grid() {
    return this.#running.game.run.engine.grid();
  }

  terrain() {
    return this.#running.game.run.engine.terrain();
  }

  /** @param {Iterable<File>} files */
  async loadMap(files, { lenient = false } = {}) {
    const warnings = await this.#running.maps.load(onlyMapAmong(files), lenient);
    return { warnings: warnings.map(describeWarning) };
  }

  /** @param {string} text */
  async loadDungeon(text) {
    if (typeof text !== 'string') throw new TypeError("loadDungeon takes a dungeon's text, as a string.");
    return { warnings: await this.#running.dungeons.load(text) };
  }

  async link() {
    return this.#running.sharing.link();
  }

  async replay() {
    return this.#running.sharing.replay();
  }

  /**
   * @param {Blob} file
   * @param {{ as?: 'film' | 'ghost' }} [options]
   */
  async loadReplay(file, options) {
    await this.#running.sharing.loadReplay(file, options);
  }

  text() {
    return this.#running.game.run.engine.text();
  }
}
