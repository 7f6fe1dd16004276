// One attached game: moves between the title, play and pause, and runs the frame loop.

import { Engine, randomSeed } from './core/voidwalker.js';
import { listenToKeyboard } from './keyboard.js';
import { Loop } from './loop.js';
import { Stage } from './ui/stage.js';
import { pauseMenu } from './ui/pause-menu.js';
import { titleMenu } from './ui/title-menu.js';

/** @import { Options } from './options.js' */
/** @import { GameState, News, Phase } from './types.js' */

/** What the player can change from a menu. @typedef {{ look: string, flicker: boolean }} Settings */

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
    this.engine = this.#newEngine(options.seed);

    const crash = new AbortController();
    const ended = AbortSignal.any([signal, crash.signal]);
    this.#stage = new Stage(host, root, ended);
    this.#stage.showProblems(problems);
    this.#loop = new Loop(host, ended, {
      frame: (elapsedMs) => this.#frame(elapsedMs),
      onFailure(error) {
        crash.abort();
        onFailure(error);
      },
    });
    this.#keyboard = listenToKeyboard(host, ended, {
      isPlaying: () => this.#phase === 'playing',
      press: (action) => this.engine.press(action),
      release: (action) => this.engine.release(action),
      escape: () => (this.#phase === 'playing' ? this.pause() : this.#phase === 'paused' && this.resume()),
    });
    host.addEventListener('focusout', () => this.#phase === 'playing' && this.pause(), { signal: ended });
    document.addEventListener('visibilitychange', () => this.#phase === 'playing' && this.pause(), {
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
    try {
      for (const action of actions) this.engine.press(action);
      for (let tick = 0; tick < ticks; tick++) {
        this.engine.tick();
        this.#report();
      }
    } finally {
      this.engine.releaseAll();
    }
    this.#draw();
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
  }

  /** @param {string | undefined} seed */
  #newEngine(seed) {
    return new Engine(seed ?? randomSeed(), this.#options.level, this.settings.look);
  }

  /** @param {string | undefined} seed */
  #replaceEngine(seed) {
    this.engine.free();
    this.engine = this.#newEngine(seed);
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
