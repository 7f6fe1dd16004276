// Moves between the title, play, pause and the end, and runs the frame loop.

import { Engine, randomSeed } from '../core/voidwalker.js';
import { guarded } from '../guard.js';
import { Loop } from '../loop.js';
import { MODES } from '../modes.js';
import { Run } from './run.js';

/** @import { Options, Plan } from '../options.js' */
/** @import { Sound } from '../sound/sound.js' */
/** @import { Profile } from '../storage/profile.js' */
/** @import { SavedRun } from '../storage/saves.js' */
/** @import { GameState, Phase } from '../types.js' */
/** @import { Stage } from '../ui/stage.js' */
/** @import { Preferences } from './preferences.js' */

/**
 * @typedef {object} Parts
 * @property {HTMLElement} host
 * @property {AbortSignal} signal
 * @property {Options} options
 * @property {Stage} stage
 * @property {Sound} sound
 * @property {Profile} profile
 * @property {Preferences} preferences
 * @property {() => void} showMenu Shows the menu that belongs to the phase.
 * @property {() => void} onPhaseChange
 * @property {(error: unknown) => void} onFailure
 */

export class Game {
  /** @type {Phase} */
  phase = 'title';
  /** @type {Run} */
  run;
  #parts;
  #loop;
  /** The variant that was last chosen for each mode. */
  #variants;
  #titleSeconds = 0;
  #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

  /** @param {Parts} parts */
  constructor(parts) {
    const { host, signal, options, preferences, onFailure } = parts;
    this.#parts = parts;
    this.#variants = { ...options.variants };
    /** What the title screen offers. */
    this.plan = options.plan;
    this.#loop = new Loop(host, signal, { frame: (elapsedMs) => this.#frame(elapsedMs), onFailure });
    this.run = new Run(guarded(this.#engineFor({}), onFailure));
    this.#presentRun();
    parts.stage.screen.onReshape = () => this.#draw();
    preferences.addEventListener('change', () => {
      this.#applySettings();
      this.#draw();
    });
  }

  /** @returns {GameState} */
  state() {
    const state = this.run.engine.state();
    return state.phase === 'playing' ? { ...state, phase: this.phase } : state;
  }

  pause() {
    if (this.phase === 'title') return this.#loop.stop();
    this.#halt();
    this.save();
    this.#parts.showMenu();
    this.#draw();
  }

  /** Pauses a game in play, and leaves any menu as it is. */
  interrupt() {
    if (this.phase === 'playing') this.pause();
  }

  resume() {
    if (this.run.status.phase === 'over') return this.pause();
    this.#parts.stage.showMenu(undefined);
    this.#enter('playing');
    // The rules wait for one tick, and that tick declines whatever was on offer.
    if (this.run.status.waiting) this.run.engine.tick();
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
    this.#parts.stage.showMenu(undefined);
    this.#halt();
    this.#play(actions, ticks);
    this.#halt();
    this.#draw();
  }

  /**
   * Puts a new run behind the title screen.
   * @param {Partial<Plan>} changes
   */
  prepare({ variant, ...changes }) {
    this.plan = { ...this.plan, ...changes };
    if (variant) this.#variants[this.plan.mode] = variant;
    this.#replaceRun(this.#engineFor({}));
    this.#enter('title');
    this.#loop.start();
    this.#draw();
  }

  showTitle() {
    this.#enter('title');
    this.#parts.showMenu();
    this.#loop.start();
    this.#draw();
  }

  quitToTitle() {
    if (this.run.mode.seeded) this.prepare({ mode: this.run.status.mode });
    this.#parts.stage.showSidePanel(undefined);
    this.showTitle();
  }

  /** @param {Partial<Plan>} changes For this run only. */
  start(changes) {
    this.#replaceRun(this.#engineFor(changes));
    this.resume();
  }

  /** @param {SavedRun} saved */
  continueRun(saved) {
    this.#replaceRun(() => Engine.restore(saved.save), { saved });
    if (this.run.status.waiting) this.#halt();
    else this.resume();
    this.#draw();
    if (this.phase !== 'playing') this.#parts.showMenu();
  }

  /**
   * Puts a level that was read in place of the run, and leaves the phase as it is.
   * @param {string} name
   * @param {() => Engine} create
   */
  enterLevel(name, create) {
    this.#replaceRun(create, { name });
    this.plan = { ...this.plan, mode: this.run.status.mode };
    this.#draw();
  }

  save() {
    this.#parts.profile.save(this.run);
  }

  close() {
    this.save();
    this.run.engine.free();
  }

  /** @param {Partial<Plan>} changes */
  #engineFor(changes) {
    const plan = { ...this.plan, ...changes };
    // A level that has yet to be read needs a dungeon to stand in.
    const mode = MODES[plan.mode].seeded ? plan.mode : 'descent';
    const { createEngine } = /** @type {import('../modes/mode.js').Seeded} */ (MODES[mode].seeded);
    return () => createEngine({ variant: this.#variants[mode], ...plan, seed: plan.seed ?? randomSeed() });
  }

  /**
   * @param {() => Engine} create
   * @param {{ saved?: SavedRun, name?: string }} [origin]
   */
  #replaceRun(create, { saved, name } = {}) {
    const engine = guarded(create, this.#parts.onFailure);
    this.close();
    this.run = new Run(engine, name);
    this.run.wasPlayed = Boolean(saved);
    this.#presentRun(saved);
  }

  /** @param {SavedRun} [saved] */
  #presentRun(saved) {
    const { profile, stage } = this.#parts;
    profile.beginRun(saved);
    // The side panel edits a level that was read.
    if (this.run.mode.seeded) stage.showSidePanel(undefined);
    stage.beginRun(this.run);
    this.#applySettings();
  }

  #applySettings() {
    const { preferences, sound, stage } = this.#parts;
    const { flicker, volume, muted, keys } = preferences.values;
    this.run.applySettings(preferences.values);
    sound.volume = muted ? 0 : volume / 100;
    stage.screen.flickers = flicker;
    stage.hud.keys = keys;
    stage.hud.refresh();
  }

  #halt() {
    const { phase } = this.run.status;
    this.#enter(phase === 'playing' ? 'paused' : phase);
  }

