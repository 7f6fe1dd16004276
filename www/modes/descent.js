// Descent: ten generated levels down to the Hollow King, and then on for ever.

import { dailySeed, Engine } from '../core/voidwalker.js';
import { button, live, row, setText } from '../ui/dom.js';
import { runChoices, shareButtons } from '../ui/menus/seeded.js';
import { shopMenu } from '../ui/menus/shop.js';
import { describeRun } from '../ui/storage-wording.js';
import { clock } from '../ui/wording.js';

/** @import { DescentStanding, SavedRun, Status } from '../core/voidwalker.js' */
/** @import { MenuContext } from '../ui/menus.js' */
/** @import { Lesson, Mode, Seeded } from './mode.js' */

const standingOf = (/** @type {Status} */ status) => /** @type {DescentStanding} */ (status.descent);
const isDaily = (/** @type {Status} */ status) => standingOf(status).terms.daily;
const isRanked = (/** @type {Status} */ status) => standingOf(status).tally.ranked;

/** @type {Record<NonNullable<DescentStanding['lesson']>, Lesson>} */
const LESSONS = {
  walk: ['Walk', ['forward', 'left', 'back', 'right'], 'Left'],
  turn: ['Turn', ['turn-left', 'turn-right'], 'Right'],
  attack: ['Strike when it is close', ['interact']],
  dash: ['Dash: nothing can hurt you while you do', ['dash']],
  cast: ['Throw an ember', ['cast']],
  map: ['The map points to the exit', ['map']],
};

/** @param {SavedRun} run */
const isTodays = ({ seed, status }) => isDaily(status) && seed === dailySeed();

/** Today's run is taken up, if it is under way. @param {Pick<MenuContext, 'game' | 'profile'>} context */
function playDaily({ game, profile }) {
  const saved = profile.stored.saves().runs.find(isTodays);
  if (saved) game.continueRun(saved.name);
  else game.start({ mode: 'descent', daily: true });
}

/** @param {MenuContext} context */
function titleChoices(context) {
  const { game, profile, navigation } = context;
  const { start, rest } = runChoices(context, seeded, 'Start the descent');
  /** @type {SavedRun | undefined} */
  let offered;
  const resume = button('', () => offered && game.continueRun(offered.name), 'wide');
  const daily = button('', () => playDaily(context));
  const { seed: linkedSeed, level } = game.plan;
  const variant = seeded.variantOf(game.run.status);
  /** @param {SavedRun} run */
  const isLinked = ({ seed, status }) =>
    seed === linkedSeed?.toLowerCase() && seeded.variantOf(status) === variant && status.level >= level;

  function showSaves() {
    const { runs } = profile.stored.saves();
    const linked = runs.find(isLinked);
    offered = linked ?? runs.at(0);
    resume.hidden = !offered;
    setText(resume, offered ? `Continue: ${describeRun(offered)}` : '');
    setText(daily, runs.some(isTodays) ? 'Daily run (saved)' : 'Daily run');
    // A link's dungeon is what its follower came for.
    const isResuming = linkedSeed ? linked : offered;
    const obvious = linkedSeed === dailySeed() ? daily : isResuming ? resume : start;
    for (const control of [resume, start, daily]) control.classList.toggle('primary', control === obvious);
  }
  for (const { fault } of profile.stored.saves().broken)
    navigation.notify(`A saved run cannot be opened: ${fault}. It is kept, under Saves.`);
  return [live(row(resume, start, daily), showSaves), ...rest];
}

/** @type {Seeded} */
const seeded = {
  createEngine: ({ seed, level, variant, daily }) =>
    daily ? Engine.daily() : Engine.descent(seed, level, variant),
  variant: {
    attribute: 'difficulty',
    label: 'Difficulty',
    names: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
    usual: 'normal',
  },
  variantOf: (status) => standingOf(status).terms.difficulty,
  summary(status) {
    const { kills, gathered, secrets, deaths } = standingOf(status).tally;
    return {
      Depth: status.level,
      Time: clock(status.seconds),
      Kills: kills,
      'Treasure found': gathered,
      Secrets: secrets,
      Deaths: deaths,
    };
  },
  ending: ({ phase }) =>
    phase === 'won'
      ? {
          title: 'The Hollow King falls',
          story: 'His crown rolls into the dark. Beyond his throne the stairs go on, for ever.',
        }
      : { title: 'You die' },
  whyUnranked: (status) =>
    isRanked(status) ? undefined : 'A run that skips a level, or starts below the first, sets no record.',
  playAgain(context) {
    const { status, name } = context.game.run;
    if (isDaily(status)) playDaily(context);
    else context.game.start({ mode: 'descent', seed: name, level: 1, variant: seeded.variantOf(status) });
  },
  describeScore: ({ won, level, score, deaths }) =>
    [
      won && 'king slain',
      `depth ${level}`,
      `${score} treasure`,
      deaths !== null && `${deaths || 'no'} ${deaths === 1 ? 'death' : 'deaths'}`,
    ]
      .filter(Boolean)
      .join(', '),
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

  legend: [
    ['exit', '◊', 'Exit'],
    ['enemy', '☠', 'Enemy'],
    ['health', '♦+', 'Health'],
    ['treasure', '♦$', 'Treasure'],
    ['player', '*', 'Ember'],
    ['player', '@', 'You'],
  ],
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
  idleVerb: 'attack',

  figures: [
    {
      className: 'health',
      label: 'Health',
      read: ({ hp, maxHp }) => `${hp}/${maxHp}`,
      gauge: ({ hp, maxHp }) => ['♥', hp, maxHp],
    },
    { className: 'treasure', label: 'Treasure', read: ({ score }) => score },
    { className: 'player embers', label: 'Embers', read: (status) => standingOf(status).embers },
    { className: 'dash', label: 'Dash', read: (status) => (standingOf(status).canDash ? 'ready' : '·····') },
    { className: 'treasure key', label: 'Key', read: (status) => standingOf(status).hasKey && 'held' },
    { className: 'ward', label: 'Ward', read: (status) => standingOf(status).warded && 'up' },
    { className: 'depth', label: 'Depth', read: ({ level }) => level },
  ],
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
  boss(status) {
    const { boss } = standingOf(status);
    return boss ? { name: boss.title, ...boss } : undefined;
  },
  relics: (status) => standingOf(status).relics,
};
