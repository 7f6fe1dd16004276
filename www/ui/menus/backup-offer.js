// The offer of a backup, where the browser has not promised to keep what is stored.

import { button, h, live, row } from '../dom.js';
import { downloadButton } from '../transfer.js';

/** @import { Backups } from '../../session/backups.js' */

/**
 * It is hidden unless a backup is due.
 * @param {Pick<Backups, 'isDue' | 'exportAll' | 'postpone'>} backups
 * @param {() => void} [moveFocus] Called before the offer goes, if the menu does not see to that.
 */
export function backupOffer(backups, moveFocus) {
  const note = h('span', { className: 'note', role: 'status' }, 'This browser may clear your work.');
  let hasExported = false;
  const later = button('Later', () => {
    moveFocus?.();
    hasExported = false;
    backups.postpone();
    offer.hidden = true;
  });
  const backUp = downloadButton('Back up', 'voidwalker.json', () => {
    hasExported = true;
    note.textContent = 'Saves can import the file.';
    later.textContent = 'Done';
    return backups.exportAll();
  });
  const offer = row(note, backUp, later);
  offer.classList.add('backup-offer');
  return live(offer, () => (offer.hidden = !hasExported && !backups.isDue()));
}
