// Slows a first run's first fights, to give time to read the lessons in attacking and guarding.

import { abyssIn } from '../status.js';

/** @import { Engine, Status } from '../core/voidwalker.js' */
/** @import { GameState } from '../public.js' */

const SLOWED_SPEED = 0.6;
/** Of real time, for each lesson. */
const SLOWED_MS = 5000;
/** Cells. */
const NEAR = 4;

export class LessonPace {
  #leftMs = { attack: SLOWED_MS, guard: SLOWED_MS };

  /**
   * @param {{ isFirst: boolean, isTrial: boolean, rival?: object, status: Status, engine: Engine }} run
   * @param {number} elapsedMs
   * @returns The share of its usual speed at which the clock should run through that time.
   */
  spend({ isFirst, isTrial, rival, status, engine }, elapsedMs) {
    const abyss = abyssIn(status);
    if (!isFirst || isTrial || rival || abyss?.options.twist || abyss?.scoring) return 1;
    const lesson = abyss?.lesson;
    if ((lesson !== 'attack' && lesson !== 'guard') || this.#leftMs[lesson] <= 0) return 1;
    const { player, enemies } = /** @type {GameState} */ (engine.state());
    if (!enemies.some(({ x, y }) => Math.hypot(x - player.x, y - player.y) < NEAR)) return 1;
    this.#leftMs[lesson] -= elapsedMs;
    return SLOWED_SPEED;
  }
}
