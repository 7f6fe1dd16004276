// The phase of the game: moves between the title, play, pause and the end.

import { FrameLoop } from './frame-loop.js';

/** @import { GameState, Phase } from '../public.js' */
/** @import { Settings } from '../core/voidwalker.js' */
/** @import { Film } from './film.js' */
/** @import { FrameLoopParts } from './frame-loop.js' */

/**
 * @typedef {object} Parts
 * @property {Settings} settings
 * @property {() => void} showMenu Shows the menu that belongs to the phase.
 * @property {() => void} hideMenu
 * @property {() => boolean} continueIfOvertaken Takes up another tab's later save of the run, if there is one.
 * @property {() => void} onPhaseChange
 * @property {(isWaiting: boolean) => void} showWaiting
 */

export class Game {
  /** @type {Phase} */
  phase = 'title';
  /** In play, but with the clock stopped until the player arrives. */
  isWaitingForPlayer = false;
  #parts;
  #loop;

  /** @param {Parts & FrameLoopParts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#loop = new FrameLoop(parts, this);
  }

  get run() {
    return this.#parts.slot.run;
  }

  /** @returns {GameState} */
  state() {
    const state = this.run.engine.state();
    return state.phase === 'playing' ? { ...state, phase: this.phase } : state;
  }

  pause() {
    if (this.phase === 'title') return this.#holdStill();
    this.#halt();
    if (!this.run.film) this.#parts.slot.save();
    this.#parts.showMenu();
    this.draw();
  }

  /** Pauses a game in play, and leaves any menu as it is. */
  interrupt() {
    if (this.phase === 'playing') this.pause();
  }

  resume() {
    if (this.run.film) return this.#resumeFilm(this.run.film);
    if (this.run.hasEnded) return this.pause();
    if (this.#parts.continueIfOvertaken()) return;
    this.#parts.hideMenu();
    this.#enter('playing');
    // With looking turned off, nothing else could level the view.
    if (this.#parts.settings.verticalLook === 'off') this.run.engine.pitch(-this.state().player.pitch);
    // The rules wait for one tick, and that tick declines whatever was on offer.
    if (this.run.status.waiting) this.run.engine.tick();
    this.#animate();
  }

  waitForPlayer() {
    if (this.phase !== 'playing' || this.run.film) return;
    this.#setWaiting(true);
    this.#holdStill();
  }

  playerArrived() {
    if (!this.isWaitingForPlayer) return;
    this.#setWaiting(false);
    this.#loop.start();
  }

  /** Resumes a run that has just been loaded, or shows the choice that it was saved at. */
  resumeLoaded() {
    if (this.run.status.waiting) this.#halt();
    else this.resume();
    this.draw();
    if (this.phase !== 'playing') this.#parts.showMenu();
  }

  /**
   * Resumes with one press of `action`, as a menu's choice.
   * @param {string} action
   */
  choose(action) {
    this.run.wasPlayed = true;
    this.#loop.tick(new Set([action]), 1);
    this.resume();
  }

  /**
   * @param {Set<string>} actions
   * @param {number} ticks
   * @param {boolean} draws
   */
  step(actions, ticks, draws = true) {
    // The same steps must show the same map to every visitor.
    if (this.run.remembersMap) {
      this.run.remembersMap = false;
      this.#parts.presenter.applySettings(this.run);
    }
    this.#parts.hideMenu();
    this.#halt();
    while (this.run.film?.continueSeeking() === false);
    this.#loop.tick(actions, ticks);
    this.#halt();
    if (draws) this.draw();
  }

  /** What the page has asked takes a tick each. While the clock is stopped, those are played at once. */
  playRequests() {
    if (this.phase !== 'paused' && !this.isWaitingForPlayer) return;
    this.#loop.playRequests();
    if (this.run.hasEnded) this.pause();
  }

  /** @param {{ keepsMenu?: boolean }} [options] */
  showTitle({ keepsMenu = false } = {}) {
    this.#enter('title');
    if (!keepsMenu) this.#parts.showMenu();
    this.#animate();
  }

  /** Takes a film to `tick`, over as many frames as that needs. @param {number} tick */
  seek(tick) {
    this.run.film?.seekTo(tick);
    this.#loop.start();
  }

  draw() {
    this.#loop.draw();
  }

  /** @param {boolean} isWaiting */
  #setWaiting(isWaiting) {
    this.isWaitingForPlayer = isWaiting;
    this.#parts.showWaiting(isWaiting);
    this.#parts.presenter.enter(this.run, this.phase, isWaiting);
  }

  #holdStill() {
    this.#loop.stop();
    this.draw();
  }

  #animate() {
    this.#loop.start();
    this.draw();
  }

  /** @param {Film} film */
  #resumeFilm(film) {
    if (film.isOver) film.seekTo(film.from);
    this.#enter('playing');
    this.#parts.showMenu();
    this.#animate();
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
    this.#setWaiting(false);
  }
}
