// Remapping the keys.

import { actionOf, ACTIONS, ALL_ACTIONS, isShortcut, KEYS_PER_ACTION } from '../../input/actions.js';
import { keyName } from '../../input/key-names.js';
import { button, dialog, h, live, row, statusLine } from '../dom.js';
import { resetButton } from './undo.js';

/** @import { Action } from '../../input/actions.js' */
/** @import { Handler } from '../dom.js' */
/** @import { Resettable } from './undo.js' */

/** @param {Resettable & { bindKey: (action: Action, slot: number, code?: string) => void, back: Handler }} props */
export function keysMenu({ settings, bindKey, reset, undo, back }) {
  const report = statusLine();
  report.textContent = 'Choose a key to change it.';

  /**
   * @param {Action} action
   * @param {number} slot
   * @param {string | undefined} code Absent to clear the slot.
   * @returns {string} What came of it.
   */
  function bind(action, slot, code) {
    const loser = code && actionOf(settings.keys, code);
    bindKey(action, slot, code);
    if (!code) return 'Cleared.';
    const left = loser && (settings.keys[loser].map(keyName).join(' and ') || 'no key');
    const conflict =
      loser && loser !== action ? ` It was taken from "${ACTIONS[loser]}", which now has ${left}.` : '';
    return `${keyName(code)} is now "${ACTIONS[action]}".${conflict}`;
  }

  /** @type {(action: Action, slot: number) => HTMLElement} */
  function slotButton(action, slot) {
    let isBindingPress = false;
    const control = button('', () => {
      if (control.matches('.awaiting')) return finish('');
      control.focus();
      control.className = 'awaiting';
      control.textContent = '?';
      report.textContent = `Press a key for "${ACTIONS[action]}". Backspace clears it, and Esc leaves it.`;
    });
    function showKey() {
      const code = settings.keys[action][slot];
      control.className = '';
      control.textContent = code ? keyName(code) : '-';
      control.setAttribute(
        'aria-label',
        `${ACTIONS[action]}, key ${slot + 1}: ${code ? keyName(code) : 'none'}`,
      );
    }
    /** @param {string} news */
    function finish(news) {
      report.textContent = news;
      showKey();
    }
    control.onblur = showKey;
    control.onkeydown = (event) => {
      if (event.repeat || !event.code) return;
      isBindingPress = control.matches('.awaiting');
      if (!isBindingPress) return;
      if (isShortcut(event)) return void (report.textContent = 'Ctrl, Alt and Meta are left to the browser.');
      event.preventDefault();
      finish(
        event.key === 'Escape' ? '' : bind(action, slot, event.code === 'Backspace' ? undefined : event.code),
      );
    };
    // Firefox clicks a button as Space comes up, even the Space that was just bound.
    control.onkeyup = (event) => void (isBindingPress && event.preventDefault());
    return live(control, () => control.matches('.awaiting') || showKey());
  }

  const lines = ALL_ACTIONS.map((action) =>
    h(
      'div',
      {},
      h('span', {}, ACTIONS[action]),
      ...Array.from({ length: KEYS_PER_ACTION }, (_, slot) => slotButton(action, slot)),
    ),
  );
  return dialog(
    'Keys',
    row(
      button('Done', back, 'primary back'),
      resetButton({ settings, reset, undo }, report, 'The keys are as they came.'),
    ),
    report,
    h('div', { className: 'keys' }, ...lines),
  );
}
