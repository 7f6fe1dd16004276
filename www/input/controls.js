// Every device feeds the engine's one queue through here. It also pauses when the player leaves.

import { listenToGamepads } from './gamepad.js';
import { listenToKeyboard } from './keyboard.js';
import { listenToMouse } from './mouse.js';
import { listenToTouch } from './touch.js';

/** @import { Session } from '../session.js' */
/** @typedef {'keyboard' | 'mouse' | 'touch' | 'gamepad'} Device */

export class Controls {
  /** The action that each key, button or finger holds. @type {Map<string, string>} */
  #held = new Map();
  #session;
  #devices;
  #hasFocus;

  /**
   * @param {Session} session
   * @param {HTMLElement} host
   * @param {AbortSignal} signal
   */
  constructor(session, host, signal) {
    this.#session = session;
    this.host = host;
    this.stage = session.stage;
    this.settings = session.settings;
    listenToKeyboard(this, signal);
    listenToGamepads(this, signal);
    this.#devices = [listenToMouse(this, signal), listenToTouch(this, signal)];

    this.#hasFocus = this.hasFocus;
    host.addEventListener('focusin', () => (this.#hasFocus = true), { signal });
    host.addEventListener('focusout', () => this.#loseFocus(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.interrupt(), { signal });
  }

  get isPlaying() {
    return this.#session.phase === 'playing';
  }

  get hasFocus() {
    return this.host.matches(':focus-within');
  }

  /** What the second button does in this mode. */
  get secondAction() {
    return this.#session.status.mode === 'descent' ? 'cast' : 'glance';
  }

  /**
   * @param {Device} device
   * @param {string | number} button
   * @param {string} action
   */
  press(device, button, action) {
    if (this.#held.has(`${device} ${button}`) || !this.#use(device)) return;
    this.#held.set(`${device} ${button}`, action);
    this.#session.engine.press(action);
  }

  /**
   * @param {Device} device
   * @param {string | number} [button] Absent for all of the device's.
   */
  release(device, button) {
    for (const [name, action] of this.#held) {
      if (button === undefined ? !name.startsWith(device) : name !== `${device} ${button}`) continue;
      this.#held.delete(name);
      this.#session.engine.release(action);
    }
  }

  /**
   * @param {Device} device
   * @param {number} radians At the default sensitivity.
   */
  turn(device, radians) {
    if (radians !== 0 && this.#use(device))
      this.#session.engine.turn((radians * this.settings.sensitivity) / 100);
  }

  /**
   * @param {Device} device
   * @param {number} right
   * @param {number} forward
   */
  holdStick(device, right, forward) {
    if (this.#use(device)) this.#session.engine.holdStick(right, forward);
  }

  /** Pauses, or goes back from a menu. */
  escape() {
    if (this.isPlaying) this.#session.pause();
    else if (!this.stage.menus.goBack() && this.#session.phase === 'paused') this.#session.resume();
  }

  interrupt() {
    this.#session.interrupt();
  }

  /** Forgets all that is held, as the phase changes. */
  letGo() {
    this.#held.clear();
    for (const device of this.#devices) device.reset();
  }

  /** Moving an element takes its focus away, and not every browser says so. */
  moved() {
    if (this.#hasFocus && !this.hasFocus) this.#loseFocus();
  }

  #loseFocus() {
    this.#hasFocus = false;
    this.interrupt();
  }

  /** @param {Device} device */
  #use(device) {
    if (!this.isPlaying) return false;
    this.stage.hud.device = device;
    this.#session.profile.isWorthSaving = true;
    return true;
  }
}
