// The daily of Abyss: a day's name and twist, and its one ranked try.

import { dailySeed, twistOf } from '../core/voidwalker.js';
import { conditionText } from '../catalogue.js';
import { abyssIn } from '../status.js';
import { dayOf } from '../modes/abyss/options.js';
import { describeScore } from '../modes/fighting.js';
import { button, live, setText } from '../ui/dom.js';
import { counted, nameOfCause } from '../ui/wording.js';

/** @import { Condition, Dailies, PastRun, Saves } from '../core/voidwalker.js' */
/** @import { Run } from '../session/run.js' */
/** @import { Handler } from '../ui/dom.js' */

/** @typedef {{ label: string, note: string, play: Handler, isUnderWay?: boolean }} DailyOffer What can be done about a day. */

/**
 * @typedef {object} DailyCommands
 * @property {() => Dailies} getDailies
 * @property {(seed: string) => DailyOffer} getOffer As storage stands now.
 * @property {(seed?: string) => void} showDay Without a seed, today.
 */

export const DAY_MS = 86_400_000;

// A day is handled as its seed, whose order is that of the days.
export const timeOf = (/** @type {string} */ seed) => Date.parse(dayOf(seed) ?? '');
/** @type {(seed: string, parts: Intl.DateTimeFormatOptions) => string} */
export const dateOf = (seed, parts) =>
  new Date(timeOf(seed)).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });

export const twistText = (/** @type {string} */ seed) =>
  conditionText(/** @type {Condition} */ (twistOf(seed)));

/** @param {string} seed */
export function nameOfDaily(seed) {
  const age = (timeOf(dailySeed()) - timeOf(seed)) / DAY_MS;
  return ['Today’s daily', 'Yesterday’s daily'][age] ?? `The daily of ${dateOf(seed, { dateStyle: 'long' })}`;
}

/** @type {(tries: PastRun[], seed: string) => PastRun | undefined} */
export const tryAt = (tries, seed) => tries.find(({ record }) => record.best.seed === seed);

/** @param {PastRun} run */
export const describeTry = ({ record, killer }) =>
  `${describeScore({ ...record.best, deaths: null })}${killer && `, killed by ${nameOfCause(killer, twistOf(record.best.seed))}`}`;

/** For the end screen, where a daily has no record to speak of. @type {(run: Run, dailies: Dailies) => string} */
export function describeDailyEnd(run, { tries, streak }) {
  const ranked = tryAt(tries, run.name);
  return abyssIn(run.status)?.isRankedTry
    ? `${nameOfDaily(run.name)} is done. Your streak is ${counted(streak, 'day')}.`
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
    ranked?.ended === false && listSaves().runs.find((run) => run.seed === seed && run.isRankedTry);
  if (saved) {
    const note = `Your ranked try is under way: ${describeTry(ranked)}.`;
    return { label: 'Continue the ranked try', note, play: () => continueRun(saved.name), isUnderWay: true };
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
  return live(control, () => setText(control, getOffer(seed).label));
}

/** For an invitation to today's daily, while the ranked try is unspent. @param {DailyCommands} daily */
export const rankedTryButton = (daily) =>
  tryAt(daily.getDailies().tries, dailySeed())?.ended !== true &&
  Object.assign(playButton(daily, dailySeed()), { className: '' });
