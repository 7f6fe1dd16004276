// Changes to storage that can be taken back.

import { button } from '../dom.js';
import { FAULTS } from '../storage-wording.js';

/** @import { Fault, Settings } from '../../core/voidwalker.js' */
/** @typedef {(id: number) => Fault | null | undefined} Undo Takes the id that a change to storage gave. */

/**
 * @typedef {object} Resettable
 * @property {Settings} settings
 * @property {() => number | undefined} reset Returns what `undo` takes.
 * @property {Undo} undo
 */

/**
 * @param {Undo} undo
 * @param {number} id
 * @param {HTMLElement} report Told if it cannot be done.
 * @param {() => void} onUndone
 */
export function undoButton(undo, id, report, onUndone) {
  return button('Undo', () => {
    // The button is about to go, and would take the focus out of the game with it.
    /** @type {HTMLElement | null | undefined} */
    const obvious = report.closest('.menu')?.querySelector('.primary');
    obvious?.focus({ preventScroll: true });
    const fault = undo(id);
    if (fault) report.textContent = `It cannot be undone: ${FAULTS[fault]}.`;
    else onUndone();
  });
}

/**
 * @param {Resettable} target
 * @param {HTMLElement} report
 * @param {string} news
 */
export function resetButton({ settings, reset, undo }, report, news) {
  return button('Reset', () => {
    const before = JSON.stringify(settings);
    const id = reset();
    // The second half of a double click must not replace the way back.
    if (report.querySelector('button') && before === JSON.stringify(settings)) return;
    report.textContent = `${news} `;
    if (id === undefined) return;
    report.append(undoButton(undo, id, report, () => report.replaceChildren('The reset is undone.')));
  });
}
