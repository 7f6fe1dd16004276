// Advances the run in view, by the clock or by ticks, draws it, and reports what happened in it.

import { Loop } from '../loop.js';

/** @import { GameEvent } from '../core/voidwalker.js' */
/** @import { Phase } from '../public.js' */
/** @import { Detail } from './detail.js' */
/** @import { Film } from './film.js' */
/** @import { Presenter } from './presenter.js' */
/** @import { RunSlot } from './run-slot.js' */

/**
 * @typedef {object} FrameLoopParts
 * @property {Element} element No frame is drawn while it is off the screen.
 * @property {AbortSignal} signal
 * @property {RunSlot} slot
 * @property {Presenter} presenter
 * @property {Detail} detail
 * @property {(type: string, more?: object) => void} emit Sends one of the element's events, with `more` in its detail.
 * @property {(error: unknown) => void} onFailure
 */

/** A view that has been at rest this long is a still. After less, detail would be seen to come and go. */
const STILL_AFTER_MS = 1500;

/** Of a page that answers each request with another, the rest wait for the clock. */
const MOST_REQUESTS_AT_ONCE = 256;
/** The element's event for each of the rules' that the page hears. @type {Partial<Record<GameEvent['type'], string>>} */
const PUBLIC_EVENTS = {
  descended: 'levelchange',
  entered: 'enter',
  left: 'leave',
  touched: 'use',
  signalled: 'signal',
};

export class FrameLoop {
  /** Whether the latest frame was one of a sequence, and not a still. */
  #isMoving = false;
  #restMs = 0;
  #listenersAtWork = 0;
  #parts;
  #game;
  #loop;

  /**
   * @param {FrameLoopParts} parts
   * @param {{ phase: Phase, pause: () => void }} game
   */
  constructor(parts, game) {
    const { element, signal, detail, onFailure } = parts;
    this.#parts = parts;
    this.#game = game;
    this.#loop = new Loop(element, signal, {
      frame: (elapsedMs) => detail.time(elapsedMs, () => this.#frame(elapsedMs)),
      onFailure,
    });
  }

  /** Read anew at each use: a listener to the element's events may replace it. */
  get #run() {
    return this.#parts.slot.run;
  }

  start() {
    this.#loop.start();
  }

  stop() {
    this.#isMoving = false;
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

  /** What a listener asks is left to whatever is playing the ticks that it hears of. */
  playRequests() {
    if (this.#listenersAtWork > 0) return;
    for (let count = 0; count < MOST_REQUESTS_AT_ONCE && this.#run.engine.waitingRequests() > 0; count++)
      this.tick(new Set(), 1);
    this.draw();
  }

  /** @returns Whether the world looks any different. */
  draw() {
    const { presenter, detail } = this.#parts;
    const hasChanged = presenter.draw(this.#run, detail.runs(this.#isMoving));
    this.#reportNews();
    return hasChanged;
  }

  /**
   * @param {number} elapsedMs
   * @returns Whether it drew a moving view anew.
   */
  #frame(elapsedMs) {
    const [{ engine, film }, game, { presenter }] = [this.#run, this.#game, this.#parts];
    if (film?.isSeeking) {
      if (!film.continueSeeking()) return false;
    } else if (game.phase === 'playing') this.#run.advance(elapsedMs);
    presenter.passTime(elapsedMs);
    this.#restMs = engine.isAtRest() ? this.#restMs + elapsedMs : 0;
    // The title's tour is too slow for a late frame to show.
    this.#isMoving = game.phase === 'playing' && this.#restMs < STILL_AFTER_MS;
    const hasChanged = this.draw();
    this.#pauseOrSave(film);
    return hasChanged && this.#isMoving;
  }

  /** @param {Film | undefined} film */
  #pauseOrSave(film) {
    const game = this.#game;
    if (film && (film.isOver || game.phase !== 'playing')) game.pause();
    if (film || game.phase !== 'playing') return;
    if (this.#run.status.waiting) game.pause();
    else if (this.#run.isDueForSaving) this.#parts.slot.save({ isInPlay: true });
  }

  #reportNews() {
    const { presenter, slot } = this.#parts;
    const news = this.#run.takeNews();
    if (!news) return;
    presenter.report(this.#run, news);
    if (this.#run.film) return;
    for (const event of news.events) {
      const type = PUBLIC_EVENTS[event.type];
      if (type)
        this.#emit(
          type,
          event.type === 'signalled' ? { signal: event.signal } : event.id ? { id: event.id } : {},
        );
    }
    if (!news.hasJustEnded) return;
    slot.save();
    this.#emit('gameover');
  }

  /** @type {FrameLoopParts['emit']} */
  #emit(type, more) {
    this.#listenersAtWork++;
    this.#parts.emit(type, more);
    this.#listenersAtWork--;
  }
}
