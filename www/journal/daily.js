// The daily of Abyss: a day's twist, its one ranked try, the streak and the calendar.

import { dailySeed, twistOf } from '../core/voidwalker.js';
import { conditionText } from '../catalogue.js';
import { abyssIn } from '../status.js';
import { dayOf } from '../modes/abyss/options.js';
import { describeScore } from '../modes/fighting.js';
import { button, dialog, facts, h, live, decorative, row } from '../ui/dom.js';

/** @import { Condition, Dailies, PastRun, Saves } from '../core/voidwalker.js' */
/** @import { Run } from '../session/run.js' */
/** @import { Handler } from '../ui/dom.js' */

/** @typedef {{ label: string, note: string, play: Handler }} DailyOffer What can be done about a day. */

/**
 * @typedef {object} DailyCommands
 * @property {() => Dailies} getDailies
 * @property {(seed: string) => DailyOffer} getOffer As storage stands now.
 * @property {(seed?: string) => void} showDay Without a seed, today.
 */

const DAY_MS = 86_400_000;

// A day is handled as its seed, whose order is that of the days.
const timeOf = (/** @type {string} */ seed) => Date.parse(dayOf(seed) ?? '');
const seedAt = (/** @type {number} */ time) => `daily-${new Date(time).toISOString().slice(0, 10)}`;
/** @type {(seed: string, parts: Intl.DateTimeFormatOptions) => string} */
const dateOf = (seed, parts) =>
  new Date(timeOf(seed)).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
const days = (/** @type {number} */ count) => `${count} ${count === 1 ? 'day' : 'days'}`;

export const twistText = (/** @type {string} */ seed) =>
  conditionText(/** @type {Condition} */ (twistOf(seed)));

/** @param {string} seed */
export function nameOfDaily(seed) {
  const age = (timeOf(dailySeed()) - timeOf(seed)) / DAY_MS;
  return ['Today’s daily', 'Yesterday’s daily'][age] ?? `The daily of ${dateOf(seed, { dateStyle: 'long' })}`;
}

/** @type {(tries: PastRun[], seed: string) => PastRun | undefined} */
const tryAt = (tries, seed) => tries.find(({ record }) => record.best.seed === seed);

/** @param {PastRun} run */
const describeTry = ({ record, killer }) =>
  `${describeScore({ ...record.best, deaths: null })}${killer && `, killed by the ${killer}`}`;

/** For the end screen, where a daily has no record to speak of. @type {(run: Run, dailies: Dailies) => string} */
export function describeDailyEnd(run, { tries, streak }) {
  const ranked = tryAt(tries, run.name);
  return abyssIn(run.status)?.isRankedTry
    ? `${nameOfDaily(run.name)} is done. Your streak is ${days(streak)}.`
    : `${nameOfDaily(run.name)}, as practice: unranked.${ranked ? ` Your ranked try: ${describeTry(ranked)}.` : ''}`;
}

/**
 * @param {string} seed
 * @param {object} day
 * @param {PastRun[]} day.tries
 * @param {() => Saves} day.listSaves
 * @param {(name: string) => void} day.continueRun
 * @param {Handler} day.startRanked
 * @param {Handler} day.startPractice
 * @returns {DailyOffer}
 */
export function offerFor(seed, { tries, listSaves, continueRun, startRanked, startPractice }) {
  const ranked = tryAt(tries, seed);
  const saved =
    ranked?.ended === false &&
    listSaves().runs.find((run) => run.seed === seed && abyssIn(run.status)?.isRankedTry);
  if (saved) {
    const note = `Your ranked try is under way: ${describeTry(ranked)}.`;
    return { label: 'Continue the ranked try', note, play: () => continueRun(saved.name) };
  }
  if (!ranked && seed === dailySeed()) {
    const note = 'The same run for everyone, on one life. Only your first try is ranked.';
    return { label: 'Begin the ranked try', note, play: startRanked };
  }
  const note = ranked
    ? `Your ranked try: ${describeTry(ranked)}.`
    : `That day ${seed < dailySeed() ? 'is over' : 'has not come'}, so this is practice.`;
  return { label: 'Play unranked', note, play: startPractice };
}

