// Runs in the page: takes the scenes in turn, a short stretch at a time, each followed by its references.

import { runFreely, showOnly, timeFrame } from './display.js';
import { measureHitches } from './hitches.js';
import { Player, STEP_TICKS } from './player.js';
import { floor, peer } from './references.js';
import { circle, crowd, goTo, hugWall, hunt, lookAbout, lure, standFast, mostOpenPlace } from './route.js';

/** @import { Hitches } from './hitches.js' */
/** @import { Picture, Reference } from './references.js' */
/** @import { Plan } from './route.js' */

/** @typedef {Record<'ours' | 'wasm' | 'floor' | 'spans' | 'crowd' | 'attacks', number> & { peer?: number }} Sample */
/** @typedef {{ low: Sample[], high: Sample[], rates: Record<'auto' | 'low' | 'floor', number[]>, chosenRuns: number[] }} Scene */
/** @typedef {{ scenes: Record<string, Scene>, hitches: Hitches }} Results */
/**
 * @typedef {object} Effort
 * @property {number} stretches Of each tour. Other scenes have half as many.
 * @property {number} trials Of each frame rate.
 * @property {number} seconds Of each trial.
 * @property {number} views Of each level, in search of a long frame.
 */

const LEVELS = { deep: 50, king: 10, hall: 8, sky: 4 };
const DETAILS = /** @type {const} */ (['low', 'high']);
const STRETCH_FRAMES = 30;
/** They follow a change of contestant, and count for nobody. */
const LEAD_IN_FRAMES = 2;
/** The length of a tour, of which the stretches are evenly spaced samples. */
const TOUR_TICKS = 1800;
const STRETCHES_AT_WALL = 1 / 6;
const SCOUTING_TICKS = 3000;
/** Seconds for `auto` to settle. */
const SETTLING = 5;

/** @type {number | undefined} */
let busiestTick;

/** The moment of a run through a king's level when the most enemies are upon the player. */
async function findBusiestTick() {
  const scout = await Player.start(LEVELS.king);
  const crowds = [];
  while (crowds.length < SCOUTING_TICKS / STEP_TICKS) {
    scout.travelUnseen(lure, STEP_TICKS);
    crowds.push(crowd(scout.game.state()));
  }
  scout.game.remove();
  return (crowds.indexOf(Math.max(...crowds)) + 1) * STEP_TICKS;
}

async function busiestFight() {
  busiestTick ??= await findBusiestTick();
  const player = await Player.start(LEVELS.king);
  player.skip(lure, busiestTick);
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
    player.travelUnseen(plan, STEP_TICKS);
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
 * @param {Effort} effort
 * @param {{ view: string, fight: string }} saves The hardest moments of Abyss.
 * @returns {Promise<Results>}
 */
export async function measure({ stretches, trials, seconds, views }, saves) {
  if (!crossOriginIsolated) throw new Error('The page is not isolated, so its clock is too coarse.');
  const hitches = await measureHitches(views);
  /** @type {(player: Player, turn: number) => Plan} */
  function tour(player, turn) {
    const plan = turn >= Math.round(stretches * (1 - STRETCHES_AT_WALL)) ? hugWall : hunt;
    player.skip(plan, TOUR_TICKS / stretches - DETAILS.length * STRETCH_FRAMES);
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

  /** @type {(player: Player, plan: Plan, detail: 'low' | 'high') => Promise<{ samples: Sample[], pictures: Picture[] }>} */
  async function stretch(player, plan, detail) {
    await player.setDetail(detail);
    const frames = await player.play(plan, LEAD_IN_FRAMES + STRETCH_FRAMES);
    const pictures = frames.map(({ picture }) => picture);
    const floor = await replay(references.floor, pictures);
    const peer = detail === 'high' ? await replay(references.peer, pictures) : [];
    const samples = frames.flatMap(({ ms, wasmMs, picture, state, actions }, index) => {
      // The game would skip a frame that is like the last, and the floor would not.
      if (index < LEAD_IN_FRAMES || picture.text === pictures[index - 1].text) return [];
      const scene = { spans: picture.spans, crowd: crowd(state), attacks: +actions.includes('interact') };
      return { ours: ms, wasm: wasmMs, floor: floor[index], peer: peer[index], ...scene };
    });
    return { samples, pictures };
  }

  /** @type {(name: string, player: Player, scene: Scene, pictures: Picture[]) => Promise<void>} */
  async function tryRates(name, player, { rates, chosenRuns }, pictures) {
    for (const detail of /** @type {const} */ (['low', 'auto'])) {
      // A fight is left as it is, or it would be over before it was timed.
      const runner = (await fleeting[name]?.()) ?? player;
      await runner.setDetail(detail);
      // Low waits as long, so that both are timed at the same stage of a fight.
      const { rate, runs } = await runner.frameRate(
        seconds,
        detail === 'auto' || runner !== player ? SETTLING : 0,
      );
      rates[detail].push(rate);
      if (detail === 'auto') chosenRuns.push(runs);
      if (runner !== player) runner.game.remove();
    }
    await showOnly(references.floor.element);
    let frame = 0;
    rates.floor.push(
      await runFreely(seconds, () => references.floor.prepare(pictures[frame++ % pictures.length])),
    );
  }

  // Unrecorded: it compiles everyone's code and fills their glyph caches.
  for (const [, player] of cast.slice(0, 2)) await stretch(player, hunt, 'high');

  /** @type {Results['scenes']} */
  const scenes = {};
  for (let turn = 0; turn < stretches; turn++) {
    for (const [name, player, planFor] of cast) {
      if (planFor !== tour && turn % 2 === 1) continue;
      const scene = (scenes[name] ??= {
        low: [],
        high: [],
        rates: { auto: [], low: [], floor: [] },
        chosenRuns: [],
      });
      const plan = planFor(player, turn);
      /** @type {Picture[]} */
      let shown = [];
      for (const detail of DETAILS) {
        // A player of Abyss might not outlive them all, so each stretch begins from the save.
        const actor = player.game.state().mode === 'abyss' ? await fleeting[name]() : player;
        const { samples, pictures } = await stretch(actor, plan, detail);
        if (actor !== player) actor.game.remove();
        scene[detail].push(...samples);
        shown = pictures;
      }
      if (turn % 2 === 0 && scene.chosenRuns.length < trials) await tryRates(name, player, scene, shown);
    }
  }
  for (const [, player] of cast) player.game.remove();
  return { scenes, hitches };
}