  /** @param {Phase} phase */
  #enter(phase) {
    const { stage, sound, onPhaseChange } = this.#parts;
    this.phase = phase;
    this.#loop.stop();
    onPhaseChange();
    this.run.engine.halt();
    stage.phase = phase;
    sound.scenery = phase === 'playing' ? this.run.status.scenery : undefined;
  }

  /**
   * @param {Set<string>} actions
   * @param {number} ticks
   */
  #play(actions, ticks) {
    for (let tick = 0; tick < ticks && this.run.status.phase !== 'over'; tick++) {
      this.run.tickWith(actions, tick === 0);
      this.#reportNews();
    }
  }

  /** @param {number} elapsedMs */
  #frame(elapsedMs) {
    if (this.phase === 'playing') this.run.engine.advance(elapsedMs);
    else if (!this.#reducedMotion.matches) this.#titleSeconds += elapsedMs / 1000;
    this.#draw();
    if (this.phase !== 'playing') return;
    if (this.run.status.waiting) this.pause();
    else if (this.#parts.profile.isDue(this.run)) this.save();
  }

  #draw() {
    const [{ engine }, { preferences, stage }] = [this.run, this.#parts];
    engine.tour(this.phase === 'title' ? this.#titleSeconds : undefined);
    engine.setCalm(this.#reducedMotion.matches || !preferences.values.motion);
    engine.setCellAspect(stage.screen.cellAspect);
    stage.screen.show(engine.draw());
    this.#reportNews();
  }

  #reportNews() {
    const news = this.run.takeNews();
    if (!news) return;
    this.#parts.stage.hud.update(news);
    if (this.phase === 'playing') this.#parts.sound.hear(news);
    for (const { type } of news.events) if (type === 'descended') this.#dispatch('levelchange');
    if (!news.hasEnded) return;
    this.save();
    this.#dispatch('gameover');
  }

  /** @param {string} type */
  #dispatch(type) {
    const event = new CustomEvent(type, { detail: this.state(), bubbles: true, composed: true });
    this.#parts.host.dispatchEvent(event);
  }
}
