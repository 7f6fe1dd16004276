// Abyss, the main mode: ten levels by a route of the player's choosing, a task on each, and one life.

import { catalogue, conditionText } from '../catalogue.js';
import { Engine } from '../core/voidwalker.js';
import { STALKING } from '../sound/creature-voices.js';
import { describeOptions, olderRules } from './abyss/options.js';
import { describeExit, riskText } from './abyss/route.js';
import { describeTask } from './abyss/task.js';
import {
  adviceOn,
  describeEnding,
  describeEvent,
  describePlace,
  isMonsterStep,
  LESSONS,
  offerOf,
  abyssOf,
} from './abyss/words.js';
import { bossOf, describeScore, DIFFICULTY, figuresWith, LEGEND, tallyOf, whyUnranked } from './fighting.js';

/** @import { ArmsStatus, Status } from '../core/voidwalker.js' */
/** @import { Mode, Seeded } from './mode.js' */

const DEEPEST = 10;
const MOST_DANGER = 3;
/** @type {ReturnType<Mode['helpRows']>[0]} */
const SKIP_ROW = ['Skip the level', ['next-level']];

const armsOf = (/** @type {Status} */ status) => /** @type {ArmsStatus} */ (abyssOf(status).arms);

export const optionsOf = (/** @type {Status} */ status) => abyssOf(status).options;

/** @param {Status} status */
function riskOf(status) {
  const { risk } = abyssOf(status);
  return risk ? riskText(risk) : undefined;
}

/** The level's risk, and the twist and the hardships that the run is under. @param {Status} status */
function conditionsOf(status) {
  const [{ twist, rung }, risk] = [optionsOf(status), riskOf(status)];
  const lasting = [...(twist ? [twist] : []), ...catalogue().hardships.slice(0, rung)].map(conditionText);
  return risk ? [{ ...risk, name: `${risk.name} (this level)` }, ...lasting] : lasting;
}

/** @param {Status} status */
const canSkip = (status) => status.level < abyssOf(status).deepest && !optionsOf(status).twist;

/** @param {Status} status */
function relicsOf(status) {
  const { relics, spentRelics } = abyssOf(status);
  return relics.map(({ name, effect }) =>
    spentRelics.some((spent) => spent.name === name)
      ? { name: `${name} (spent)`, effect: 'It has worked once, and will not again.' }
      : { name, effect },
  );
}

/** @type {Mode['opening']} */
function opening(status, pause) {
  const { difficulty, twist } = optionsOf(status);
  if (!twist) return `${difficulty === 'easy' ? '' : 'You have one life. '}${pause} shows the controls.`;
  const { name, effect } = conditionText(twist);
  return `${abyssOf(status).isRankedTry ? 'Your ranked try' : 'Practice, unranked'}. ${name}: ${effect}`;
}

/** @type {Seeded} */
const seeded = {
  createEngine: ({ seed, level, variant, kit = 'wanderer', rung = 0, rules }) =>
    Engine.abyssWith(seed, level, variant, kit, rung, rules),
  variant: { ...DIFFICULTY, of: (status) => abyssOf(status).difficulty },
  deepest: DEEPEST,

  summary(status) {
    const { deaths } = abyssOf(status).tally;
    const options = describeOptions(optionsOf(status)).join(', ').replace('Twist: ', '');
    return {
      ...tallyOf(status),
      ...(optionsOf(status).difficulty === 'easy' && { Deaths: deaths }),
      ...(options && { Terms: options }),
      ...olderRules(abyssOf(status).rules),
    };
  },
  ending: describeEnding,
  whyUnranked,
  describeScore: (best) => describeScore({ ...best, deaths: best.won ? best.deaths : null }),
};

/** @type {Mode} */
export const abyss = {
  name: 'Abyss',
  pitch: 'Ten levels down, a throne waits.',
  seeded,

  canSkip,
  asksBeforeSkip: true,
  // The text is a map of the whole level.
  hasLevelText: (status) => !abyssOf(status).isRankedTry,
  quitLabel: 'Save and quit',

  remembersMap: true,
  legend: LEGEND,
  waypointLegend: 'At the view’s edge: the way to your goal',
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
    ...(canSkip(status) ? [SKIP_ROW] : []),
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
      read: (status) => abyssOf(status).embers,
      gauge: (status) => ['*', abyssOf(status).embers, abyssOf(status).embers],
    },
    { className: 'risk enemy', label: 'Risk', read: (status) => riskOf(status)?.name ?? false },
  ),
  runLabel: 'Seed',
  opening,
  place: describePlace,
  task: (status) => describeTask(abyssOf(status)),
  offer: offerOf,
  exit: (status) => describeExit(abyssOf(status)),
  describeEvent,
  adviceOn,
  soundOf: (event) => (isMonsterStep(event) ? STALKING : undefined),
  lesson(status, isFirstRun) {
    const { lesson, ware } = abyssOf(status);
    // Even a long run may never have called for a leap.
    const isNeeded = isFirstRun || lesson === 'leap';
    // A ware's card is in its place.
    return lesson && isNeeded && !ware ? LESSONS[lesson] : undefined;
  },
  // It would lie over the enemy in every fight.
  hidesPrompt: (status) => status.prompt?.verb === 'attack' && abyssOf(status).tally.kills > 0,
  boss: bossOf,
  music(status) {
    const { inCamp, danger, boss } = abyssOf(status);
    return { piece: inCamp ? 'camp' : status.scenery, danger: danger / MOST_DANGER, hasBoss: Boolean(boss) };
  },
  relics: (status) => [
    ...conditionsOf(status),
    armsOf(status).weaponText,
    ...armsOf(status).spells,
    ...relicsOf(status),
  ],
};
