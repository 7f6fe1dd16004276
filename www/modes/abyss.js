// Abyss, the main mode: five regions, a task on each level, and one life.

import { Engine } from '../core/voidwalker.js';
import { button } from '../ui/dom.js';
import { continueRow, runChoices } from '../ui/menus/seeded.js';
import { skipMenu } from '../ui/menus/skip.js';
import { linkButton } from '../ui/menus/summary.js';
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

const armsOf = (/** @type {Status} */ status) => /** @type {ArmsStanding} */ (standingOf(status).arms);

/** @type {(game: MenuContext['game'], changes: { seed?: string }) => void} */
const playFromTheTop = (game, changes) =>
  game.start({ mode: 'abyss', level: 1, variant: standingOf(game.run.status).difficulty, ...changes });

/** @type {Seeded} */
const seeded = {
  createEngine: ({ seed, level, variant }) => Engine.abyss(seed, level, variant),
  variant: DIFFICULTY,
  variantOf: (status) => standingOf(status).difficulty,
  deepest: DEEPEST,
  rulesOf: (status) => standingOf(status).rules,
  summary(status) {
    const { deaths } = standingOf(status).tally;
    return { ...tallyOf(status), ...(seeded.variantOf(status) === 'easy' && { Deaths: deaths }) };
  },
  ending: describeEnding,
  whyUnranked,
  playAgain: ({ game }) => playFromTheTop(game, {}),
  // With a seed from a link or the title, Again is already the same run.
  endChoices: ({ game }) => [
    !game.plan.seed &&
      !game.typedSeed &&
      button('Same seed', () => playFromTheTop(game, { seed: game.run.name })),
  ],
  describeScore: (best) => describeScore({ ...best, deaths: best.won ? best.deaths : null }),
};

/** @type {Mode} */
export const abyss = {
  name: 'Abyss',
  pitch: 'Five realms down, a throne is waiting.',
  seeded,

  titleChoices(context) {
    const { start, rest } = runChoices(context, seeded, 'Start the journey');
    return [continueRow(context, [start]), ...rest];
  },
  pauseChoices: (context, report) => [
    linkButton(context.game.run, report),
    context.game.run.engine.canTakeBackSkip() &&
      button('Take back the skip', () => context.game.takeBackSkip()),
    context.game.run.status.level < DEEPEST &&
      button('Skip the level', () => context.navigation.show(skipMenu(context))),
  ],
  skipMenu: (context) => context.game.run.status.level < DEEPEST && skipMenu(context),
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
  helpRows: () => [
    ['Attack, use (hold: heavy blow)', ['interact']],
    ['Guard', ['guard']],
    ['Dash', ['dash']],
    ['Cast', ['cast']],
    ['Next spell', ['next-spell']],
    ['Map', ['map']],
    ['Skip the level', ['next-level']],
  ],
  helpNotes: {
    mouse: 'Right guards, middle casts, the wheel changes spell.',
    touch: 'Hold Attack for a heavy blow, and the spell to change it.',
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
  opening: (status, pause) =>
    `${seeded.variantOf(status) === 'easy' ? '' : 'You have one life. '}${pause} shows the controls.`,
  place: describePlace,
  task: describeTask,
  offer: offerOf,
  describeEvent,
  lesson(status) {
    const { lesson, ware } = standingOf(status);
    // The prompt already says it, or a ware's card is in its place.
    const isMoot = ware || (lesson === 'attack' && status.prompt);
    return lesson && !isMoot ? LESSONS[lesson] : undefined;
  },
  boss: bossOf,
  music(status) {
    const { inCamp, danger, boss } = standingOf(status);
    return { piece: inCamp ? 'camp' : status.scenery, danger: danger / MOST_DANGER, hasBoss: Boolean(boss) };
  },
  relics: (status) => [armsOf(status).weaponText, armsOf(status).spellText, ...standingOf(status).relics],
};
