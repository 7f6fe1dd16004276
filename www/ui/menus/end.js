// The end of a run: lost, or won.

import { button, dialog, h, live, row, setText, statusLine } from '../dom.js';
import { TICKS_PER_SECOND } from '../wording.js';
import { resultButton, verdictLine } from './replays.js';
import { describeBest, relicList, summary } from './summary.js';

/** @import { Best } from '../../core/voidwalker.js' */
/** @import { Ending } from '../../modes/mode.js' */
/** @import { Run } from '../../session/run.js' */
/** @import { Handler, Part } from '../dom.js' */

const LAST_MOMENTS = 10 * TICKS_PER_SECOND;

/**
 * What only some modes have.
 * @typedef {object} EndExtras
 * @property {() => string} [dailyResult] Said in place of the record, for which a daily does not compete.
 * @property {string} [advice] How to beat the killer. With it, the menu is a panel that leaves the killer in view.
 * @property {Part[]} [notes] What the run has opened, and what is next.
 * @property {Handler} [playSameSeed]
 * @property {Handler} [editLevel]
 */

/**
 * @typedef {object} Props
 * @property {Run} run
 * @property {Best | null | undefined} record The one that the run competes for.
 * @property {Handler} playOn After a victory, in a mode that is endless.
 * @property {Handler} playAgain
 * @property {Handler} quit
 * @property {(tick: number) => void} watchFrom
 * @property {Handler} showMedia
 * @property {Handler} showReplays
 */

/** @param {Props & EndExtras} props */
export function endMenu({
  run,
  record,
  dailyResult,
  advice,
  notes = [],
  playSameSeed,
  editLevel,
  ...commands
}) {
  const { status, engine, rival } = run;
  const end = /** @type {Ending} */ (run.end);
  const [{ title, story, grade }, report] = [end.ending(status), statusLine()];
  const goesOn = status.phase === 'won' && end.isEndless;
  const recordLine = () =>
    dailyResult?.() ??
    end.whyUnranked?.(status) ??
    `${engine.hasSetRecord() ? 'A new record. ' : ''}${describeBest(run, record)}`;
  const watchEnd = () => commands.watchFrom(Math.max(0, engine.state().tick - LAST_MOMENTS));

  const extras = row(
    !engine.whyNoReplay() && button('Last ten seconds', watchEnd),
    button('Picture or clip', commands.showMedia),
    button('Replays', commands.showReplays),
    !rival && playSameSeed && button('Same seed', playSameSeed),
    !rival && editLevel && button('Edit this level', editLevel),
  );
  extras.classList.add('quiet');
  const choices = row(
    goesOn
      ? button('Go deeper', commands.playOn, 'primary', 'Enter')
      : button('Again', commands.playAgain, 'primary', 'Enter'),
    resultButton(run, report),
    button('Title', commands.quit, goesOn ? '' : 'back'),
  );
  choices.classList.add('choices');
  const storyLine = story ? h('p', { className: 'pitch story' }, story) : undefined;
  const figures = [
    grade ? h('p', { className: 'grade' }, 'Grade', h('b', {}, grade)) : undefined,
    summary(run),
  ];
  const best = live(h('p', { className: 'pitch' }), (line) => setText(line, recordLine()));
  const parts = advice
    ? [
        h('p', { className: 'advice' }, advice),
        verdictLine(run),
        ...notes,
        choices,
        report,
        h(
          'div',
          { className: 'figures' },
          ...[...figures, best, relicList(run), extras].flatMap((part) => part || []),
        ),
      ]
    : [...figures, verdictLine(run), best, ...notes, extras, choices, report, relicList(run)];
  const menu = dialog(title, storyLine, ...parts);
  menu.classList.toggle('death', Boolean(advice));
  menu.classList.add('ending');
  return menu;
}
