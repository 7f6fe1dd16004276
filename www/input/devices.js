// Connects every kind of device to the controls.

import { listenToGamepads } from './gamepad.js';
import { keepUsedEventsFromPage } from './host-events.js';
import { listenToKeyboard } from './keyboard.js';
import { listenToMouse } from './mouse.js';
import { listenToTouch } from './touch.js';

/** @type {import('./controls.js').ListenToDevices} */
export function listenToDevices(controls, signal) {
  listenToKeyboard(controls, signal);
  keepUsedEventsFromPage(controls, signal);
  listenToGamepads(controls, signal);
  return [listenToMouse(controls, signal), listenToTouch(controls, signal)];
}
