// One attached game: moves between the title, play and pause, and runs the frame loop.

import { Engine, randomSeed } from './core/voidwalker.js';
import { guarded } from './guard.js';
import { listenToKeyboard } from './keyboard.js';
import { Loop } from './loop.js';
import { Stage } from './ui/stage.js';
import { pauseMenu } from './ui/pause-menu.js';
import { titleMenu } from './ui/title-menu.js';

/** @import { Options } from './options.js' */
/** @import { GameState, News, Phase } from './types.js' */

/** What the player can change from a menu. @typedef {{ look: string, flicker: boolean }} Settings */

/** Actions that `step` fires once a call. */
const ONE_SHOT = ['map', 'next-level'];

export class Session {
  /** @type {Engine} */
  engine;
  /** @type {Settings} */
  settings;
  /** @type {Phase} */
  #phase = 'title';
  #host;
  #options;
  #stage;
  #loop;
  #keyboard;
  #fail;
  #hasFocus;
  #titleSeconds = 0;
  #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

  /**
   * @param {object} setup
   * @param {HTMLElement} setup.host
   * @param {ShadowRoot} setup.root
   * @param {Options} setup.options
   * @param {string[]} setup.problems Bad attributes, to be shown.
   * @param {AbortSignal} setup.signal Ends the session and frees all it holds.
   * @param {(error: unknown) => void} setup.onFailure Called when the game cannot go on.
   */
  constructor({ host, root, options, problems, signal, onFailure }) {
    this.#host = host;
    this.#options = options;
    this.settings = { look: options.look, flicker: true };

    const crash = new AbortController();
    const ended = AbortSignal.any([signal, crash.signal]);
    this.#fail = (/** @type {unknown} */ error) => {
      if (ended.aborted) return;
      crash.abort();
      onFailure(error);
    };
    this.engine = this.#newEngine(options.seed);
    this.#stage = new Stage(host, root, ended);
    this.#stage.showProblems(problems);
    this.#loop = new Loop(host, ended, {
      frame: (elapsedMs) => this.#frame(elapsedMs),
      onFailure: this.#fail,
    });
    this.#keyboard = listenToKeyboard(host, ended, {
      isPlaying: () => this.#phase === 'playing',
      press: (action) => this.engine.press(action),
      release: (action) => this.engine.release(action),
      escape: () => (this.#phase === 'playing' ? this.pause() : this.#phase === 'paused' && this.resume()),
    });
    this.#hasFocus = host.matches(':focus-within');
    host.addEventListener('focusin', () => (this.#hasFocus = true), { signal: ended });
    host.addEventListener('focusout', () => this.#loseFocus(), { signal: ended });
    document.addEventListener('visibilitychange', () => document.hidden && this.#interrupt(), {
      signal: ended,
    });
    // After a panic the engine is still borrowed, and cannot be freed.
    ended.addEventListener('abort', () => crash.signal.aborted || this.engine.free());

    this.applySettings({});
    if (options.autostart) this.resume();
    else this.#showTitle();
  }

  /** @returns {GameState} */
  state() {
    return { ...JSON.parse(this.engine.state()), phase: this.#phase };
  }

  pause() {
    if (this.#phase === 'title') return this.#loop.stop();
    this.#enter('paused');
    this.#stage.showMenu(pauseMenu(this));
  }

  resume() {
    this.#stage.showMenu(undefined);
    this.#enter('playing');
    this.#draw();
    this.#loop.start();
  }

  /**
   * @param {Set<string>} actions
   * @param {number} ticks
   */
  step(actions, ticks) {
    this.#stage.showMenu(undefined);
    this.#enter('paused');
    const held = [...actions].filter((action) => !ONE_SHOT.includes(action));
    for (let tick = 0; tick < ticks; tick++) {
      // Pressed anew each tick, because a listener may have called back in and released them.
      for (const action of tick === 0 ? actions : held) this.engine.press(action);
      this.engine.tick();
      this.engine.releaseAll();
      this.#report();
    }
    this.#draw();
  }

  /** Moving an element takes its focus away, and not every browser says so. */
  moved() {
    if (this.#hasFocus && !this.#host.matches(':focus-within')) this.#loseFocus();
  }

  /** @param {string | undefined} seed Absent to play the dungeon behind the title screen. */
  startRun(seed) {
    if (seed) this.#replaceEngine(seed);
    this.resume();
  }

  quitToTitle() {
    this.#replaceEngine(this.#options.seed);
    this.#showTitle();
  }

  /** @param {Partial<Settings>} changes */
  applySettings(changes) {
    Object.assign(this.settings, changes);
    this.#stage.screen.flickers = this.settings.flicker;
    if (changes.look) {
      this.engine.setLook(changes.look);
      this.#draw();
    }
  }

  /** @param {string | undefined} seed */
  #newEngine(seed) {
    const create = () => new Engine(seed ?? randomSeed(), this.#options.level, this.settings.look);
    return guarded(create, this.#fail);
  }

  /** @param {string | undefined} seed */
  #replaceEngine(seed) {
    this.engine.free();
    this.engine = this.#newEngine(seed);
  }

  #loseFocus() {
    this.#hasFocus = false;
    this.#interrupt();
  }

  #interrupt() {
    if (this.#phase === 'playing') this.pause();
  }

  #showTitle() {
    this.#titleSeconds = 0;
    this.#enter('title');
    this.#stage.showMenu(titleMenu(this));
    this.#draw();
    this.#loop.start();
  }

  /** @param {Phase} phase */
  #enter(phase) {
    if (this.#phase === 'title' && phase !== 'title') this.#stage.hud.beginRun(this.state().seed);
    this.#phase = phase;
    this.#loop.stop();
    this.#keyboard.forgetHeldKeys();
    this.engine.releaseAll();
    this.#stage.phase = phase;
  }

  /** @param {number} elapsedMs */
  #frame(elapsedMs) {
    if (this.#phase === 'playing') this.engine.advance(elapsedMs);
    else if (!this.#reducedMotion.matches) this.#titleSeconds += elapsedMs / 1000;
    this.#draw();
  }

  #draw() {
    this.engine.tour(this.#phase === 'title' ? this.#titleSeconds : undefined);
    this.engine.setCalm(this.#reducedMotion.matches);
    this.#stage.screen.show(this.engine.draw());
    this.#report();
  }

  #report() {
    const json = this.engine.news();
    if (!json) return;
    /** @type {News} */
    const news = JSON.parse(json);
    this.#stage.hud.update(news);
    for (const event of news.events) {
      if (event.type === 'descended') this.#dispatch('levelchange');
    }
  }

  /** @param {string} type */
  #dispatch(type) {
    this.#host.dispatchEvent(new CustomEvent(type, { detail: this.state(), bubbles: true, composed: true }));
  }
}
