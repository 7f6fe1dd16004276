// One run: its engine, its mode, and its status as last heard.

import { ONE_SHOT } from '../input/actions.js';
import { MODES } from '../modes.js';

/** @import { Engine } from '../core/voidwalker.js' */
/** @import { Settings } from '../storage/settings.js' */
/** @import { News, Status } from '../types.js' */

export class Run {
  /** Set by the first input, so that a game left to itself on a page piles up no saves. */
  wasPlayed = false;
  /** @type {string | undefined} */
  #look;

  /**
   * @param {Engine} engine
   * @param {string} [name] Absent for its seed.
   */
  constructor(engine, name) {
    this.engine = engine;
    /** @type {Status} */
    this.status = /** @type {News} */ (engine.news()).status;
    this.mode = MODES[this.status.mode];
    /** @type {string} */
    this.name = name ?? engine.state().seed;
  }

  /** @param {Settings} settings */
  applySettings({ look, speed, fieldOfView, brightness }) {
    if (look !== this.#look) this.engine.setLook(look);
    this.#look = look;
    this.engine.setSpeed(speed / 100);
    this.engine.setLens(fieldOfView, brightness / 100);
  }

  /**
   * Plays one tick of a step.
   * @param {Set<string>} actions
   * @param {boolean} isFirst
   */
  tickWith(actions, isFirst) {
    this.wasPlayed = true;
    // Pressed anew each tick, because a listener may have called back in and released them.
    for (const action of actions) if (isFirst || !ONE_SHOT.includes(action)) this.engine.press(action);
    this.engine.tick();
    this.engine.halt();
  }

  /** What has happened since the last call, if anything. */
  takeNews() {
    /** @type {News | undefined} */
    const news = this.engine.news();
    if (!news) return undefined;
    const hasEnded = news.status.phase !== 'playing' && news.status.phase !== this.status.phase;
    this.status = news.status;
    return { ...news, hasEnded };
  }
}
