// The daily of Abyss: a day's twist, its one ranked try, the streak and the calendar.

import { dailySeed, twistOf } from '../core/voidwalker.js';
import { conditionText, dayOf } from '../modes/abyss/terms.js';
import { describeScore } from '../modes/fighting.js';
import { button, dialog, facts, h, live, ornament, row } from '../ui/dom.js';

/** @import { Condition, Engine, PastRun } from '../core/voidwalker.js' */
/** @import { MenuContext } from '../ui/menus.js' */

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

/** For the end screen, where a daily has no record to speak of. @param {MenuContext} context */
export function describeDailyEnd({ game: { run }, profile }) {
  const { tries, streak } = profile.stored.dailies();
  const ranked = tryAt(tries, run.name);
  return run.status.abyss?.isRankedTry
    ? `${nameOfDaily(run.name)} is done. Your streak is ${days(streak)}.`
    : `${nameOfDaily(run.name)}, as practice: unranked.${ranked ? ` Your ranked try: ${describeTry(ranked)}.` : ''}`;
}

/**
 * What can be done about a day, as storage stands now.
 * @param {MenuContext} context
 * @param {string} seed
 */
export function offerFor({ game, profile }, seed) {
  const ranked = tryAt(profile.stored.dailies().tries, seed);
  const saved =
    ranked?.ended === false &&
    profile.stored.saves().runs.find((run) => run.seed === seed && run.status.abyss?.isRankedTry);
  if (saved) {
    const note = `Your ranked try is under way: ${describeTry(ranked)}.`;
    return { label: 'Continue the ranked try', note, play: () => game.continueRun(saved.name) };
  }
  if (!ranked && seed === dailySeed()) {
    const begin = () => /** @type {Engine} */ (profile.write((stored) => stored.startDaily(seed)));
    const note = 'The same run for everyone, on one life. Only your first try is ranked.';
    return { label: 'Begin the ranked try', note, play: () => game.play(begin) };
  }
  const note = ranked
    ? `Your ranked try: ${describeTry(ranked)}.`
    : `That day ${seed < dailySeed() ? 'is over' : 'has not come'}, so this is practice.`;
  const play = () => game.start({ mode: 'abyss', seed, level: 1 });
  return { label: 'Play unranked', note, play };
}

/**
 * It does only what it says: midnight, or another tab, may have changed what there is to do.
 * @param {MenuContext} context
 * @param {string} seed
 */
export function playButton(context, seed) {
  const control = button(
    '',
    () => {
      const { label, play } = offerFor(context, seed);
      if (label === control.textContent) play();
      else context.navigation.show(dailyMenu(context));
    },
    'primary',
  );
  return live(control, () => (control.textContent = offerFor(context, seed).label));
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
    ...[...'MTWTFSS'].map((letter) => ornament('note', letter)),
    ...blanks,
    ...cells,
  );
}

/** @param {MenuContext} context */
export function dailyMenu(context, seed = dailySeed()) {
  const { navigation, profile } = context;
  const { name, effect } = twistText(seed);
  const minutes = Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / 60_000);
  const menu = dialog(
    nameOfDaily(seed),
    h(
      'div',
      { className: 'day' },
      h('p', { className: 'pitch twist' }, h('b', {}, name), effect),
      row(playButton(context, seed), button('Back', navigation.home, 'back')),
      live(h('div', { className: 'day' }), (standing) => {
        const { streak, longestStreak } = profile.stored.dailies();
        standing.replaceChildren(
          h('p', { className: 'note' }, offerFor(context, seed).note),
          facts([
            ['Streak', days(streak)],
            ['Longest', days(longestStreak)],
            ['Next in', `${Math.floor(minutes / 60)} h ${minutes % 60} min`],
          ]),
        );
      }),
    ),
    live(h('div'), (month) =>
      month.replaceChildren(
        calendar(profile.stored.dailies().tries, seed, (other) => navigation.show(dailyMenu(context, other))),
      ),
    ),
  );
  menu.classList.add('daily');
  return menu;
}

/** For an invitation to today's daily, while the ranked try is unspent. @param {MenuContext} context */
export const rankedTryButton = (context) =>
  tryAt(context.profile.stored.dailies().tries, dailySeed())?.ended !== true &&
  Object.assign(playButton(context, dailySeed()), { className: '' });
