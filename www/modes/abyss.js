// Abyss, the main mode: five regions, a task on each level, and one life.

import { catalogue, Engine } from '../core/voidwalker.js';
import { conditionText, describeTerms } from './abyss/terms.js';
import {
  describeEnding,
  describeEvent,
  describePlace,
  describeTask,
  LESSONS,
  offerOf,
  standingOf,
} from './abyss/words.js';
import { bossOf, describeScore, DIFFICULTY, figuresWith, LEGEND, tallyOf, whyUnranked } from './fighting.js';

/** @import { ArmsStanding, Status } from '../core/voidwalker.js' */
/** @import { Mode, Seeded } from './mode.js' */

const DEEPEST = 10;
const MOST_DANGER = 3;
/** @type {ReturnType<Mode['helpRows']>[0]} */
const SKIP_ROW = ['Skip the level', ['next-level']];

const armsOf = (/** @type {Status} */ status) => /** @type {ArmsStanding} */ (standingOf(status).arms);

export const termsOf = (/** @type {Status} */ status) => standingOf(status).terms;

/** The twist and the hardships that a run is under. @param {Status} status */
function conditionsOf(status) {
  const { twist, rung } = termsOf(status);
  return [...(twist ? [twist] : []), ...catalogue().hardships.slice(0, rung)].map(conditionText);
}

/** @type {Mode['opening']} */
function opening(status, pause) {
  const { difficulty, twist } = termsOf(status);
  if (!twist) return `${difficulty === 'easy' ? '' : 'You have one life. '}${pause} shows the controls.`;
  const { name, effect } = conditionText(twist);
  return `${standingOf(status).isRankedTry ? 'Your ranked try' : 'Practice, unranked'}. ${name}: ${effect}`;
}

/** @type {Seeded} */
const seeded = {
  createEngine: ({ seed, level, variant, kit = 'wanderer', rung = 0 }) =>
    Engine.abyssWith(seed, level, variant, kit, rung),
  variant: DIFFICULTY,
  variantOf: (status) => standingOf(status).difficulty,
  deepest: DEEPEST,
  rulesOf: (status) => standingOf(status).rules,
  summary(status) {
    const { deaths } = standingOf(status).tally;
    const terms = describeTerms(termsOf(status)).join(', ').replace('Twist: ', '');
    return {
      ...tallyOf(status),
      ...(termsOf(status).difficulty === 'easy' && { Deaths: deaths }),
      ...(terms && { Terms: terms }),
    };
  },
  ending: describeEnding,
  whyUnranked,
  describeScore: (best) => describeScore({ ...best, deaths: best.won ? best.deaths : null }),
};

/** @type {Mode} */
export const abyss = {
  name: 'Abyss',
  pitch: 'Five realms down, a throne is waiting.',
  seeded,

  canSkip: (status) => status.level < DEEPEST && !termsOf(status).twist,
  asksBeforeSkip: true,
  hasLevelText: true,
  quitLabel: 'Save and quit',

  legend: LEGEND,
  mapLegend: [
    ['treasure', '►◄', 'Goal'],
    ['treasure', '[]', 'Lock'],
    ['', '##', 'Gate'],
    ['water', '~~', 'Water'],
    ['lava', '≈≈', 'Lava'],
    ['void', '░░', 'Void'],
    ['', '==', 'Bridge'],
    ['', '▁▕', 'Ledge'],
    ['', ': .', 'Higher, lower'],
    ['', '()', 'Obstacle'],
  ],
  helpRows: (status) => [
    ['Attack, use (hold: heavy blow)', ['interact']],
    ['Guard', ['guard']],
    ['Dash', ['dash']],
    ['Cast', ['cast']],
    ['Next spell', ['next-spell']],
    ['Map', ['map']],
    ...(termsOf(status).twist ? [] : [SKIP_ROW]),
  ],
  helpNotes: {
    mouse: 'Right guards, middle casts, the wheel changes spell.',
    touch: 'Hold Attack for a heavy blow, and the spell’s name for the next spell.',
  },
  touchButtons: ['interact', 'dash', 'cast', 'guard'],
  secondAction: 'guard',
  hasHeavyBlow: true,
  idleVerb: 'Attack',
  spell: (status) => armsOf(status).spellText.name,

  figures: figuresWith(
    { className: 'weapon', label: 'Weapon', read: (status) => armsOf(status).weaponText.name },
    {
      className: 'player embers',
      label: (status) => armsOf(status).spellText.name,
      read: (status) => standingOf(status).embers,
      gauge: (status) => ['*', standingOf(status).embers, standingOf(status).embers],
    },
  ),
  runLabel: 'Seed',
  opening,
  place: describePlace,
  task: describeTask,
  offer: offerOf,
  describeEvent,
  lesson(status) {
    const { lesson, ware } = standingOf(status);
    // A ware's card is in its place.
    return lesson && !ware ? LESSONS[lesson] : undefined;
  },
  // It would lie over the enemy in every fight.
  hidesPrompt: (status) => status.prompt?.verb === 'attack' && standingOf(status).tally.kills > 0,
  boss: bossOf,
  music(status) {
    const { inCamp, danger, boss } = standingOf(status);
    return { piece: inCamp ? 'camp' : status.scenery, danger: danger / MOST_DANGER, hasBoss: Boolean(boss) };
  },
  relics: (status) => [
    ...conditionsOf(status),
    armsOf(status).weaponText,
    armsOf(status).spellText,
    ...standingOf(status).relics,
  ],
};
