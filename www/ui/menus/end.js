// The end of a run: lost, or won.

import { button, dialog, h, row, statusLine } from '../dom.js';
import { saveAndQuit } from './quit.js';
import { describeBest, linkButton, relicList, summary } from './summary.js';

/** @import { Seeded } from '../../modes/mode.js' */
/** @import { MenuContext } from '../menus.js' */

/** @param {Pick<MenuContext, 'game' | 'profile' | 'navigation'>} context */
export function endMenu(context) {
  const { game, profile } = context;
  const { run } = game;
  const { status } = run;
  const seeded = /** @type {Seeded} */ (run.mode.seeded);
  const [{ title, story }, report, isWon] = [seeded.ending(status), statusLine(), status.phase === 'won'];
  const standing =
    seeded.whyUnranked?.(status) ??
    `${run.engine.hasSetRecord() ? 'A new record. ' : ''}${describeBest(profile, run)}`;

  const menu = dialog(
    title,
    story ? h('p', { className: 'pitch' }, story) : undefined,
    summary(run),
    h('p', { className: 'pitch' }, standing),
    relicList(run),
    row(
      isWon
        ? button('Go deeper', () => game.resume(), 'primary', 'Enter')
        : button('Again', () => seeded.playAgain(context), 'primary', 'Enter'),
      linkButton(run, report),
      button('Title', () => saveAndQuit(context), isWon ? '' : 'back'),
    ),
    report,
  );
  menu.classList.add('ending');
  return menu;
}
