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
  /** @type {Hitches} */
  const hitches = { entering: [], meeting: [], usual: [] };
  await playOn(1, async (player) => {
    await player.time(circle, 2 * USUAL_FRAMES);
    for (let skips = 0; player.game.state().level < DEEPEST; skips++) {
      if (skips === MOST_SKIPS) throw new Error('Levels are not being skipped.');
      player.skipLevelInNextFrame();
      hitches.entering.push(...(await player.time(circle, FRAMES_ON_ENTERING)));
      hitches.usual.push(...(await player.time(circle, USUAL_FRAMES)));
    }
  });
  // Each in a run of its own, since a death would send the player back.
  for (let level = 1; level <= DEEPEST; level++) {
    await playOn(level, async (player) => {
      await player.time(circle, FRAMES_ON_ENTERING);
      for (let view = 0; view < views && player.game.state().enemies.length > 0; view++) {
        player.travelUnseen(hunt, TICKS_BETWEEN_VIEWS);
        hitches.meeting.push(...(await player.time(circle, 1)));
      }
    });
  }
  return hitches;
}

/** @type {(level: number, work: (player: Player) => Promise<void>) => Promise<void>} */
async function playOn(level, work) {
  const player = await Player.startAbyss(level);
  await player.setDetail('low');
  await player.live(() => work(player));
  player.game.remove();
}
