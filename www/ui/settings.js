// The controls for the player's settings, shared by the menus.

import { h } from './dom.js';

/** @import { Session } from '../session.js' */

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
function toggle(label, checked, onChange) {
  const box = h('input', { type: 'checkbox', checked, onchange: () => onChange(box.checked) });
  return h('label', {}, box, label);
}

/** @param {Session} session */
export function settingsControls(session) {
  return h(
    'div',
    { className: 'settings' },
    toggle('Classic look', session.settings.look === 'classic', (classic) => session.applySettings({ look: classic ? 'classic' : 'lit' })),
    toggle('CRT flicker', session.settings.flicker, (flicker) => session.applySettings({ flicker })),
  );
}
