// The end of a run: lost, or won.

import { button, dialog, h, row, statusLine } from '../dom.js';
import { saveAndQuit } from './quit.js';
import { describeBest, linkButton, relicList, summary } from './summary.js';

/** @import { Ending } from '../../modes/mode.js' */
/** @import { MenuContext } from '../menus.js' */

/** @param {MenuContext} context */
export function endMenu(context) {
  const { game, profile } = context;
  const { run } = game;
  const { status } = run;
  const seeded = /** @type {Ending} */ (run.end);
  const [{ title, story, grade }, report] = [seeded.ending(status), statusLine()];
  const goesOn = status.phase === 'won' && seeded.isEndless;
  const standing =
    seeded.whyUnranked?.(status) ??
    `${run.engine.hasSetRecord() ? 'A new record. ' : ''}${describeBest(profile, run)}`;

  const menu = dialog(
    title,
    story ? h('p', { className: 'pitch' }, story) : undefined,
    grade ? h('p', { className: 'grade' }, 'Grade', h('b', {}, grade)) : undefined,
    summary(run),
    h('p', { className: 'pitch' }, standing),
    ...(seeded.endNotes?.(context) ?? []),
    row(
      goesOn
        ? button('Go deeper', () => game.resume(), 'primary', 'Enter')
        : button('Again', () => seeded.playAgain(context), 'primary', 'Enter'),
      ...(seeded.endChoices?.(context) ?? []),
      linkButton(run, report),
      button('Title', () => saveAndQuit(context), goesOn ? '' : 'back'),
    ),
    report,
    relicList(run),
  );
  menu.classList.add('ending');
  return menu;
}
