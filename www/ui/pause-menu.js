import { h } from './dom.js';
import { help } from './help.js';
import { settingsControls } from './settings.js';

/** @import { Session } from '../session.js' */

/** @param {Session} session */
export function pauseMenu(session) {
  return h(
    'div',
    { className: 'menu panel', role: 'dialog', ariaLabel: 'Paused' },
    h('h1', {}, 'Paused'),
    h(
      'div',
      { className: 'choices' },
      h('button', { className: 'primary', onclick: () => session.resume() }, 'Resume'),
      h('button', { onclick: () => session.quitToTitle() }, 'Quit to title'),
    ),
    settingsControls(session),
    help(),
  );
}
