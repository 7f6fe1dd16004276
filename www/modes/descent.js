// Descent: ten generated levels down to the Hollow King, and then on for ever.

import { dailySeed, Engine } from '../core/voidwalker.js';
import { button, live, setText } from '../ui/dom.js';
import { continueRow, runChoices, shareButtons } from '../ui/menus/seeded.js';
import { shopMenu } from '../ui/menus/shop.js';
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

/** @import { DescentStanding, SavedRun, Status } from '../core/voidwalker.js' */
/** @import { MenuContext } from '../ui/menus.js' */
/** @import { Mode, Seeded } from './mode.js' */

const standingOf = (/** @type {Status} */ status) => /** @type {DescentStanding} */ (status.descent);
const isDaily = (/** @type {Status} */ status) => standingOf(status).terms.daily;
const isRanked = (/** @type {Status} */ status) => standingOf(status).tally.ranked;

/** @param {SavedRun} run */
const isTodays = ({ seed, status }) => status.descent?.terms.daily && seed === dailySeed();

/** Today's run is taken up, if it is under way. @param {Pick<MenuContext, 'game' | 'profile'>} context */
function playDaily({ game, profile }) {
  const saved = profile.stored.saves().runs.find(isTodays);
  if (saved) game.continueRun(saved.name);
  else game.start({ mode: 'descent', daily: true });
}

/** @param {MenuContext} context */
function titleChoices(context) {
  const { game, profile } = context;
  const { start, rest } = runChoices(context, seeded, 'Start the descent');
  const daily = live(
    button('', () => playDaily(context)),
    (control) =>
      setText(control, profile.stored.saves().runs.some(isTodays) ? 'Daily run (saved)' : 'Daily run'),
  );
  return [continueRow(context, [start, daily], game.plan.seed === dailySeed() ? daily : undefined), ...rest];
}

/** @type {Seeded} */
const seeded = {
  createEngine: ({ seed, level, variant, daily }) =>
    daily ? Engine.daily() : Engine.descent(seed, level, variant),
  variant: DIFFICULTY,
  variantOf: (status) => standingOf(status).terms.difficulty,
  summary: (status) => ({ ...tallyOf(status), Deaths: standingOf(status).tally.deaths, ...killerOf(status) }),
  ending: ({ phase }) =>
    phase === 'won'
      ? {
          title: 'The Hollow King falls',
          story: 'His crown rolls into the dark. Beyond his throne the stairs go on, for ever.',
        }
      : { title: 'You die' },
  isEndless: true,
  whyUnranked,
  playAgain(context) {
    const { status, name } = context.game.run;
    if (isDaily(status)) playDaily(context);
    else context.game.start({ mode: 'descent', seed: name, level: 1, variant: seeded.variantOf(status) });
  },
  describeScore,
};

/** @type {Mode} */
export const descent = {
  name: 'Descent',
  pitch: 'Ten levels down, the Hollow King holds the way shut.',
  seeded,

  titleChoices,
  pauseChoices: ({ game }, report) => [
    ...shareButtons(game.run, report),
    game.run.engine.canTakeBackSkip() && button('Take back the skip', () => game.takeBackSkip()),
    !isDaily(game.run.status) && button('Skip the level', () => game.choose('next-level')),
  ],
  choiceMenu: ({ game }) => shopMenu(game, standingOf(game.run.status).offer),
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
    { className: 'player embers', label: 'Embers', read: (status) => standingOf(status).embers },
    { className: 'treasure key', label: 'Key', read: (status) => standingOf(status).hasKey && 'held' },
  ),
  runLabel: 'Seed',
  opening: (status, pause) =>
    `Find the exit ◊. ${isDaily(status) ? 'You have one life, and cannot skip.' : `${pause} shows the controls.`}`,
  describeEvent(event, status) {
    if (event.type !== 'descended') return undefined;
    const prices = standingOf(status).offer.flatMap((ware) => ware?.price ?? []);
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
    const { lesson } = standingOf(status);
    // The prompt already says it.
    const isMoot = lesson === 'attack' && status.prompt;
    return lesson && !isMoot ? LESSONS[lesson] : undefined;
  },
  boss: bossOf,
  relics: (status) => standingOf(status).relics,
};
