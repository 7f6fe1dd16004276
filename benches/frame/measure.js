// Runs in the page: takes the scenes in turn, a short stretch at a time, each followed by its references.

import { showOnly, timeFrame } from './display.js';
import { Player, STEP_TICKS } from './player.js';
import { floor, peer } from './references.js';
import { crowd, hugWall, hunt, lure } from './route.js';

/** @import { Picture, Reference } from './references.js' */
/** @typedef {Record<'ours' | 'wasm' | 'floor' | 'peer' | 'spans' | 'crowd' | 'attacks', number>} Sample */
/** @typedef {Awaited<ReturnType<typeof measure>>} Results */

const DEEP_LEVEL = 50;
/** A king's. */
const FIGHT_LEVEL = 10;
const STRETCH_FRAMES = 30;
/** They follow a change of contestant, and count for nobody. */
const LEAD_IN_FRAMES = 2;
/** The length of a tour, of which the stretches are evenly spaced samples. */
const TOUR_TICKS = 1800;
const STRETCHES_AT_WALL = 1 / 6;
const SCOUTING_TICKS = 3000;

/** A game at the moment of a run through a king's level when the most enemies are upon the player. */
async function busiestFight() {
  const scout = await Player.start(FIGHT_LEVEL);
  const crowds = Array.from({ length: SCOUTING_TICKS / STEP_TICKS }, () => {
    scout.skip(lure, STEP_TICKS);
    return crowd(scout.game.state());
  });
  scout.game.remove();
  const player = await Player.start(FIGHT_LEVEL);
  player.skip(lure, (crowds.indexOf(Math.max(...crowds)) + 1) * STEP_TICKS);
  return player;
}

/**
 * @param {Reference} reference
 * @param {Picture[]} pictures
 */
async function replay(reference, pictures) {
  await showOnly(reference.element);
  const times = [];
  for (const picture of pictures) {
    await reference.prepare(picture);
    times.push(await timeFrame());
  }
  if (reference.shown() !== pictures.at(-1)?.text) throw new Error('A reference drew another picture.');
  return times;
}

/** @param {{ stretches: number, seconds: number }} effort */
export async function measure({ stretches, seconds }) {
  if (!crossOriginIsolated) throw new Error('The page is not isolated, so its clock is too coarse.');
  const players = { shallow: await Player.start(1), deep: await Player.start(DEEP_LEVEL) };
  const references = [floor(players.deep.screen), peer(players.deep.screen)];

  /**
   * @param {Player} player
   * @param {typeof hunt} plan
   * @returns {Promise<Sample[]>}
   */
  async function stretch(player, plan) {
    const frames = await player.play(plan, LEAD_IN_FRAMES + STRETCH_FRAMES);
    const pictures = frames.map(({ picture }) => picture);
    const [floor, peer] = [await replay(references[0], pictures), await replay(references[1], pictures)];
    return frames.flatMap(({ ms, wasmMs, picture, state, actions }, index) => {
      // The game would skip a frame that is like the last, and the floor would not.
      if (index < LEAD_IN_FRAMES || picture.text === pictures[index - 1].text) return [];
      const scene = { spans: picture.spans, crowd: crowd(state), attacks: +actions.includes('interact') };
      return { ours: ms, wasm: wasmMs, floor: floor[index], peer: peer[index], ...scene };
    });
  }

  const fighter = await busiestFight();
  // Unrecorded: it compiles everyone's code and fills their glyph caches.
  for (const player of Object.values(players)) await stretch(player, hunt);

  /** @type {Record<'shallow' | 'deep' | 'fight', Sample[]>} */
  const scenes = { shallow: [], deep: [], fight: [] };
  for (let turn = 0; turn < stretches; turn++) {
    const plan = turn + 1 > stretches * (1 - STRETCHES_AT_WALL) ? hugWall : hunt;
    for (const name of /** @type {const} */ (['shallow', 'deep'])) {
      players[name].skip(plan, TOUR_TICKS / stretches - STRETCH_FRAMES);
      scenes[name].push(...(await stretch(players[name], plan)));
    }
    if (turn % 2 === 0) scenes.fight.push(...(await stretch(fighter, hunt)));
  }

  /** @type {Record<'on' | 'off', number[]>} */
  const frameRates = { on: [], off: [] };
  const walker = await Player.start(1);
  for (const flicker of /** @type {const} */ (['on', 'off', 'off', 'on', 'on', 'off'])) {
    frameRates[flicker].push(await walker.frameRate(flicker === 'on', seconds));
  }
  return { scenes, frameRates };
}
