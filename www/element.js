// The <void-walker> element: its lifecycle, and the interface that public.d.ts declares.

import { loadAssets } from './assets.js';
import {
  ATTRIBUTES,
  attributesOf,
  defineProperties,
  QUERY_PARAMETERS,
  reflect,
  upgradeProperties,
} from './attributes.js';
import { checkBrowser } from './browsers.js';
import { dungeonWithin, scriptWithin } from './dungeon/markup.js';
import { checkDungeon } from './dungeon/reader.js';
import { describeWarning } from './editor/diagnostics.js';
import { STEP_ACTIONS } from './input/actions.js';
import { readAddress } from './links/read.js';
import { onlyMapAmong } from './map/folder.js';
import { readOptions } from './options.js';
import { Session } from './session.js';
import { giveSignal, goTo } from './session/requests.js';
import { failureNotice } from './ui/failure.js';

/** @import { VoidWalker as Promised, VoidWalkerAttributes } from './public.js' */

/** @typedef {Record<string, string | null | undefined>} Inputs The attributes, and the child `script`'s text. */

/** A server has no `HTMLElement`, and must still be able to import the module. */
const BaseElement = globalThis.HTMLElement ?? Object;

/** A promise, and the means to settle it. */
function pending() {
  /** @type {{ resolve: () => void, reject: (reason: unknown) => void }} */
  let settlers = { resolve() {}, reject() {} };
  /** @type {Promise<void>} */
  const promise = new Promise((resolve, reject) => (settlers = { resolve, reject }));
  return { promise, ...settlers };
}

/** @implements {Omit<Promised, keyof VoidWalkerAttributes>} */
export class VoidWalker extends BaseElement {
  static observedAttributes = Object.keys(ATTRIBUTES);
  static attributeNames = QUERY_PARAMETERS;
  static {
    defineProperties(this.prototype);
  }

  /** Set by the game's own page, whose fragment is for the game. A host's is not. */
  ownsAddress = false;
  #root = this.attachShadow({ mode: 'open' });
  /** @type {Session | undefined} */
  #session;
  /** Aborted when the element is removed, or starts again. @type {AbortController | undefined} */
  #attachment;
  #ready = pending();
  /** Why the game stopped, if it has. @type {unknown} */
  #failure;
  /** What the session was made from, once it has been read. @type {Inputs | undefined} */
  #inputs;
  /** Whether a change of attributes is waiting for the end of the script that made it. */
  #isChanging = false;
  #children = new MutationObserver(() => this.#noteChange());

  constructor() {
    super();
    upgradeProperties(this);
  }

  get ready() {
    return this.#ready.promise;
  }

