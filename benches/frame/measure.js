// Runs in the page: takes the scenes in turn, a short stretch at a time, each followed by its references.

import { runFreely, showOnly, timeFrame } from './display.js';
import { Player, STEP_TICKS } from './player.js';
import { floor, peer } from './references.js';
import { circle, crowd, goTo, hugWall, hunt, lookAbout, lure, standFast, mostOpenPlace } from './route.js';

/** @import { Picture, Reference } from './references.js' */
/** @import { Plan } from './route.js' */

/** @typedef {Record<'ours' | 'wasm' | 'floor' | 'peer' | 'spans' | 'crowd' | 'attacks', number>} Sample */
/** @typedef {{ samples: Sample[], rates: Record<'ours' | 'floor', number[]> }} Scene */
/** @typedef {Record<string, Scene>} Results */

const LEVELS = { deep: 50, king: 10, hall: 8, sky: 4 };
const STRETCH_FRAMES = 30;
/** They follow a change of contestant, and count for nobody. */
const LEAD_IN_FRAMES = 2;
/** The length of a tour, of which the stretches are evenly spaced samples. */
const TOUR_TICKS = 1800;
const STRETCHES_AT_WALL = 1 / 6;
const SCOUTING_TICKS = 3000;
const RATE_TRIALS = 3;
/** Seconds for a slow device to settle on its number of spans. */
const SETTLING = 3;

/** A game at the moment of a run through a king's level when the most enemies are upon the player. */
async function busiestFight() {
  const scout = await Player.start(LEVELS.king);
  const crowds = Array.from({ length: SCOUTING_TICKS / STEP_TICKS }, () => {
    scout.skip(lure, STEP_TICKS);
    return crowd(scout.game.state());
  });
  scout.game.remove();
  const player = await Player.start(LEVELS.king);
  player.skip(lure, (crowds.indexOf(Math.max(...crowds)) + 1) * STEP_TICKS);
  return player;
}

/**
 * A game whose player has walked to the place with the most room overhead.
 * @param {number} level
 */
async function inTheOpen(level) {
  const player = await Player.start(level);
  const plan = goTo(mostOpenPlace(player.game));
  while (plan(player.game.state(), player.game.grid()).length > 0) {
    if (player.game.state().tick > 10 * SCOUTING_TICKS)
      throw new Error(`The pilot is lost on level ${level}.`);
    player.skip(plan, STEP_TICKS);
  }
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

/**
 * @param {{ stretches: number, seconds: number }} effort
 * @param {{ view: string, fight: string }} saves The hardest moments of Abyss.
 */
export async function measure({ stretches, seconds }, saves) {
  if (!crossOriginIsolated) throw new Error('The page is not isolated, so its clock is too coarse.');
  /** @type {(player: Player, turn: number) => Plan} */
  function tour(player, turn) {
    const plan = turn + 1 > stretches * (1 - STRETCHES_AT_WALL) ? hugWall : hunt;
    player.skip(plan, TOUR_TICKS / stretches - STRETCH_FRAMES);
    return plan;
  }
  /** The scenes that do not last, and what begins each again. @type {Record<string, () => Promise<Player>>} */
  const fleeting = {
    'busiest fight': busiestFight,
    'worst view in Abyss': () => Player.restore(saves.view),
    'busiest fight in Abyss': () => Player.restore(saves.fight),
  };
  /** Each scene's player, and what gives the plan for each turn. @type {[string, Player, typeof tour][]} */
  const cast = [
    ['level 1', await Player.start(1), tour],
    ['level 50', await Player.start(LEVELS.deep), tour],
    ['busiest fight', await busiestFight(), () => hunt],
    ['tall hall', await inTheOpen(LEVELS.hall), () => circle],
    ['open sky', await inTheOpen(LEVELS.sky), () => circle],
    ['worst view in Abyss', await Player.restore(saves.view), () => lookAbout],
    ['busiest fight in Abyss', await Player.restore(saves.fight), () => standFast],
  ];
  const { screen } = cast[cast.length - 1][1];
  const references = { floor: floor(screen), peer: peer(screen) };

  /** @type {(player: Player, plan: Plan) => Promise<{ samples: Sample[], pictures: Picture[] }>} */
  async function stretch(player, plan) {
    const frames = await player.play(plan, LEAD_IN_FRAMES + STRETCH_FRAMES);
    const pictures = frames.map(({ picture }) => picture);
    const [floor, peer] = [await replay(references.floor, pictures), await replay(references.peer, pictures)];
    const samples = frames.flatMap(({ ms, wasmMs, picture, state, actions }, index) => {
      // The game would skip a frame that is like the last, and the floor would not.
      if (index < LEAD_IN_FRAMES || picture.text === pictures[index - 1].text) return [];
      const scene = { spans: picture.spans, crowd: crowd(state), attacks: +actions.includes('interact') };
      return { ours: ms, wasm: wasmMs, floor: floor[index], peer: peer[index], ...scene };
    });
    return { samples, pictures };
  }

  // Unrecorded: it compiles everyone's code and fills their glyph caches.
  for (const [, player] of cast.slice(0, 2)) await stretch(player, hunt);

  /** @type {Results} */
  const scenes = {};
  for (let turn = 0; turn < stretches; turn++) {
    for (const [name, player, planFor] of cast) {
      if (planFor !== tour && turn % 2 === 1) continue;
      const scene = (scenes[name] ??= { samples: [], rates: { ours: [], floor: [] } });
      // A player of Abyss might not outlive them all, so each stretch begins from the save.
      const actor = player.game.state().mode === 'abyss' ? await fleeting[name]() : player;
      const { samples, pictures } = await stretch(actor, planFor(actor, turn));
      if (actor !== player) actor.game.remove();
      scene.samples.push(...samples);
      if (turn % 2 === 1 || scene.rates.ours.length === RATE_TRIALS) continue;
      // A fight is left as it is, or it would be over before it was timed.
      const runner = (await fleeting[name]?.()) ?? player;
      scene.rates.ours.push((await runner.frameRate(seconds)).rate);
      if (runner !== player) runner.game.remove();
      await showOnly(references.floor.element);
      let frame = 0;
      scene.rates.floor.push(
        await runFreely(seconds, () => references.floor.prepare(pictures[frame++ % pictures.length])),
      );
    }
  }
  for (const [, player] of cast) player.game.remove();
  return scenes;
}

/** Readies a game, and returns what measures it once the processor has been slowed. */
export async function prepareSlowDevice() {
  const player = await inTheOpen(LEVELS.hall);
  return async (/** @type {number} */ seconds) => {
    const unaware = await player.frameRate(seconds);
    await player.frameRate(SETTLING, { isAware: true });
    return { unaware, aware: await player.frameRate(seconds, { isAware: true }) };
  };
}
