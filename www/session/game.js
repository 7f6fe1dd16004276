// Moves between the title, play, pause and the end, and runs the frame loop.

import { Pace } from '../core/voidwalker.js';
import { Loop } from '../loop.js';
import { readSeed } from '../seed.js';
import { Plans } from './plans.js';
import { Presenter } from './presenter.js';
import { RunSlot } from './run-slot.js';

/** @import { Engine } from '../core/voidwalker.js' */
/** @import { Options, Plan } from '../options.js' */
/** @import { Sound } from '../sound/sound.js' */
/** @import { GameState, Phase } from '../public.js' */
/** @import { Stage } from '../ui/stage.js' */
/** @import { Film, Showing } from './film.js' */
/** @import { Preferences } from './preferences.js' */
/** @import { Profile } from './profile.js' */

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
  /** What the title's seed field holds. It outranks the plan's seed. */
  typedSeed = '';
  #parts;
  #loop;
  #plans;
  #presenter;
  #slot;
  /** The phase of the player's own run, while a film is in front of it. @type {Phase} */
  #phaseBehindFilm = 'title';
  #pace = Pace.new();

  /** @param {Parts} parts */
  constructor(parts) {
    const { signal, options, preferences, onFailure } = parts;
    this.#parts = parts;
    this.#plans = new Plans(options);
    this.#presenter = new Presenter(parts);
    this.#loop = new Loop(parts.stage.element, signal, {
      frame: (elapsedMs) => this.#frame(elapsedMs),
      onFailure,
    });
    this.#slot = new RunSlot(this.#plans.engineMaker(), parts);
    this.#presenter.introduce(this.run);
    parts.stage.screen.onReshape = () => this.#draw();
    preferences.addEventListener('change', () => {
      this.#presenter.applySettings(this.run);
      this.#draw();
    });
  }

  get run() {
    return this.#slot.run;
  }

  /** What the title screen offers. */
  get plan() {
    return this.#plans.offered;
  }

  /** @returns {GameState} */
  state() {
    const state = this.run.engine.state();
    return state.phase === 'playing' ? { ...state, phase: this.phase } : state;
  }

  pause() {
    if (this.phase === 'title') return this.#loop.stop();
    this.#halt();
    if (!this.run.film) this.save();
    this.#parts.showMenu();
    this.#draw();
  }

  /** Pauses a game in play, and leaves any menu as it is. */
  interrupt() {
    if (this.phase === 'playing') this.pause();
  }

  resume() {
    if (this.run.film) return this.#roll(this.run.film);
    if (this.run.hasEnded) return this.pause();
    const overtaken = this.#parts.profile.stored.overtakenEntry(this.run.engine);
    if (overtaken) return this.continueRun(overtaken);
    this.#parts.stage.showMenu(undefined);
    this.#enter('playing');
    // With looking turned off, nothing else could level the view.
    if (this.#parts.preferences.values.verticalLook === 'off')
      this.run.engine.pitch(-this.state().player.pitch);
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
    this.run.wasPlayed = true;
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
    while (this.run.film?.seekOn() === false);
    this.#play(actions, ticks);
    this.#halt();
    this.#draw();
  }

  /**
   * Puts a new run behind the title screen.
   * @param {Partial<Plan>} changes
   */
  prepare(changes) {
    this.#plans.change(changes);
    this.#replaceRun(this.#plans.engineMaker());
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
    const { mode, status, name } = this.run;
    if (mode.seeded) this.prepare({ mode: status.mode });
    else if (mode.restart) this.#replaceRun(mode.restart(this.run), name);
    this.#parts.stage.showSidePanel(undefined);
    this.showTitle();
  }

  /** @param {Partial<Plan>} changes For this run only. */
  start(changes) {
    this.play(this.#plans.engineMaker({ seed: readSeed(this.typedSeed) ?? this.plan.seed, ...changes }));
  }

  /**
   * Puts a new run in place of this one, and plays it.
   * @param {() => Engine} create
   * @param {string} [name]
   */
  play(create, name) {
    this.#parts.stage.showSidePanel(undefined);
    this.#replaceRun(create, name);
    this.resume();
  }

  /**
   * Plays a film in front of the run, which waits as it is.
   * @type {(create: () => Engine, showing: Showing) => void}
   */
  watch(create, showing) {
    if (!this.run.film) this.#phaseBehindFilm = this.phase;
    this.#parts.stage.showSidePanel(undefined);
    this.#slot.showFilm(create, showing);
    this.#presenter.introduce(this.run);
    this.resume();
    if (showing.isLooping && this.#presenter.prefersStillness) this.pause();
  }

  /** Takes a film to `tick`, over as many frames as that needs. @param {number} tick */
  seek(tick) {
    this.run.film?.aimAt(tick);
    this.#loop.start();
  }

  leaveFilm() {
    this.#slot.closeFilm();
    this.#presenter.introduce(this.run);
    if (this.#phaseBehindFilm === 'title') this.showTitle();
    else this.pause();
  }

  /** @param {Film} film */
  #roll(film) {
    if (film.isOver) film.aimAt(film.from);
    this.#enter('playing');
    this.#parts.showMenu();
    this.#loop.start();
    this.#draw();
  }

  /** @param {string} name Of its entry, which is read now: another tab may have played on. */
  continueRun(name) {
    const engine = this.#parts.profile.stored.continueRun(name);
    if (engine) return this.#takeUp(engine);
    this.quitToTitle();
    this.#parts.stage.notify('That run has ended, or was discarded, in another tab.');
  }

  takeBackSkip() {
    this.save();
    const engine = this.#parts.profile.write((stored) => stored.takeBackSkip(this.run.engine));
    if (engine) this.#takeUp(engine);
  }

  /** @param {Engine} engine Of a run that is under way. */
  #takeUp(engine) {
    this.#replaceRun(() => engine);
    if (this.run.status.waiting) this.#halt();
    else this.resume();
    this.#draw();
    if (this.phase !== 'playing') this.#parts.showMenu();
  }

  /**
   * Puts a level that was read in place of the run, and leaves the phase as it is.
   * @param {string | undefined} name
   * @param {() => Engine} create
   */
  enterLevel(name, create) {
    this.#replaceRun(create, name);
    this.#plans.change({ mode: this.run.status.mode });
    this.#draw();
  }

  save() {
    return this.#slot.save();
  }

  /** What would be lost by putting another run in this one's place. It completes "Doing so". */
  lossOnLeaving() {
    const [{ held }, phase] = [this.#slot, this.run.film ? this.#phaseBehindFilm : this.phase];
    if (phase === 'title' || held.hasEnded) return undefined;
    return this.save() ? 'loses this run, which cannot be saved' : held.mode.lossOnLeaving;
  }

  close() {
    this.#slot.close();
    this.#pace.free();
  }

  /**
   * @param {() => Engine} create
   * @param {string} [name]
   */
  #replaceRun(create, name) {
    this.#slot.replace(create, name);
    this.#presenter.introduce(this.run);
  }

  #halt() {
    const { phase } = this.run.status;
    this.#enter(phase === 'playing' ? 'paused' : phase);
  }

  /** @param {Phase} phase */
  #enter(phase) {
    this.phase = phase;
    this.#loop.stop();
    this.#parts.onPhaseChange();
    this.run.engine.halt();
    this.#presenter.enter(this.run, phase);
  }

  /**
   * @param {Set<string>} actions
   * @param {number} ticks
   */
  #play(actions, ticks) {
    for (let tick = 0; tick < ticks && !this.run.hasEnded; tick++) {
      this.run.tickWith(actions, tick === 0);
      this.#reportNews();
    }
  }

  /** @param {number} elapsedMs */
  #frame(elapsedMs) {
    const { engine, film } = this.run;
    if (film?.isSeeking) {
      if (!film.seekOn()) return;
    } else if (this.phase === 'playing') engine.advance(elapsedMs, this.#pace);
    this.#presenter.passTime(elapsedMs);
    this.#draw();
    if (film && (film.isOver || this.phase !== 'playing')) this.pause();
    if (film || this.phase !== 'playing') return;
    if (this.run.status.waiting) this.pause();
    else if (this.run.isDueForSaving) this.save();
  }

  #draw() {
    this.#presenter.draw(this.run);
    this.#reportNews();
  }

  #reportNews() {
    const news = this.run.takeNews();
    if (!news) return;
    this.#presenter.report(this.run, news);
    if (this.run.film) return;
    for (const { type } of news.events) if (type === 'descended') this.#dispatch('levelchange');
    if (!news.hasJustEnded) return;
    this.save();
    this.#dispatch('gameover');
  }

  /** @param {string} type */
  #dispatch(type) {
    const event = new CustomEvent(type, { detail: this.state(), bubbles: true, composed: true });
    this.#parts.host.dispatchEvent(event);
  }
}
