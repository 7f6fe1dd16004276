// Descent: ten generated levels down to the Hollow King, and then on for ever.

import { dailySeed, Engine } from '../core/voidwalker.js';
import { killerOf } from '../ui/wording.js';
import {
  bossOf,
  describeScore,
  DIFFICULTY,
  figuresWith,
  LEGEND,
  LESSONS,
  tallyOf,
  whyUnranked,
} from './fighting.js';
import { descentIn } from '../status.js';

/** @import { DescentStatus, SavedRun, Status } from '../core/voidwalker.js' */
/** @import { Mode, Seeded } from './mode.js' */

const descentOf = (/** @type {Status} */ status) => /** @type {DescentStatus} */ (descentIn(status));
export const isDaily = (/** @type {Status} */ status) => descentOf(status).options.daily;
export const difficultyOf = (/** @type {Status} */ status) => descentOf(status).options.difficulty;
const isRanked = (/** @type {Status} */ status) => descentOf(status).tally.ranked;

/** @param {SavedRun} run */
export const isTodaysDaily = ({ mode, isDaily, seed }) =>
  mode === 'descent' && isDaily && seed === dailySeed();

/** @type {Seeded} */
const seeded = {
  createEngine: ({ seed, level, variant, daily }) =>
    daily ? Engine.daily() : Engine.descent(seed, level, variant),
  variant: { ...DIFFICULTY, of: difficultyOf },
  summary: (status) => ({ ...tallyOf(status), Deaths: descentOf(status).tally.deaths, ...killerOf(status) }),
  ending: ({ phase }) =>
    phase === 'won'
      ? {
          title: 'The Hollow King falls',
          story: 'His crown rolls into the dark. Beyond his throne the stairs go on, for ever.',
        }
      : { title: 'You die' },
  isEndless: true,
  whyUnranked,
  describeScore,
};

/** @type {Mode} */
export const descent = {
  name: 'Descent',
  pitch: 'Ten levels down, the Hollow King holds the way shut.',
  seeded,

  canSkip: (status) => !isDaily(status),
  shopOffer: (status) => descentOf(status).offer,
  exportsCub: true,
  hasLevelText: () => true,
  quitLabel: 'Save and quit',

  legend: LEGEND,
  helpRows(status) {
    /** @type {ReturnType<Mode['helpRows']>} */
    const rows = [
      ['Attack, take', ['interact']],
      ['Dash', ['dash']],
      ['Ember', ['cast']],
      ['Map', ['map']],
    ];
    if (!isDaily(status)) rows.push(['Skip the level (no record)', ['next-level']]);
    return rows;
  },
  touchButtons: ['interact', 'dash', 'cast'],
  secondAction: 'cast',
  idleVerb: 'Attack',

  figures: figuresWith(
    { className: 'player embers', label: 'Embers', read: (status) => descentOf(status).embers },
    { className: 'treasure key', label: 'Key', read: (status) => descentOf(status).hasKey && 'held' },
  ),
  runLabel: 'Seed',
  opening: (status, pause) =>
    `Find the exit ◊. ${isDaily(status) ? 'You have one life, and cannot skip.' : `${pause} shows the controls.`}`,
  describeEvent(event, status) {
    if (event.type !== 'descended') return undefined;
    const prices = descentOf(status).offer.flatMap((ware) => ware?.price ?? []);
    const pedlar =
      prices.length > 0 && !status.waiting
        ? ` A pedlar wanted ${Math.min(...prices)} treasure for a relic.`
        : '';
    return `You descend to depth ${event.depth}.${pedlar}`;
  },
  describeChange: (before, after) =>
    isRanked(before) && !isRanked(after)
      ? 'You have skipped a level, so this run sets no record. The pause menu can take that back.'
      : undefined,
  lesson(status) {
    const { lesson } = descentOf(status);
    // The prompt already says it.
    const isRedundant = lesson === 'attack' && status.prompt;
    return lesson && !isRedundant ? LESSONS[lesson] : undefined;
  },
  boss: bossOf,
  relics: (status) => descentOf(status).relics,
};
