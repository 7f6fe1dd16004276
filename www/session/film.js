// A replay that is being watched: where it is, where it is going, and how fast.

/** @import { Engine, RunSummary } from '../core/voidwalker.js' */

/**
 * @typedef {object} FilmOptions
 * @property {RunSummary} summary Of the whole run.
 * @property {number} [from] The tick at which it begins.
 * @property {boolean} [isLooping] Such a film is part of a page: it is silent, and plays wherever the focus is.
 */

export class Film {
  /** Called after each frame that is drawn. */
  onFrame = () => {};
  #engine;
  #speed = 1;
  /** The tick that it is on its way to. @type {number | undefined} */
  #target;

  /**
   * @param {Engine} engine
   * @param {FilmOptions} options
   */
  constructor(engine, { summary, from = 0, isLooping = false }) {
    this.#engine = engine;
    this.summary = summary;
    this.length = engine.filmLength();
    this.from = from;
    this.isLooping = isLooping;
    if (isLooping) engine.loopFrom(from);
    this.seekTo(from);
    this.continueSeeking();
  }

  get tick() {
    return this.#target ?? this.#engine.filmTick();
  }

  get isOver() {
    return !this.isLooping && this.tick >= this.length;
  }

  get isSeeking() {
    return this.#target !== undefined;
  }

  get speed() {
    return this.#speed;
  }

  set speed(speed) {
    this.#engine.setFilmSpeed((this.#speed = speed));
  }

  /** @param {number} tick */
  seekTo(tick) {
    this.#target = Math.max(0, Math.min(tick, this.length));
  }

  /** Goes as far as one frame has time for. @returns Whether it has arrived. */
  continueSeeking() {
    if (this.#target !== undefined && this.#engine.seek(this.#target)) this.#target = undefined;
    return !this.isSeeking;
  }
}
