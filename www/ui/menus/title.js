// The title screen: a strip above the live scene and a strip below it.

import { button, h, decorative, row } from '../dom.js';
import { flickerToggle } from './settings.js';
import { detailedButton } from './title-parts.js';

/** @import { Mode } from '../../modes/mode.js' */
/** @import { Preferences } from '../../session/preferences.js' */
/** @import { Handler, Part } from '../dom.js' */

/**
 * What a mode puts on the title screen.
 * @typedef {object} TitleChoices
 * @property {HTMLElement} caption What is in view.
 * @property {Part[]} actions One of them is `primary`.
 */

const LOGO = [
  '█▌ ▐█ ▟███▙ ▐█▌ ████▙ █▌   ▐█ ▟███▙ █▌    █▌ ▟▛ █████ ████▙',
  '█▌ ▐█ █▌ ▐█ ▐█▌ █▌ ▐█ █▌   ▐█ █▌ ▐█ █▌    █▌▟▛  █▌    █▌ ▐█',
  '▜▙ ▟▛ █▌ ▐█ ▐█▌ █▌ ▐█ █▌▗█▖▐█ █████ █▌    ███▖  ████  ████▘',
  ' ▓▓▓  ▓▌ ▐▓ ▐▓▌ ▓▌ ▐▓ ▓▓▓▀▓▓▓ ▓▌ ▐▓ ▓▌    ▓▌▜▓▖ ▓▌    ▓▌▝▓▖',
  '  ▒   ▝▒▒▒▘ ▐▒▌ ▒▒▒▒▘ ▒▒   ▒▒ ▒▌ ▐▒ ▒▒▒▒▒ ▒▌ ▝▒ ▒▒▒▒▒ ▒▌ ▝▒',
];

/**
 * @param {object} props
 * @param {Mode} props.mode
 * @param {boolean} props.hasOptions Whether the Modes menu has any for this run.
 * @param {TitleChoices} props.choices
 * @param {Part[]} props.offers What is only sometimes there, such as the offer of a backup.
 * @param {Preferences} props.preferences
 * @param {Handler} props.showModes
 * @param {Handler} props.showJournal
 * @param {Handler} props.showSaves
 * @param {Handler} props.showSettings
 * @param {Handler} props.showControls
 */
export function titleMenu({
  mode,
  hasOptions,
  choices: { caption, actions },
  offers,
  preferences,
  ...commands
}) {
  const options =
    hasOptions && mode.seeded
      ? [mode.seeded.variant?.label.toLowerCase(), 'seed'].filter(Boolean).join(', ')
      : '';
  const modes = detailedButton('Modes', options, commands.showModes, 'to-modes');
  const main = row(...actions, Object.assign(modes, { name: 'modes' }));
  main.classList.add('actions');
  const asides = row(
    mode.seeded && button('Journal', commands.showJournal),
    button('Saves', commands.showSaves),
    button('Settings', commands.showSettings),
    button('Controls', commands.showControls),
  );
  asides.classList.add('asides');

  return h(
    'div',
    { className: 'menu title' },
    h('h1', { ariaLabel: 'VOIDWALKER' }, decorative('logo', LOGO.join('\n'))),
    h('div', { className: 'main' }, caption, main, ...offers.flatMap((part) => part || [])),
    asides,
    flickerToggle(preferences),
  );
}
