// One attached game: moves between the title, play, pause and the end, and runs the frame loop.

import { Engine, randomSeed } from './core/voidwalker.js';
import { guarded } from './guard.js';
import { ONE_SHOT } from './input/actions.js';
import { Controls } from './input/controls.js';
import { Loop } from './loop.js';
import { MapDesk } from './map/desk.js';
import { Sound } from './sound/sound.js';
import { Profile } from './storage/profile.js';
import { menuFor } from './ui/menus.js';
import { Stage } from './ui/stage.js';

/** @import { Options, Plan } from './options.js' */
/** @import { SavedRun } from './storage/saves.js' */
/** @import { Settings } from './storage/settings.js' */
/** @import { GameState, News, Phase, Status } from './types.js' */

export class Session {
  engine = /** @type {Engine} */ (/** @type {unknown} */ (undefined));
  /** As of the engine's latest news. */
  status = /** @type {Status} */ ({});
  /** @type {Phase} */
  phase = 'title';
  #host;
  #options;
  #loop;
  #fail;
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
    this.plan = options.plan;

    const crash = new AbortController();
    const ended = AbortSignal.any([signal, crash.signal]);
    this.#fail = (/** @type {unknown} */ error) => {
      if (ended.aborted) return;
      crash.abort();
      onFailure(error);
    };
    this.stage = new Stage(host, root, ended);
    problems.forEach(this.stage.notify);
    this.profile = new Profile(this.stage.notify);
    this.settings = { ...this.profile.settings.read(), ...(options.look && { look: options.look }) };
    this.sound = new Sound(host, ended, this.stage.notify);
    this.controls = new Controls(this, host, ended);
    this.maps = new MapDesk(this, host, ended);
    this.#loop = new Loop(host, ended, {
      frame: (elapsedMs) => this.#frame(elapsedMs),
      onFailure: this.#fail,
    });

    window.addEventListener('pagehide', () => this.#keep(), { signal: ended });
    ended.addEventListener('abort', () => {
      // After a panic the engine is still borrowed, and cannot be used or freed.
      if (crash.signal.aborted) return;
      this.#keep();
      this.engine.free();
    });
    this.#adopt(this.#engineFor(this.plan));
  }

  async begin() {
    const { plan, map, autostart } = this.#options;
    if (plan.mode === 'map') await this.maps.begin(map, autostart);
    else if (autostart) this.resume();
    else this.showTitle();
  }

  /** @returns {GameState} */
  state() {
    const state = this.engine.state();
    return state.phase === 'playing' ? { ...state, phase: this.phase } : state;
  }

  pause() {
    if (this.phase === 'title') return this.#loop.stop();
    this.#halt();
    this.#keep();
    this.showOwnMenu();
    this.#draw();
  }

  /** Pauses a game in play, and leaves any menu as it is. */
  interrupt() {
    if (this.phase === 'playing') this.pause();
  }

  resume() {
    if (this.status.phase === 'over') return this.pause();
    this.stage.showMenu(undefined);
    this.#enter('playing');
    // The rules wait for one tick, and that tick declines whatever was on offer.
    if (this.status.waiting) this.engine.tick();
    this.#loop.start();
    this.#draw();
  }

  /**
   * Resumes with one press of `action`, as a menu's choice.
   * @param {string} action
   */
  choose(action) {
    this.#play(new Set([action]), 1);
    this.resume();
  }

  /**
   * @param {Set<string>} actions
   * @param {number} ticks
   */
  step(actions, ticks) {
    this.stage.showMenu(undefined);
    this.#halt();
    this.#play(actions, ticks);
    this.#halt();
    this.#draw();
  }

  /** Shows the menu that belongs to the phase, such as after the settings. */
  showOwnMenu() {
    this.stage.showMenu(menuFor(this));
  }

  /**
   * Puts a new run behind the title screen.
   * @param {Partial<Plan>} [changes]
   */
  prepare(changes) {
    this.plan = { ...this.plan, ...changes };
    this.#adopt(this.#engineFor(this.plan));
    this.#enter('title');
    this.#loop.start();
    this.#draw();
  }

  showTitle() {
    this.#enter('title');
    this.showOwnMenu();
    this.#loop.start();
    this.#draw();
  }

  quitToTitle() {
    if (this.status.mode !== 'map') this.prepare({ mode: this.status.mode });
    this.maps.closeEditor();
    this.showTitle();
  }

  /** @param {Partial<Plan>} changes For this run only. */
  start(changes) {
    this.#adopt(this.#engineFor({ ...this.plan, ...changes }));
    this.resume();
  }

  /** @param {SavedRun} run */
  continueRun(run) {
    this.#adopt(() => Engine.restore(run.save), run);
    if (this.status.waiting) this.#halt();
    else this.resume();
    this.#draw();
    if (this.phase !== 'playing') this.showOwnMenu();
  }

  /**
   * Replaces the level, and leaves the phase as it is.
   * @param {() => Engine} create
   */
  enterMap(create) {
    this.plan = { ...this.plan, mode: 'map' };
    this.#adopt(create);
    this.#draw();
  }

  /** @param {Partial<Settings>} changes */
  applySettings(changes) {
    Object.assign(this.settings, changes);
    this.profile.settings.write(changes);
    if (changes.look) this.engine.setLook(changes.look);
    this.#obeySettings();
    this.#draw();
  }

  #obeySettings() {
    const { flicker, speed, fieldOfView, brightness, volume, muted, keys } = this.settings;
    this.engine.setSpeed(speed / 100);
    this.engine.setLens(fieldOfView, brightness / 100);
    this.sound.volume = muted ? 0 : volume / 100;
    this.stage.screen.flickers = flicker;
    this.stage.hud.keys = keys;
    this.stage.hud.refresh();
  }

  /** @param {Plan} plan A map has no level until its files are read, so a dungeon stands in. */
  #engineFor({ mode, seed, level, difficulty, maze, daily = false }) {
    return () =>
      mode === 'hunt'
        ? Engine.hunt(seed ?? randomSeed(), maze)
        : Engine.descent(seed ?? randomSeed(), level, difficulty, daily);
  }

  /**
   * @param {() => Engine} create
   * @param {SavedRun} [saved] Where the run came from.
   */
  #adopt(create, saved) {
    const engine = guarded(create, this.#fail);
    this.#keep();
    this.engine?.free();
    this.engine = engine;
    this.status = engine.news().status;
    this.profile.beginRun(saved);
    engine.setLook(this.settings.look);
    this.#obeySettings();
    if (this.status.mode !== 'map') this.maps.closeEditor();
    this.stage.beginRun(this.status, this.status.mode === 'map' ? this.maps.name : engine.state().seed);
  }

  #keep() {
    if (this.engine) this.profile.keep(this.engine, this.status);
  }

  #halt() {
    this.#enter(this.status.phase === 'playing' ? 'paused' : this.status.phase);
  }

  /** @param {Phase} phase */
  #enter(phase) {
    this.phase = phase;
    this.#loop.stop();
    this.controls.letGo();
    this.engine.halt();
    this.stage.phase = phase;
    this.sound.scenery = phase === 'playing' ? this.status.scenery : undefined;
  }

  /**
   * @param {Set<string>} actions
   * @param {number} ticks
   */
  #play(actions, ticks) {
    const held = [...actions].filter((action) => !ONE_SHOT.includes(action));
    for (let tick = 0; tick < ticks; tick++) {
      this.profile.isWorthSaving = true;
      // Pressed anew each tick, because a listener may have called back in and released them.
      for (const action of tick === 0 ? actions : held) this.engine.press(action);
      this.engine.tick();
      this.engine.halt();
      this.#report();
    }
  }

  /** @param {number} elapsedMs */
  #frame(elapsedMs) {
    if (this.phase === 'playing') this.engine.advance(elapsedMs);
    else if (!this.#reducedMotion.matches) this.#titleSeconds += elapsedMs / 1000;
    this.#draw();
    if (this.phase !== 'playing') return;
    if (this.status.waiting) this.pause();
    else if (this.profile.isDue(this.status)) this.#keep();
  }

  #draw() {
    this.engine.tour(this.phase === 'title' ? this.#titleSeconds : undefined);
    this.engine.setCalm(this.#reducedMotion.matches || !this.settings.motion);
    this.stage.screen.show(this.engine.draw());
    this.#report();
  }

  #report() {
    /** @type {News | undefined} */
    const news = this.engine.news();
    if (!news) return;
    const hasEnded = news.status.phase !== 'playing' && news.status.phase !== this.status.phase;
    this.status = news.status;
    this.stage.hud.update(news);
    if (this.phase === 'playing') this.sound.hear(news);
    for (const { type } of news.events) if (type === 'descended') this.#dispatch('levelchange');
    if (!hasEnded) return;
    this.#keep();
    this.#dispatch('gameover');
  }

  /** @param {string} type */
  #dispatch(type) {
    this.#host.dispatchEvent(new CustomEvent(type, { detail: this.state(), bubbles: true, composed: true }));
  }
}