/**
 * It does only what it says: midnight, or another tab, may have changed what there is to do.
 * @param {DailyCommands} daily
 * @param {string} seed
 */
export function playButton({ getOffer, showDay }, seed) {
  const control = button(
    '',
    () => {
      const { label, play } = getOffer(seed);
      if (label === control.textContent) play();
      else showDay();
    },
    'primary',
  );
  return live(control, () => (control.textContent = getOffer(seed).label));
}

/**
 * The month of the `chosen` day. Each day that was tried shows the depth that it reached.
 * @param {PastRun[]} tries
 * @param {string} chosen
 * @param {(seed: string) => void} choose
 */
function calendar(tries, chosen, choose) {
  const month = chosen.slice(0, -2);
  const first = timeOf(`${month}01`);
  const seeds = Array.from({ length: 31 }, (_, day) => seedAt(first + day * DAY_MS)).filter((seed) =>
    seed.startsWith(month),
  );
  /** @type {(seed: string, ariaLabel: string, ...parts: (Node | string)[]) => HTMLElement} */
  const dayButton = (seed, ariaLabel, ...parts) =>
    h(
      'button',
      { ariaLabel, disabled: seed > dailySeed() || !twistOf(seed), onclick: () => choose(seed) },
      ...parts,
    );
  const cells = seeds.map((seed, index) => {
    const ranked = tryAt(tries, seed);
    const best = ranked?.record.best;
    const label = `${dateOf(seed, { dateStyle: 'long' })}${ranked ? `: ${describeTry(ranked)}` : ''}`;
    const cell = dayButton(
      seed,
      label,
      String(index + 1),
      h('b', {}, best?.won ? '♦' : best ? `▼${best.level}` : ''),
    );
    cell.className = best?.won ? 'won' : best ? 'tried' : '';
    cell.setAttribute('aria-pressed', String(seed === chosen));
    return cell;
  });
  const blanks = Array.from({ length: (new Date(first).getUTCDay() + 6) % 7 }, () => h('span'));
  return h(
    'div',
    { className: 'calendar' },
    dayButton(seedAt(first - DAY_MS), 'The month before', '◄'),
    h('h2', {}, dateOf(chosen, { month: 'long', year: 'numeric' })),
    dayButton(seedAt(first + seeds.length * DAY_MS), 'The month after', '►'),
    ...[...'MTWTFSS'].map((letter) => decorative('note', letter)),
    ...blanks,
    ...cells,
  );
}

/** @param {{ seed: string, daily: DailyCommands, back: Handler }} props */
export function dailyMenu({ seed, daily, back }) {
  const { name, effect } = twistText(seed);
  const minutes = Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / 60_000);
  const menu = dialog(
    nameOfDaily(seed),
    h(
      'div',
      { className: 'day' },
      h('p', { className: 'pitch twist' }, h('b', {}, name), effect),
      row(playButton(daily, seed), button('Back', back, 'back')),
      live(h('div', { className: 'day' }), (streaks) => {
        const { streak, longestStreak } = daily.getDailies();
        streaks.replaceChildren(
          h('p', { className: 'note' }, daily.getOffer(seed).note),
          facts([
            ['Streak', days(streak)],
            ['Longest', days(longestStreak)],
            ['Next in', `${Math.floor(minutes / 60)} h ${minutes % 60} min`],
          ]),
        );
      }),
    ),
    live(h('div'), (month) => month.replaceChildren(calendar(daily.getDailies().tries, seed, daily.showDay))),
  );
  menu.classList.add('daily');
  return menu;
}

/** For an invitation to today's daily, while the ranked try is unspent. @param {DailyCommands} daily */
export const rankedTryButton = (daily) =>
  tryAt(daily.getDailies().tries, dailySeed())?.ended !== true &&
  Object.assign(playButton(daily, dailySeed()), { className: '' });
