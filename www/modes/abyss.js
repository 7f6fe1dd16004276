// Abyss, the main mode: five regions, a task on each level, and one life.

import { catalogue, Engine } from '../core/voidwalker.js';
import { describeDailyEnd } from '../journal/daily.js';
import { hasKit } from '../journal/kits.js';
import { earningsNote } from '../journal/progress.js';
import { button } from '../ui/dom.js';
import { skipMenu } from '../ui/menus/skip.js';
import { linkButton } from '../ui/menus/summary.js';
import { conditionText, describeTerms } from './abyss/terms.js';
import { titleChoices } from './abyss/title.js';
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
/** @import { MenuContext } from '../ui/menus.js' */
/** @import { Mode, Seeded } from './mode.js' */

const DEEPEST = 10;
const MOST_DANGER = 3;
/** @type {ReturnType<Mode['helpRows']>[0]} */
const SKIP_ROW = ['Skip the level', ['next-level']];

const armsOf = (/** @type {Status} */ status) => /** @type {ArmsStanding} */ (standingOf(status).arms);

const termsOf = (/** @type {Status} */ status) => standingOf(status).terms;
const canSkip = (/** @type {Status} */ status) => status.level < DEEPEST && !termsOf(status).twist;

/**
 * On the terms of the run that has ended, but for any that a challenge only lent.
 * @param {MenuContext} context
 * @param {{ seed?: string }} changes
 */
function playFromTheTop({ game, profile }, changes) {
  const [{ difficulty, kit, rung }, journal] = [termsOf(game.run.status), profile.stored.journal()];
  const earned = { ...(hasKit(journal, kit) && { kit }), ...(rung <= journal.openRungs && { rung }) };
  game.start({ mode: 'abyss', level: 1, variant: difficulty, ...earned, ...changes });
}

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
  describeStanding: (context) =>
    termsOf(context.game.run.status).twist ? describeDailyEnd(context) : undefined,
  endNotes: ({ game }) => [earningsNote(game.run)],
  playAgain(context) {
    const { status, name } = context.game.run;
    playFromTheTop(context, termsOf(status).twist ? { seed: name } : {});
  },
  // With a seed from a link or the title, Again is already the same run.
  endChoices: (context) => {
    const { plan, typedSeed, run } = context.game;
    const isSame = plan.seed || typedSeed || termsOf(run.status).twist;
    return [!isSame && button('Same seed', () => playFromTheTop(context, { seed: run.name }))];
  },
  describeScore: (best) => describeScore({ ...best, deaths: best.won ? best.deaths : null }),
};

/** @type {Mode} */
export const abyss = {
  name: 'Abyss',
  pitch: 'Five realms down, a throne is waiting.',
  seeded,

  titleChoices: (context) => titleChoices(context, seeded),
  pauseChoices: (context, report) => [
    linkButton(context.game.run, report),
    context.game.run.engine.canTakeBackSkip() &&
      button('Take back the skip', () => context.game.takeBackSkip()),
    canSkip(context.game.run.status) &&
      button('Skip the level', () => context.navigation.show(skipMenu(context))),
  ],
  skipMenu: (context) => canSkip(context.game.run.status) && skipMenu(context),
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
  isPromptMoot: (status) => status.prompt?.verb === 'attack' && standingOf(status).tally.kills > 0,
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
