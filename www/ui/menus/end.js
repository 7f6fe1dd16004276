// The end of a run: lost, or won.

import { contestOf } from '../../storage/records.js';
import { button, dialog, h, row, statusLine } from '../dom.js';
import { describeBest } from '../wording.js';
import { linkButton, relicList, summary } from './summary.js';

/** @import { Session } from '../../session.js' */

/** @param {Session} session */
export function endMenu(session) {
  const { status, profile } = session;
  const [{ seed }, report, isWon] = [session.state(), statusLine(), status.phase === 'won'];
  const best = describeBest(profile.records.read()[contestOf(status, seed)], status);
  const standing =
    status.descent?.tally.ranked === false
      ? 'A run that skips a level, or starts below the first, sets no record.'
      : `${profile.hasSetRecord ? 'A new record. ' : ''}${best}`;
  const again = status.hunt
    ? { mode: 'hunt' }
    : { mode: 'descent', seed, level: 1, ...status.descent?.terms };

  const menu = dialog(
    isWon ? 'The Hollow King falls' : status.hunt ? 'Caught' : 'You die',
    isWon &&
      h(
        'p',
        { className: 'pitch' },
        'His crown rolls into the dark. Beyond his throne the stairs go on, for ever.',
      ),
    summary(session),
    h('p', { className: 'pitch' }, standing),
    relicList(status),
    row(
      isWon
        ? button('Go deeper', () => session.resume(), 'primary', 'Enter')
        : button('Again', () => session.start(again), 'primary', 'Enter'),
      linkButton(session, report),
      button('Title', () => session.quitToTitle(), isWon ? '' : 'back'),
    ),
    report,
  );
  menu.classList.add('ending');
  return menu;
}
