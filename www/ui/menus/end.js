// The end of a run: lost, or won.

import { button, dialog, h, row, statusLine } from '../dom.js';
import { describeBest, linkButton, relicList, summary } from './summary.js';

/** @import { Seeded } from '../../modes/mode.js' */
/** @import { MenuContext } from '../menus.js' */

/** @param {Pick<MenuContext, 'game' | 'profile'>} context */
export function endMenu({ game, profile }) {
  const { run } = game;
  const { status } = run;
  const seeded = /** @type {Seeded} */ (run.mode.seeded);
  const [{ title, story }, report, isWon] = [seeded.ending(status), statusLine(), status.phase === 'won'];
  const standing =
    seeded.whyUnranked?.(status) ??
    `${profile.hasSetRecord ? 'A new record. ' : ''}${describeBest(profile, run)}`;
  const again = { mode: status.mode, variant: seeded.variantOf(status), ...seeded.again(status, run.name) };

  const menu = dialog(
    title,
    story ? h('p', { className: 'pitch' }, story) : undefined,
    summary(run),
    h('p', { className: 'pitch' }, standing),
    relicList(run),
    row(
      isWon
        ? button('Go deeper', () => game.resume(), 'primary', 'Enter')
        : button('Again', () => game.start(again), 'primary', 'Enter'),
      linkButton(run, report),
      button('Title', () => game.quitToTitle(), isWon ? '' : 'back'),
    ),
    report,
  );
  menu.classList.add('ending');
  return menu;
}
