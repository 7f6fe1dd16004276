// The title screen: a choice of mode, over a live scene of it.

import { MODES } from '../../modes.js';
import { button, h, decorative, row } from '../dom.js';
import { help } from '../help.js';
import { flickerToggle } from './settings.js';

/** @import { Preferences } from '../../session/preferences.js' */
/** @import { Run } from '../../session/run.js' */
/** @import { Handler, Part } from '../dom.js' */

const LOGO = [
  '█▌ ▐█ ▟███▙ ▐█▌ ████▙ █▌   ▐█ ▟███▙ █▌    █▌ ▟▛ █████ ████▙',
  '█▌ ▐█ █▌ ▐█ ▐█▌ █▌ ▐█ █▌   ▐█ █▌ ▐█ █▌    █▌▟▛  █▌    █▌ ▐█',
  '▜▙ ▟▛ █▌ ▐█ ▐█▌ █▌ ▐█ █▌▗█▖▐█ █████ █▌    ███▖  ████  ████▘',
  ' ▓▓▓  ▓▌ ▐▓ ▐▓▌ ▓▌ ▐▓ ▓▓▓▀▓▓▓ ▓▌ ▐▓ ▓▌    ▓▌▜▓▖ ▓▌    ▓▌▝▓▖',
  '  ▒   ▝▒▒▒▘ ▐▒▌ ▒▒▒▒▘ ▒▒   ▒▒ ▒▌ ▐▒ ▒▒▒▒▒ ▒▌ ▝▒ ▒▒▒▒▒ ▒▌ ▝▒',
];

/**
 * @param {object} props
 * @param {Run} props.run The one behind the title.
 * @param {Preferences} props.preferences
 * @param {Part[]} props.choices The mode's own.
 * @param {(mode: string) => unknown} props.switchMode
 * @param {Handler} props.showSettings
 * @param {Handler} props.showSaves
 * @param {Handler} props.showJournal
 */
export function titleMenu({ run, preferences, choices, switchMode, showSettings, showSaves, showJournal }) {
  const { mode } = run;
  const tabs = Object.entries(MODES).map(([key, other]) =>
    h(
      'button',
      { ariaPressed: String(other === mode), onclick: () => void (other === mode || switchMode(key)) },
      other.name,
    ),
  );
  const asides = row(
    button('Settings', showSettings),
    button('Saves', showSaves),
    mode.seeded && button('Journal', showJournal),
    flickerToggle(preferences),
  );
  asides.classList.add('asides');

  return h(
    'div',
    { className: 'menu title' },
    h('h1', { ariaLabel: 'VOIDWALKER' }, decorative('logo', LOGO.join('\n'))),
    h(
      'div',
      { className: 'panel' },
      h('div', { className: 'tabs', role: 'group', ariaLabel: 'Mode' }, ...tabs),
      h('p', { className: 'pitch' }, mode.pitch),
      ...choices.flatMap((part) => part || []),
      asides,
    ),
    help(run, preferences.values),
  );
}
