// The settings. Each takes effect at once.

import { LOOKS } from '../../options.js';
import { RANGES } from '../../storage/settings.js';
import { button, choice, dialog, h, row, toggle } from '../dom.js';
import { keysMenu } from './keys.js';

/** @import { Session } from '../../session.js' */

/** @type {(session: Session, name: 'flicker' | 'motion' | 'muted', label: string) => HTMLElement} */
const switchFor = (session, name, label) =>
  toggle(label, session.settings[name], (on) => session.applySettings({ [name]: on }));

/** @param {Session} session */
export const flickerToggle = (session) => switchFor(session, 'flicker', 'CRT flicker');

/** @param {Session} session */
export const settingsButton = (session) =>
  button('Settings', () => session.stage.showMenu(settingsMenu(session)));

/** @param {Session} session */
export function fullscreenButton({ controls: { host }, stage }) {
  const flip = () => (host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen());
  const refused = () => stage.notify('The browser refused to go fullscreen.');
  return document.fullscreenEnabled && button('Fullscreen', () => flip().catch(refused));
}

/** @type {(session: Session, name: keyof typeof RANGES) => HTMLElement} */
function slider(session, name) {
  const { label, min, max, step, unit } = RANGES[name];
  const input = h('input', { type: 'range', min: String(min), max: String(max), step: String(step) });
  const reading = h('span', { ariaHidden: 'true' }, session.settings[name] + unit);
  input.valueAsNumber = session.settings[name];
  input.oninput = () => {
    reading.textContent = input.value + unit;
    session.applySettings({ [name]: input.valueAsNumber });
  };
  return h('label', { className: 'slider' }, h('span', {}, label), input, reading);
}

/** @param {Session} session */
function settingsMenu(session) {
  const sliders = /** @type {(keyof typeof RANGES)[]} */ (Object.keys(RANGES)).map((name) =>
    slider(session, name),
  );
  const back = () => session.stage.showMenu(settingsMenu(session));
  return dialog(
    'Settings',
    row(
      button('Done', () => session.showOwnMenu(), 'primary back'),
      button('Keys', () => session.stage.showMenu(keysMenu(session, back))),
      fullscreenButton(session),
    ),
    h('div', {}, ...sliders),
    row(
      choice('Look', LOOKS, session.settings.look, (look) => session.applySettings({ look })),
      flickerToggle(session),
      switchFor(session, 'motion', 'Bob and shake'),
      switchFor(session, 'muted', 'Mute'),
    ),
  );
}
