// Changes to storage that can be taken back.

import { button } from '../dom.js';
import { FAULTS } from '../storage-wording.js';

/** @import { StoredProfile } from '../../core/voidwalker.js' */
/** @import { MenuContext } from '../menus.js' */

/**
 * @param {MenuContext['profile']} profile
 * @param {number} id Of the changes to storage.
 * @param {HTMLElement} report Told if it cannot be done.
 * @param {() => void} onUndone
 */
export function undoButton(profile, id, report, onUndone) {
  return button('Undo', () => {
    // The button is about to go, and would take the focus out of the game with it.
    /** @type {HTMLElement | null | undefined} */
    const obvious = report.closest('.menu')?.querySelector('.primary');
    obvious?.focus({ preventScroll: true });
    const fault = profile.write((stored) => stored.undo(id));
    if (fault) report.textContent = `It cannot be undone: ${FAULTS[fault]}.`;
    else onUndone();
  });
}

/**
 * @param {Pick<MenuContext, 'preferences' | 'profile'>} context
 * @param {HTMLElement} report
 * @param {string} news
 * @param {(stored: StoredProfile) => number | undefined} reset Returns what `undo` takes.
 */
export function resetButton({ preferences, profile }, report, news, reset) {
  return button('Reset', () => {
    const before = JSON.stringify(preferences.values);
    const id = profile.write(reset);
    // The second half of a double click must not replace the way back.
    if (report.querySelector('button') && before === JSON.stringify(preferences.values)) return;
    report.textContent = `${news} `;
    if (id === undefined) return;
    report.append(undoButton(profile, id, report, () => report.replaceChildren('The reset is undone.')));
  });
}
