// What is shown to whoever is sent a run: what there is to beat, or why it cannot be played.

import { REASONS } from '../../challenge/error.js';
import {
  dayPlayed,
  describeOutcome,
  describeStart,
  describeTally,
  drawProgressBar,
} from '../../challenge/result.js';
import { dailySeed } from '../../core/voidwalker.js';
import { rankedTryButton } from '../../journal/daily.js';
import { dayOf } from '../../modes/abyss/options.js';
import { button, dialog, h, decorative, live, row, setText } from '../dom.js';
import { help } from '../help.js';
import { clock } from '../wording.js';

/** @import { ReplayFault, RunSummary, SavedRun, Settings, SharedRun } from '../../core/voidwalker.js' */
/** @import { DailyCommands } from '../../journal/daily.js' */
/** @import { Run } from '../../session/run.js' */
/** @import { Handler } from '../dom.js' */

/**
 * A run that was sent.
 * @typedef {object} Invitation
 * @property {SharedRun} shared
 * @property {Run} run Its start, which is shown behind the menu.
 * @property {'link' | 'file' | 'own'} origin
 */

const DAY_MS = 24 * 60 * 60 * 1000;

/** @type {(text: string | false | undefined, className?: string) => HTMLElement | undefined} */
const line = (text, className = 'note') => (text ? h('p', { className }, text) : undefined);

/** @param {RunSummary} summary */
const resultCard = (summary) => [
  h('p', { className: 'note' }, h('bdi', { translate: false }, describeStart(summary))),
  h(
    'p',
    { className: 'feat' },
    decorative('road', drawProgressBar(summary)),
    h('b', {}, describeOutcome(summary)),
  ),
  line([describeTally(summary), summary.build.join(', ')].filter(Boolean).join(' · '), 'pitch tally'),
];

/** @param {RunSummary} summary */
function describeDay(summary) {
  const day = dayPlayed(summary);
  if (!day) return undefined;
  const age = (Date.parse(String(dayOf(dailySeed()))) - Date.parse(day)) / DAY_MS;
  if (age === 0)
    return summary.options ? 'Today’s daily, as practice: it does not use your ranked try.' : undefined;
  return `This is ${age === 1 ? 'yesterday’s daily' : `the daily of ${day}`}, not today’s. You play that day’s run.`;
}

/**
 * @param {object} props
 * @param {Invitation} props.invitation
 * @param {Settings} props.settings
 * @param {string | undefined} props.comparison How the player's own best from the same start compares with it.
 * @param {SavedRun | undefined} props.saved A race against this very run.
 * @param {DailyCommands} props.daily
 * @param {Handler} props.start
 * @param {(name: string) => void} props.continueRun
 * @param {Handler} props.watch
 * @param {Handler} props.quit
 */
export function invitationMenu({
  invitation,
  settings,
  comparison,
  saved,
  daily,
  start,
  continueRun,
  watch,
  quit,
}) {
  const { shared, run, origin } = invitation;
  const [summary, hasReplay] = [/** @type {RunSummary} */ (shared.summary()), shared.hasReplay()];
  const [first, ...others] = [
    saved && button(`Continue: depth ${saved.level}, ${clock(saved.seconds)}`, () => continueRun(saved.name)),
    origin === 'file' && button('Watch', watch),
    button(hasReplay ? 'Race the ghost' : saved ? 'Start afresh' : 'Take the challenge', start),
    origin !== 'file' && hasReplay && button('Watch', watch),
  ].flatMap((control) => control || []);
  first.className = 'primary wide';

  const menu = dialog(
    { link: summary.hasSkipped ? 'A run to try' : 'Can you beat this?', file: 'A replay', own: 'Your best' }[
      origin
    ],
    ...resultCard(summary),
    line(
      hasReplay && !shared.isAsClaimed() && 'It claimed another result. This is what playing it gave.',
      'pitch enemy',
    ),
    line(
      summary.hasSkipped
        ? 'It skipped a level, so it is no contest. You can still play its run.'
        : comparison,
      'pitch',
    ),
    Boolean(dayPlayed(summary)) &&
      live(h('p', { className: 'pitch' }), (day) => {
        setText(day, describeDay(summary) ?? '');
        day.hidden = !day.textContent;
      }),
    row(
      first,
      ...others,
      summary.options && summary.seed === dailySeed() && rankedTryButton(daily),
      button('Title', quit, 'back'),
    ),
    help(run, settings),
  );
  menu.classList.add('invitation');
  return menu;
}

/**
 * A run whose result can be read, but which cannot be played.
 * @param {{ summary: RunSummary, fault: ReplayFault, playAnyway: Handler | undefined, back: Handler }} props
 */
export function unplayableMenu({ summary, fault, playAnyway, back }) {
  const menu = dialog(
    fault === 'other-rules' ? `A run under rules ${summary.rules}` : 'This run cannot be played',
    ...resultCard(summary),
    line(`${REASONS[fault]} The result is as it claims.`, 'pitch'),
    row(
      playAnyway && button('Play it under today’s rules', playAnyway, 'primary'),
      button('Back', back, playAnyway ? 'back' : 'primary back'),
    ),
  );
  menu.classList.add('invitation');
  return menu;
}

/** @param {{ name: string, reason: string, back: Handler }} props */
export function refusalMenu({ name, reason, back }) {
  const what = h('p', { className: 'pitch' }, h('bdi', {}, name), ' was not opened.');
  const menu = dialog(
    'No run to play',
    what,
    line(reason, 'pitch'),
    row(button('Back', back, 'primary back')),
  );
  menu.setAttribute('role', 'alertdialog');
  return menu;
}
