// The settings. Each takes effect at once.

import { settingRanges } from '../../core/voidwalker.js';
import { button, choice, dialog, h, live, row, statusLine, toggle } from '../dom.js';
import { DETAILS, LOOKS } from '../wording.js';
import { resetButton } from './undo.js';

/** @import { SettingRange } from '../../core/voidwalker.js' */
/** @import { Preferences } from '../../session/preferences.js' */
/** @import { Handler } from '../dom.js' */
/** @import { Resettable, Undo } from './undo.js' */

/** Each one's label and unit. */
const SLIDERS = {
  volume: ['Volume', '%'],
  music: ['Music', '%'],
  brightness: ['Brightness', '%'],
  fieldOfView: ['Field of view', '°'],
  sensitivity: ['Sensitivity', '%'],
  speed: ['Game speed', '%'],
};
const VERTICAL_LOOKS = { normal: 'Normal', inverted: 'Inverted', off: 'Off' };

/** @type {(preferences: Preferences, name: 'flicker' | 'motion' | 'muted' | 'waypoint', label: string) => HTMLElement} */
const switchFor = (preferences, name, label) =>
  live(
    toggle(label, false, (on) => preferences.change({ [name]: on })),
    ({ firstChild }) => Object.assign(firstChild ?? {}, { checked: preferences.values[name] }),
  );

/** @type {(preferences: Preferences, name: 'look' | 'detail' | 'verticalLook', label: string, names: Record<string, string>) => HTMLElement} */
const listFor = (preferences, name, label, names) =>
  live(
    choice(label, names, '', (value) => preferences.change({ [name]: value })),
    ({ lastChild }) => Object.assign(lastChild ?? {}, { value: preferences.values[name] }),
  );

/** @param {Preferences} preferences */
export const flickerToggle = (preferences) => switchFor(preferences, 'flicker', 'CRT flicker');

/** @param {Handler} toggleFullscreen */
export const fullscreenButton = (toggleFullscreen) =>
  document.fullscreenEnabled && button('Fullscreen', toggleFullscreen);

/** @type {(preferences: Preferences, range: SettingRange) => HTMLElement} */
function slider(preferences, range) {
  const name = /** @type {keyof typeof SLIDERS} */ (range.name);
  const [[label, unit], { min, max, step }] = [SLIDERS[name], range];
  const input = h('input', { type: 'range', min: String(min), max: String(max), step: String(step) });
  const reading = h('span', { ariaHidden: 'true' });
  input.oninput = () => preferences.change({ [name]: input.valueAsNumber });

  // A finger moves a slider as it lands, before the browser knows that it means to scroll.
  let beforeTouch = preferences.values[name];
  input.onpointerdown = () => (beforeTouch = preferences.values[name]);
  input.onpointercancel = () => preferences.change({ [name]: beforeTouch });

  return live(h('label', { className: 'slider' }, h('span', {}, label), input, reading), () => {
    input.valueAsNumber = preferences.values[name];
    reading.textContent = preferences.values[name] + unit;
  });
}

/**
 * @param {object} props
 * @param {Preferences} props.preferences
 * @param {Resettable['reset']} props.reset
 * @param {Undo} props.undo
 * @param {Handler} props.showKeys
 * @param {Handler} props.toggleFullscreen
 * @param {Handler} props.back
 */
export function settingsMenu({ preferences, reset, undo, showKeys, toggleFullscreen, back }) {
  const [settings, report] = [preferences.values, statusLine()];
  return dialog(
    'Settings',
    row(
      button('Done', back, 'primary back'),
      button('Keys', showKeys),
      fullscreenButton(toggleFullscreen),
      resetButton({ settings, reset, undo }, report, 'The settings and the keys are as they came.'),
    ),
    report,
    h('div', {}, ...settingRanges().map((range) => slider(preferences, range))),
    row(
      listFor(preferences, 'look', 'Look', LOOKS),
      listFor(preferences, 'detail', 'Detail', DETAILS),
      listFor(preferences, 'verticalLook', 'Up and down', VERTICAL_LOOKS),
    ),
    row(
      flickerToggle(preferences),
      switchFor(preferences, 'motion', 'Bob and shake'),
      switchFor(preferences, 'waypoint', 'Arrow to the goal'),
      switchFor(preferences, 'muted', 'Mute'),
    ),
    h(
      'p',
      { className: 'note for-reduced-motion' },
      'Your system asks for reduced motion, so flicker, bob and shake stay off.',
    ),
  );
}
