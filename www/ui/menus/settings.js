// The settings. Each takes effect at once.

import { LOOKS, RANGES } from '../../storage/settings.js';
import { button, choice, dialog, h, row, toggle } from '../dom.js';
import { keysMenu } from './keys.js';

/** @import { Preferences } from '../../session/preferences.js' */
/** @import { MenuContext } from '../menus.js' */
/** @typedef {Pick<MenuContext, 'preferences' | 'navigation' | 'host'>} SettingsContext */

/** @type {(preferences: Preferences, name: 'flicker' | 'motion' | 'muted', label: string) => HTMLElement} */
const switchFor = (preferences, name, label) =>
  toggle(label, preferences.values[name], (on) => preferences.change({ [name]: on }));

/** @param {Preferences} preferences */
export const flickerToggle = (preferences) => switchFor(preferences, 'flicker', 'CRT flicker');

/** @param {SettingsContext} context */
export const settingsButton = (context) =>
  button('Settings', () => context.navigation.show(settingsMenu(context)));

/** @param {SettingsContext} context */
export function fullscreenButton({ host, navigation }) {
  const flip = () => (host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen());
  const refused = () => navigation.notify('The browser refused to go fullscreen.');
  return document.fullscreenEnabled && button('Fullscreen', () => flip().catch(refused));
}

/** @type {(preferences: Preferences, name: keyof typeof RANGES) => HTMLElement} */
function slider(preferences, name) {
  const { label, min, max, step, unit } = RANGES[name];
  const input = h('input', { type: 'range', min: String(min), max: String(max), step: String(step) });
  const reading = h('span', { ariaHidden: 'true' }, preferences.values[name] + unit);
  input.valueAsNumber = preferences.values[name];
  input.oninput = () => {
    reading.textContent = input.value + unit;
    preferences.change({ [name]: input.valueAsNumber });
  };
  return h('label', { className: 'slider' }, h('span', {}, label), input, reading);
}

/** @param {SettingsContext} context */
function settingsMenu(context) {
  const { preferences, navigation } = context;
  const sliders = /** @type {(keyof typeof RANGES)[]} */ (Object.keys(RANGES)).map((name) =>
    slider(preferences, name),
  );
  const back = () => navigation.show(settingsMenu(context));
  return dialog(
    'Settings',
    row(
      button('Done', navigation.home, 'primary back'),
      button('Keys', () => navigation.show(keysMenu(preferences, back))),
      fullscreenButton(context),
    ),
    h('div', {}, ...sliders),
    row(
      choice('Look', LOOKS, preferences.values.look, (look) => preferences.change({ look })),
      flickerToggle(preferences),
      switchFor(preferences, 'motion', 'Bob and shake'),
      switchFor(preferences, 'muted', 'Mute'),
    ),
  );
}
