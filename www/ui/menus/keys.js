// Remapping the keys.

import { actionOf, ACTIONS, ALL_ACTIONS, DEFAULT_KEYS, KEYS_PER_ACTION } from '../../input/actions.js';
import { keyName } from '../../input/key-names.js';
import { isShortcut } from '../../input/keyboard.js';
import { button, dialog, h, row, statusLine } from '../dom.js';

/** @import { Action, Keys } from '../../input/actions.js' */
/** @import { Preferences } from '../../session/preferences.js' */

/**
 * Gives a key to an action, and takes it from any other.
 * @param {Keys} before
 * @param {Action} action
 * @param {number} slot
 * @param {string | undefined} code Absent to clear the slot.
 */
function rebind(before, action, slot, code) {
  const keys = structuredClone(before);
  for (const other of ALL_ACTIONS) keys[other] = before[other].filter((bound) => bound !== code);
  keys[action] = [...new Set(before[action].toSpliced(slot, 1, ...(code ? [code] : [])))];
  if (!code) return { keys, news: 'Cleared.' };

  const loser = actionOf(before, code);
  const left = loser && (keys[loser].map(keyName).join(' and ') || 'no key');
  const conflict =
    loser && loser !== action ? ` It was taken from "${ACTIONS[loser]}", which now has ${left}.` : '';
  return { keys, news: `${keyName(code)} is now "${ACTIONS[action]}".${conflict}` };
}

/** @type {(preferences: Preferences, back: () => void) => HTMLElement} */
export function keysMenu(preferences, back) {
  const report = statusLine();
  /** @type {(() => void)[]} */
  const labellers = [];
  /** @type {(change: { keys?: Keys, news: string }) => void} */
  function applyChange({ keys, news }) {
    if (keys) preferences.change({ keys });
    report.textContent = news;
    labellers.forEach((label) => label());
  }

  /** @type {(action: Action, slot: number) => HTMLElement} */
  function slotButton(action, slot) {
    const control = button('', () => {
      if (control.matches('.awaiting')) return applyChange({ news: '' });
      control.focus();
      control.className = 'awaiting';
      control.textContent = '?';
      report.textContent = `Press a key for "${ACTIONS[action]}". Backspace clears it, and Esc leaves it.`;
    });
    function label() {
      const code = preferences.values.keys[action][slot];
      control.className = '';
      control.textContent = code ? keyName(code) : '-';
      control.ariaLabel = `${ACTIONS[action]}, key ${slot + 1}: ${code ? keyName(code) : 'none'}`;
    }
    control.onblur = label;
    control.onkeydown = (event) => {
      if (!control.matches('.awaiting') || event.repeat || !event.code) return;
      if (isShortcut(event)) return void (report.textContent = 'Ctrl, Alt and Meta are left to the browser.');
      event.preventDefault();
      const code = event.code === 'Backspace' ? undefined : event.code;
      applyChange(
        event.key === 'Escape' ? { news: '' } : rebind(preferences.values.keys, action, slot, code),
      );
    };
    // Firefox clicks a button as Space comes up, even the Space that was just bound.
    control.onkeyup = (event) =>
      void (event.key === ' ' && report.textContent.startsWith('Space') && event.preventDefault());
    labellers.push(label);
    return control;
  }

  const lines = ALL_ACTIONS.map((action) =>
    h(
      'div',
      {},
      h('span', {}, ACTIONS[action]),
      ...Array.from({ length: KEYS_PER_ACTION }, (_, slot) => slotButton(action, slot)),
    ),
  );
  applyChange({ news: 'Choose a key to change it.' });
  const reset = () => applyChange({ keys: DEFAULT_KEYS, news: 'The keys are as they came.' });
  return dialog(
    'Keys',
    row(button('Done', back, 'primary back'), button('Reset', reset)),
    report,
    h('div', { className: 'keys' }, ...lines),
  );
}
