// Runs in the page: times the frames in which a level or a figure is first drawn.

import { Player } from './player.js';
import { circle, hunt } from './route.js';

/** @typedef {Record<'entering' | 'meeting' | 'usual', number[]>} Hitches Milliseconds of each frame. */

const DEEPEST = 10;
/** Each level may have a camp after it. */
const MOST_SKIPS = 2 * DEEPEST;
const FRAMES_ON_ENTERING = 3;
const USUAL_FRAMES = 12;
const TICKS_BETWEEN_VIEWS = 90;

/**
 * Goes down through Abyss on low detail, where a long frame stands out most. It must come first in a visit,
 * since art is prepared only once.
 * @param {number} views On each level.
 * @returns {Promise<Hitches>}
 */
export async function measureHitches(views) {
  const player = await Player.startAbyss();
  await player.setDetail('low');
  /** @type {Hitches} */
  const hitches = { entering: [], meeting: [], usual: [] };
  /** @type {(count: number) => Promise<number[]>} */
  const time = (count) => player.time(circle, count);
  await player.live(async () => {
    await time(2 * USUAL_FRAMES);
    for (let skips = 0; ; skips++) {
      hitches.usual.push(...(await time(USUAL_FRAMES)));
      for (let view = 0; view < views && player.game.state().enemies.length > 0; view++) {
        player.travelUnseen(hunt, TICKS_BETWEEN_VIEWS);
        hitches.meeting.push(...(await time(1)));
      }
      if (player.game.state().level === DEEPEST) return;
      if (skips === MOST_SKIPS) throw new Error('Levels are not being skipped.');
      player.skipLevelInNextFrame();
      hitches.entering.push(...(await time(FRAMES_ON_ENTERING)));
    }
  });
  player.game.remove();
  return hitches;
}
