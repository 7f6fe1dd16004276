// The end of a run: lost, or won.

import { freeing } from '../../freeing.js';
import { button, dialog, h, row, statusLine } from '../dom.js';
import { saveAndQuit } from './quit.js';
import { lastMomentsButton, replaysButton, resultButton, verdictLine } from './replays.js';
import { describeBest, relicList, summary } from './summary.js';

/** @import { Ending } from '../../modes/mode.js' */
/** @import { MenuContext } from '../menus.js' */

/** @param {MenuContext} context */
export function endMenu(context) {
  const { game, profile, sharing } = context;
  const { run } = game;
  const { status, engine, rival } = run;
  const end = /** @type {Ending} */ (run.end);
  const [{ title, story, grade }, report] = [end.ending(status), statusLine()];
  const goesOn = status.phase === 'won' && end.isEndless;
  const standing =
    end.describeStanding?.(context) ??
    end.whyUnranked?.(status) ??
    `${engine.hasSetRecord() ? 'A new record. ' : ''}${describeBest(profile, run)}`;
  const playAgain = () =>
    rival ? freeing(engine.rival(), (same) => sharing.race(same)) : end.playAgain(context);

  const extras = row(
    lastMomentsButton(context),
    replaysButton(context),
    ...((!rival && end.endChoices?.(context)) || []),
  );
  extras.classList.add('quiet');
  const choices = row(
    goesOn
      ? button('Go deeper', () => game.resume(), 'primary', 'Enter')
      : button('Again', playAgain, 'primary', 'Enter'),
    resultButton(run, report),
    button('Title', () => saveAndQuit(context), goesOn ? '' : 'back'),
  );
  choices.classList.add('choices');
  const menu = dialog(
    title,
    story ? h('p', { className: 'pitch' }, story) : undefined,
    grade ? h('p', { className: 'grade' }, 'Grade', h('b', {}, grade)) : undefined,
    summary(run),
    verdictLine(run),
    h('p', { className: 'pitch' }, standing),
    ...(end.endNotes?.(context) ?? []),
    extras,
    choices,
    report,
    relicList(run),
  );
  menu.classList.add('ending');
  return menu;
}
