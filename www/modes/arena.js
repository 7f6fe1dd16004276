// Arena: one platform, waves without end, and a score. A try lasts a few minutes.

import { dailySeed, Engine } from '../core/voidwalker.js';
import { clock, nameOfCause } from '../ui/wording.js';
import { abyss } from './abyss.js';
import { dayOf } from './abyss/options.js';
import { abyssOf, describeEvent } from './abyss/words.js';
import { describeDeed, points, SCORE_FIGURES, scoreSummary } from './waves.js';

/** @import { Mode, Seeded } from './mode.js' */

/** @type {Seeded} */
const seeded = {
  createEngine: ({ seed, rules }) => Engine.arena(seed, rules),
  usualSeed: () => dayOf(dailySeed()),
  racesOwnBest: true,
  deepest: 1,
  summary: (status) => ({ ...scoreSummary(status), Time: clock(status.seconds) }),
  ending: ({ score, killer }) => ({
    title: `${points(score)} points`,
    story: `Killed by ${nameOfCause(killer)}.`,
  }),
  describeScore: ({ score, seconds }) => `${points(score)} points in ${clock(seconds)}`,
};

/** @type {Mode} */
export const arena = {
  ...abyss,
  name: 'Arena',
  pitch: 'One platform, and waves without end. Parry, throw them off, and keep the chain going.',
  seeded,
  canSkip: undefined,
  hasLevelText: undefined,
  quitLabel: 'Quit',
  lossOnLeaving: 'ends this try',
  remembersMap: false,
  figures: [
    ...abyss.figures.filter(({ className }) => className === 'health'),
    ...SCORE_FIGURES,
    ...abyss.figures.filter(
      ({ className }) => !['health', 'treasure', 'weapon', 'depth'].includes(className),
    ),
  ],
  opening: () => 'Hold the attack, and let go, to throw them off. Quick kills multiply your score.',
  place: (status) =>
    abyssOf(status).timeToChoose
      ? { above: '', name: 'Choose a relic', below: 'The arrow leads to them.' }
      : undefined,
  // There is no time to read it, and the end screen has the advice on whatever killed the player.
  adviceOn: () => '',
  describeEvent: (event, status) => describeDeed(event) ?? describeEvent(event, status),
};
