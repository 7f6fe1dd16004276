// What Descent and Abyss have in common.

import { clock } from '../ui/wording.js';
import { fightIn } from '../status.js';

/** @import { Best, FightStatus, Status } from '../core/voidwalker.js' */
/** @import { Figure, Lesson, Mode } from './mode.js' */

const fightOf = (/** @type {Status} */ status) => /** @type {FightStatus} */ (fightIn(status));

export const DIFFICULTY = {
  attribute: 'difficulty',
  label: 'Difficulty',
  names: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
  usual: 'normal',
};

/** @satisfies {Record<string, Lesson>} */
export const LESSONS = {
  walk: ['Walk', ['forward', 'left', 'back', 'right'], 'Left'],
  turn: ['Turn', ['turn-left', 'turn-right'], 'Right'],
  attack: ['Strike when it is close', ['interact']],
  dash: ['Dash: nothing can hurt you while you do', ['dash']],
  cast: ['Throw an ember', ['cast']],
  map: ['The map points to the exit', ['map']],
};

/** @type {Mode['legend']} */
export const LEGEND = [
  ['exit', '◊', 'Exit'],
  ['enemy', '☠', 'Enemy'],
  ['health', '♦+', 'Health'],
  ['treasure', '♦$', 'Treasure'],
  ['player', '*', 'Ember'],
  ['player', '@', 'You'],
];

/** The status bar, with a mode's own figures of what is carried. @type {(...arms: Figure[]) => Figure[]} */
export const figuresWith = (...arms) => [
  {
    className: 'health',
    label: 'Health',
    read: ({ hp, maxHp }) => `${hp}/${maxHp}`,
    gauge: ({ hp, maxHp }) => ['♥', hp, maxHp],
  },
  { className: 'treasure', label: 'Treasure', read: ({ score }) => score },
  ...arms,
  { className: 'dash', label: 'Dash', read: (status) => (fightOf(status).canDash ? 'ready' : '·····') },
  { className: 'ward', label: 'Ward', read: (status) => fightOf(status).warded && 'up' },
  { className: 'depth', label: 'Depth', read: ({ level }) => level },
];

/** @param {Status} status */
export function tallyOf(status) {
  const { kills, gathered, secrets } = fightOf(status).tally;
  return {
    Depth: status.level,
    Time: clock(status.seconds),
    Kills: kills,
    'Treasure found': gathered,
    Secrets: secrets,
  };
}

/** @param {Status} status */
export const whyUnranked = (status) =>
  fightOf(status).tally.ranked
    ? undefined
    : 'A run that skips a level, or starts below the first, sets no record.';

/** @param {Best} best */
export const describeScore = ({ won, level, score, deaths }) =>
  [
    won && 'king slain',
    `depth ${level}`,
    `${score} treasure`,
    deaths !== null && `${deaths || 'no'} ${deaths === 1 ? 'death' : 'deaths'}`,
  ]
    .filter(Boolean)
    .join(', ');

/** @param {Status} status */
export function bossOf(status) {
  const { boss } = fightOf(status);
  return boss?.hp ? { name: status.narration.boss ?? boss.title, ...boss } : undefined;
}
