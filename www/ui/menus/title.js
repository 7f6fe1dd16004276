// The title screen: a choice of mode, over a live scene of it.

import { journalMenu } from '../../journal/menu.js';
import { MODES } from '../../modes.js';
import { button, h, ornament, row } from '../dom.js';
import { help } from '../help.js';
import { savesMenu } from './saves.js';
import { flickerToggle, settingsButton } from './settings.js';

const LOGO = [
  '█▌ ▐█ ▟███▙ ▐█▌ ████▙ █▌   ▐█ ▟███▙ █▌    █▌ ▟▛ █████ ████▙',
  '█▌ ▐█ █▌ ▐█ ▐█▌ █▌ ▐█ █▌   ▐█ █▌ ▐█ █▌    █▌▟▛  █▌    █▌ ▐█',
  '▜▙ ▟▛ █▌ ▐█ ▐█▌ █▌ ▐█ █▌▗█▖▐█ █████ █▌    ███▖  ████  ████▘',
  ' ▓▓▓  ▓▌ ▐▓ ▐▓▌ ▓▌ ▐▓ ▓▓▓▀▓▓▓ ▓▌ ▐▓ ▓▌    ▓▌▜▓▖ ▓▌    ▓▌▝▓▖',
  '  ▒   ▝▒▒▒▘ ▐▒▌ ▒▒▒▒▘ ▒▒   ▒▒ ▒▌ ▐▒ ▒▒▒▒▒ ▒▌ ▝▒ ▒▒▒▒▒ ▒▌ ▝▒',
];

/** @param {import('../menus.js').MenuContext} context */
export function titleMenu(context) {
  const { game, navigation, preferences, profile } = context;
  const { mode } = game.run;
  /** @param {string} key */
  function switchTo(key) {
    const { open } = MODES[key];
    if (open) return open(context, {}).catch((error) => navigation.notify(String(error)));
    game.prepare({ mode: key });
    navigation.home();
  }
  const tabs = Object.entries(MODES).map(([key, other]) =>
    h(
      'button',
      { ariaPressed: String(other === mode), onclick: () => void (other === mode || switchTo(key)) },
      other.name,
    ),
  );
  const asides = row(
    settingsButton(context),
    button('Saves', () =>
      navigation.show(savesMenu(profile, navigation.home, (name) => game.continueRun(name))),
    ),
    mode.seeded && button('Journal', () => navigation.show(journalMenu(context))),
    flickerToggle(preferences),
  );
  asides.classList.add('asides');

  return h(
    'div',
    { className: 'menu title' },
    h('h1', { ariaLabel: 'VOIDWALKER' }, ornament('logo', LOGO.join('\n'))),
    h(
      'div',
      { className: 'panel' },
      h('div', { className: 'tabs', role: 'group', ariaLabel: 'Mode' }, ...tabs),
      h('p', { className: 'pitch' }, mode.pitch),
      ...mode.titleChoices(context).flatMap((part) => part || []),
      asides,
    ),
    help(game.run, preferences.values),
  );
}
