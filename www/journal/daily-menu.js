// The menu of Abyss's daily: one day, the streak and the calendar.

import { dailySeed, twistOf } from '../core/voidwalker.js';
import { button, decorative, dialog, facts, h, live, row, setText } from '../ui/dom.js';
import { counted } from '../ui/wording.js';
import { dateOf, DAY_MS, describeTry, nameOfDaily, timeOf, tryAt, twistText } from './daily.js';

/** @import { PastRun } from '../core/voidwalker.js' */
/** @import { Handler } from '../ui/dom.js' */
/** @import { DailyCommands } from './daily.js' */

const seedAt = (/** @type {number} */ time) => `daily-${new Date(time).toISOString().slice(0, 10)}`;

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
  /** @type {(seed: string, name: string, ariaLabel: string, ...parts: (Node | string)[]) => HTMLElement} */
  const dayButton = (seed, name, ariaLabel, ...parts) =>
    h(
      'button',
      { name, ariaLabel, disabled: seed > dailySeed() || !twistOf(seed), onclick: () => choose(seed) },
      ...parts,
    );
  const cells = seeds.map((seed, index) => {
    const ranked = tryAt(tries, seed);
    const best = ranked?.record.best;
    const label = `${dateOf(seed, { dateStyle: 'long' })}${ranked ? `: ${describeTry(ranked)}` : ''}`;
    const cell = dayButton(
      seed,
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
    dayButton(seedAt(first - DAY_MS), 'before', 'The month before', '◄'),
    h('h2', {}, dateOf(chosen, { month: 'long', year: 'numeric' })),
    dayButton(seedAt(first + seeds.length * DAY_MS), 'after', 'The month after', '►'),
    ...[...'MTWTFSS'].map((letter) => decorative('note', letter)),
    ...blanks,
    ...cells,
  );
}

function timeToNextDay() {
  const minutes = Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / 60_000);
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/**
 * Focus stays on the control of the same name. If that is now disabled, it goes to the chosen day.
 * @param {HTMLElement} holder
 * @param {HTMLElement} month
 */
function showMonth(holder, month) {
  if (month.isEqualNode(holder.firstChild)) return;
  const [old, name] = [holder.firstChild, holder.querySelector(':focus')?.getAttribute('name')];
  // Before the old one goes, or focus would leave the game with it.
  holder.append(month);
  const same = month.querySelector(`[name="${name}"]:enabled`) ?? month.querySelector('[aria-pressed=true]');
  if (name) /** @type {HTMLElement | null} */ (same)?.focus({ preventScroll: true });
  old?.remove();
}

/**
 * It changes in place. At midnight it moves on to the new day, unless the old one's ranked try is under way.
 * @param {{ seed: string, daily: DailyCommands, back: Handler }} props
 */
export function dailyMenu({ seed, daily, back }) {
  let today = dailySeed();
  const [twistName, twistEffect, note] = [h('b'), new Text(), h('p', { className: 'note' })];
  const [play, streaks, month] = [button('', playIfUnchanged, 'primary'), h('div'), h('div')];
  const menu = dialog(
    '',
    h(
      'div',
      { className: 'day' },
      h('p', { className: 'pitch twist', ariaLive: 'polite' }, twistName, twistEffect),
      row(play, button('Back', back, 'back')),
      h('div', { className: 'day' }, note, streaks),
    ),
    month,
  );
  menu.classList.add('daily');

  /** Midnight, or another tab, may have changed what there is to do since the button was last brought up to date. */
  function playIfUnchanged() {
    const offer = daily.getOffer(seed);
    if (offer.label === play.textContent) offer.play();
    else update();
  }

  /** @param {string} day */
  function choose(day) {
    [seed, today] = [day, dailySeed()];
    update();
  }

  function update() {
    const { tries, streak, longestStreak } = daily.getDailies();
    if (seed === today && !daily.getOffer(seed).isUnderWay) seed = dailySeed();
    today = dailySeed();
    const [title, twist, offer] = [nameOfDaily(seed), twistText(seed), daily.getOffer(seed)];
    menu.setAttribute('aria-label', title);
    setText(menu.children[0], title);
    setText(twistName, twist.name);
    setText(twistEffect, twist.effect);
    setText(play, offer.label);
    setText(note, offer.note);
    streaks.replaceChildren(
      facts([
        ['Streak', counted(streak, 'day')],
        ['Longest', counted(longestStreak, 'day')],
        ['Next in', timeToNextDay()],
      ]),
    );
    showMonth(month, calendar(tries, seed, choose));
  }
  return live(menu, update);
}