  connectedCallback() {
    if (this.#attachment) return this.#session?.controls.moved();
    if (!this.hasAttribute('tabindex')) this.tabIndex = 0;
    this.#children.observe(this, { childList: true, characterData: true, subtree: true });
    this.#start();
  }

  disconnectedCallback() {
    // A move is a removal and an insertion in one go, and the game should survive it.
    queueMicrotask(() => {
      if (this.isConnected || !this.#attachment) return;
      this.#stop();
      this.#children.disconnect();
      this.#root.replaceChildren();
      this.#ready.reject(new DOMException('The game was removed before it started.', 'AbortError'));
      this.#ready.promise.catch(() => {});
      this.#ready = pending();
    });
  }

  /** @type {(name: string, before: string | null, after: string | null) => void} */
  attributeChangedCallback(_name, before, after) {
    if (before !== after) this.#noteChange();
  }

  /** Changes that are made together are taken together, and `ready` waits for them from the first. */
  #noteChange() {
    if (!this.#inputs || this.#isChanging) return;
    this.#isChanging = true;
    if (this.#session || this.#failure) this.#ready = pending();
    queueMicrotask(() => {
      this.#isChanging = false;
      if (this.isConnected && this.#inputs) this.#applyChanges(this.#inputs);
    });
  }

  /** @param {Inputs} before */
  #applyChanges(before) {
    const [session, inputs] = [this.#session, this.#readInputs(before.script)];
    const { options, problems } = readOptions(this);
    const changed = Object.keys(inputs).filter((name) => inputs[name] !== before[name]);
    if (this.#failure || !changed.every((name) => session?.applyAttribute(name, options, problems)))
      return void this.#start();
    this.#inputs = inputs;
    if (session) this.#ready.resolve();
  }

  /**
   * @param {string | null} [script] Stands for a child script that has gone: clearing the children ends no run.
   * @returns {Inputs}
   */
  #readInputs(script) {
    return { ...attributesOf(this), script: scriptWithin(this)?.textContent ?? script };
  }

  /** The session saves its run as it ends. */
  #stop() {
    this.#attachment?.abort();
    this.#attachment = this.#session = this.#failure = this.#inputs = undefined;
  }

  async #start() {
    const wasMaximized = this.#session?.controls.shell.maximizer.isMaximized;
    // The control that has focus is about to go.
    if (this.#root.activeElement) this.focus({ preventScroll: true });
    // The address names the run that a changed attribute replaces.
    const readsAddress = this.ownsAddress && !this.#inputs;
    this.#stop();
    const { signal } = (this.#attachment = new AbortController());
    try {
      checkBrowser();
      const sheets = await loadAssets();
      const within = await dungeonWithin(this);
      if (signal.aborted) return;
      this.#inputs = this.#readInputs();
      const { options, problems } = readOptions(this);
      options.text = this.getAttribute('source') || within;
      if (options.text !== undefined) options.plan.mode = 'custom';
      this.#root.adoptedStyleSheets = sheets;
      if (readsAddress) options.fragment = readAddress();
      const onFailure = (/** @type {unknown} */ error) => this.#fail(error);
      const session = new Session({ host: this, root: this.#root, options, problems, signal, onFailure });
      if (wasMaximized) session.controls.shell.maximizer.enterIfSmall();
      await session.begin();
      if (signal.aborted || this.#failure) return;
      this.#session = session;
      if (this.ownsAddress)
        window.addEventListener('hashchange', () => this.#session?.follow(location.hash), { signal });
      if (!this.#isChanging) this.#ready.resolve();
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

  /**
   * @template T
   * @param {(session: Session) => Promise<T>} load
   */
  async #load(load) {
    // The change would replace what was loaded after it.
    if (this.#isChanging) await this.ready;
    const session = this.#running;
    const result = await load(session);
    if (session === this.#session) session.waitForPlayer();
    return result;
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
  step(actions = [], ticks = 1, { draw = true } = {}) {
    if (typeof actions === 'string') throw new TypeError(`Actions must be a list, such as ['${actions}'].`);
    if (!Number.isSafeInteger(ticks) || ticks < 0)
      throw new RangeError(`Ticks must be a whole number from 0, not ${ticks}.`);
    const held = new Set(actions);
    for (const action of held) {
      if (!STEP_ACTIONS.includes(action))
        throw new RangeError(`"${action}" is not an action. The actions are ${STEP_ACTIONS.join(', ')}.`);
    }
    this.#running.game.step(held, ticks, draw);
  }

  /** @param {number} signal */
  signal(signal, holds = true) {
    giveSignal(this.#running.game, signal, Boolean(holds));
  }

  /** @param {string} id */
  goTo(id) {
    const session = this.#running;
    goTo(session.game, id, () => {
      session.game.resume();
      session.waitForPlayer();
    });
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
    const warnings = await this.#load((session) => session.loadMap(onlyMapAmong(files), lenient));
    return { warnings: warnings.map(describeWarning) };
  }

  /** @param {string} text */
  async loadDungeon(text) {
    if (typeof text !== 'string') throw new TypeError("loadDungeon takes a dungeon's text, as a string.");
    await this.#load((session) => session.loadDungeon(text));
    return { warnings: checkDungeon(text).warnings.map(describeWarning) };
  }

  async link() {
    return this.#running.sharing.link();
  }

  /** `replay` names both a method and an attribute. It reads as the method, whose string is the attribute. */
  #replay = Object.assign(async () => this.#running.sharing.replay(), {
    toString: () => this.getAttribute('replay') ?? '',
  });

  /** @returns {() => Promise<File>} */
  get replay() {
    return this.#replay;
  }

  /** @param {unknown} url */
  set replay(url) {
    reflect(this, 'replay', url);
  }

  /**
   * @param {Blob} file
   * @param {{ as?: 'film' | 'ghost' }} [options]
   */
  async loadReplay(file, options) {
    await this.#load((session) => session.sharing.loadReplay(file, options));
  }

  async picture() {
    return this.#running.media.picture();
  }

  async clip() {
    return this.#running.media.clip();
  }

  text() {
    return this.#running.game.run.engine.text();
  }
}
