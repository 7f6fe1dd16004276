// Advances the run in view, by the clock or by ticks, draws it, and reports what happened in it.

import { Pace } from '../core/voidwalker.js';
import { Loop } from '../loop.js';

/** @import { Phase } from '../public.js' */
/** @import { Presenter } from './presenter.js' */
/** @import { RunSlot } from './run-slot.js' */

/**
 * @typedef {object} FrameLoopParts
 * @property {Element} element No frame is drawn while it is off the screen.
 * @property {AbortSignal} signal
 * @property {RunSlot} slot
 * @property {Presenter} presenter
 * @property {(type: 'levelchange' | 'gameover') => void} emit Sends one of the element's events.
 * @property {(error: unknown) => void} onFailure
 */

export class FrameLoop {
  #pace = Pace.new();
  #parts;
  #game;
  #loop;

  /**
   * @param {FrameLoopParts} parts
   * @param {{ phase: Phase, pause: () => void }} game
   */
  constructor(parts, game) {
    const { element, signal, onFailure } = parts;
    this.#parts = parts;
    this.#game = game;
    this.#loop = new Loop(element, signal, { frame: (elapsedMs) => this.#frame(elapsedMs), onFailure });
  }

  /** Read anew at each use: a listener to the element's events may replace it. */
  get #run() {
    return this.#parts.slot.run;
  }

  start() {
    this.#loop.start();
  }

  stop() {
    this.#loop.stop();
  }

  /**
   * Plays ticks at once, with no drawing.
   * @param {Set<string>} actions
   * @param {number} ticks
   */
  tick(actions, ticks) {
    for (let tick = 0; tick < ticks && !this.#run.hasEnded; tick++) {
      this.#run.tickWith(actions, tick === 0);
      this.#reportNews();
    }
  }

  draw() {
    this.#parts.presenter.draw(this.#run);
    this.#reportNews();
  }

  close() {
    this.#pace.free();
  }

  /** @param {number} elapsedMs */
  #frame(elapsedMs) {
    const [{ engine, film }, game] = [this.#run, this.#game];
    if (film?.isSeeking) {
      if (!film.continueSeeking()) return;
    } else if (game.phase === 'playing') engine.advance(elapsedMs, this.#pace);
    this.#parts.presenter.passTime(elapsedMs);
    this.draw();
    if (film && (film.isOver || game.phase !== 'playing')) game.pause();
    if (film || game.phase !== 'playing') return;
    if (this.#run.status.waiting) game.pause();
    else if (this.#run.isDueForSaving) this.#parts.slot.save({ isInPlay: true });
  }

  #reportNews() {
    const { presenter, slot, emit } = this.#parts;
    const news = this.#run.takeNews();
    if (!news) return;
    presenter.report(this.#run, news);
    if (this.#run.film) return;
    for (const { type } of news.events) if (type === 'descended') emit('levelchange');
    if (!news.hasJustEnded) return;
    slot.save();
    emit('gameover');
  }
}
