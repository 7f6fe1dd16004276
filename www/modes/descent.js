// Descent: ten generated levels down to the Hollow King, and then on for ever.

import { Engine } from '../core/voidwalker.js';
import { dailySeed } from '../storage/records.js';
import { button, row } from '../ui/dom.js';
import { runChoices, shareButtons } from '../ui/menus/seeded.js';
import { shopMenu } from '../ui/menus/shop.js';
import { clock, describeRun } from '../ui/wording.js';

/** @import { Lesson, Mode, Seeded } from './mode.js' */
/** @import { DescentStanding, Status } from '../types.js' */

const standingOf = (/** @type {Status} */ status) => /** @type {DescentStanding} */ (status.descent);
const isDaily = (/** @type {Status} */ status) => standingOf(status).terms.daily;
const isRanked = (/** @type {Status} */ status) => standingOf(status).tally.ranked;

/** @type {Record<string, Lesson>} */
const LESSONS = {
  walk: ['Walk', ['forward', 'left', 'back', 'right'], 'Left'],
  turn: ['Turn', ['turn-left', 'turn-right'], 'Right'],
  attack: ['Strike when it is close', ['interact']],
  dash: ['Dash: nothing can hurt you while you do', ['dash']],
  cast: ['Throw an ember', ['cast']],
  map: ['The map points to the exit', ['map']],
};

/** @type {Seeded} */
const seeded = {
  createEngine: ({ seed, level, variant, daily = false }) => Engine.descent(seed, level, variant, daily),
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
  again: (status, seed) => ({ seed, level: 1, daily: isDaily(status) }),
  describeScore: ({ level, score }) => `depth ${level}, ${score} treasure`,
};

/** @type {Mode} */
export const descent = {
  name: 'Descent',
  pitch: 'Ten levels down, the Hollow King holds the way shut.',
  seeded,

  titleChoices(context) {
    const { game, profile, navigation } = context;
    const { start, rest } = runChoices(context, seeded, 'Start the descent');
    const { runs, broken } = profile.saves.list();
    for (const { fault } of broken)
      navigation.notify(`A saved run cannot be opened: ${fault}. It is kept, under Saves.`);
    const resume =
      runs[0] && button(`Continue: ${describeRun(runs[0])}`, () => game.continueRun(runs[0]), 'wide');
    const daily = button('Daily run', () =>
      game.start({ seed: dailySeed(), daily: true, variant: 'normal', level: 1 }),
    );
    // A link's dungeon is what its follower came for.
    const { seed } = game.plan;
    const obvious = seed === dailySeed() ? daily : (!seed && resume) || start;
    start.classList.remove('primary');
    obvious.classList.add('primary');
    return [row(resume, start, daily), ...rest];
  },
  pauseChoices: ({ game }, report) => [
    ...shareButtons(game.run, report),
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
      ? 'You have skipped a level, so this run sets no record.'
      : undefined,
  lesson(status) {
    const { lesson } = standingOf(status);
    // The prompt already says it.
    const isMoot = lesson === 'attack' && status.prompt;
    return lesson && !isMoot ? LESSONS[lesson] : undefined;
  },
  boss(status) {
    const { boss } = standingOf(status);
    return boss ? { name: 'The Hollow King', ...boss } : undefined;
  },
  relics: (status) => standingOf(status).relics,
};
