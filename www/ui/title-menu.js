import { h, ornament } from './dom.js';
import { help } from './help.js';
import { settingsControls } from './settings.js';

/** @import { Session } from '../session.js' */

const LOGO = [
  '█▌ ▐█ ▟███▙ ▐█▌ ████▙ █▌   ▐█ ▟███▙ █▌    █▌ ▟▛ █████ ████▙',
  '█▌ ▐█ █▌ ▐█ ▐█▌ █▌ ▐█ █▌   ▐█ █▌ ▐█ █▌    █▌▟▛  █▌    █▌ ▐█',
  '▜▙ ▟▛ █▌ ▐█ ▐█▌ █▌ ▐█ █▌▗█▖▐█ █████ █▌    ███▖  ████  ████▘',
  ' ▓▓▓  ▓▌ ▐▓ ▐▓▌ ▓▌ ▐▓ ▓▓▓▀▓▓▓ ▓▌ ▐▓ ▓▌    ▓▌▜▓▖ ▓▌    ▓▌▝▓▖',
  '  ▒   ▝▒▒▒▘ ▐▒▌ ▒▒▒▒▘ ▒▒   ▒▒ ▒▌ ▐▒ ▒▒▒▒▒ ▒▌ ▝▒ ▒▒▒▒▒ ▒▌ ▝▒',
];

/** @param {Session} session */
export function titleMenu(session) {
  const seed = h('input', {
    placeholder: session.state().seed,
    spellcheck: false,
    autocomplete: 'off',
    size: 14,
  });
  /** @param {Event} event */
  const start = (event) => {
    event.preventDefault();
    session.startRun(seed.value.trim().normalize() || undefined);
  };
  // Not a form: a sandboxed frame may forbid submitting one.
  seed.onkeydown = (event) => void (event.key === 'Enter' && start(event));

  return h(
    'div',
    { className: 'menu title' },
    h('h1', { ariaLabel: 'VOIDWALKER' }, ornament('logo', LOGO.join('\n'))),
    h('p', { className: 'tagline' }, 'A dungeon made of text'),
    h(
      'div',
      { className: 'panel' },
      h(
        'div',
        { className: 'choices' },
        h('button', { className: 'primary', onclick: start }, 'Start the descent'),
        h('label', {}, 'Seed', seed),
      ),
      settingsControls(session),
      help(),
    ),
  );
}
