// Every device feeds the engine's one queue through here. It also pauses when the player leaves.

import { blurWhenScrolledAway, watchTabbingThrough } from './focus.js';

/** @import { Engine, Settings, Status } from '../core/voidwalker.js' */
/** @import { Mode } from '../modes/mode.js' */
/** @import { Phase } from '../public.js' */
/** @import { Shell } from '../ui/shell.js' */
/** @import { Device } from './button-names.js' */
/** @typedef {(controls: Controls, signal: AbortSignal) => { reset(): void }[]} ListenToDevices Returns those that hold state. */

/**
 * What the controls need of the game.
 * @typedef {object} ControlledGame
 * @property {Phase} phase
 * @property {{ engine: Pick<Engine, 'press' | 'release' | 'turn' | 'pitch' | 'holdStick'>, mode: Mode, status: Status, wasPlayed: boolean, remembersMap: boolean, film?: { isLooping: boolean } }} run
 * @property {() => void} resume
 * @property {() => void} waitForPlayer
 * @property {() => void} playerArrived
 * @property {() => void} interrupt Pauses, if the game is in play.
 */

/** What an upward movement is multiplied by, for each value of the setting. @type {Record<string, number>} */
const PITCH_SIGNS = { normal: 1, inverted: -1, off: 0 };
const LOOKING = ['look-up', 'look-down'];

export class Controls {
  /** The action that each key, button or finger holds. @type {Map<string, string>} */
  #held = new Map();
  #game;
  #askToSkip;
  #toggleMap;
  #devices;
  #hasFocus;

  /** @param {{ game: ControlledGame, shell: Shell, settings: Settings, askToSkip: () => void, toggleMap: () => void, listenToDevices: ListenToDevices, host: HTMLElement, signal: AbortSignal }} parts */
  constructor({ game, shell, settings, askToSkip, toggleMap, listenToDevices, host, signal }) {
    this.#askToSkip = askToSkip;
    this.#toggleMap = toggleMap;
    this.#game = game;
    this.host = host;
    this.shell = shell;
    this.settings = settings;
    blurWhenScrolledAway(host, shell.element, signal);
    this.isTabbingThrough = watchTabbingThrough(host, shell.element, signal);
    this.#devices = listenToDevices(this, signal);

    this.#hasFocus = this.hasFocus;
    host.addEventListener('focusin', () => this.#gainFocus(), { signal });
    host.addEventListener('focusout', () => this.#loseFocus(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.interrupt(), { signal });
  }

  /** A film takes no input but its bar's, which is a menu. */
  get isPlaying() {
    return this.#game.phase === 'playing' && !this.#game.run.film;
  }

  /** A host matches `:focus` for all within it. `:focus-within` would stop at a shell that is a popover. */
  get hasFocus() {
    return this.host.matches(':focus');
  }

  /** Unlike `hasFocus`, it holds while another window is in front. */
  get isActiveElement() {
    return /** @type {Document | ShadowRoot} */ (this.host.getRootNode()).activeElement === this.host;
  }

  get mode() {
    return this.#game.run.mode;
  }

  /**
   * @param {Device} device
   * @param {string | number} button
   * @param {string} action
   */
  press(device, button, action) {
    if (LOOKING.includes(action) && this.settings.verticalLook === 'off') return;
    if (this.#held.has(`${device} ${button}`) || !this.#noteUseOf(device)) return;
    if (action === 'next-level' && this.mode.asksBeforeSkip) return this.#askToSkip();
    this.#held.set(`${device} ${button}`, action);
    if (action === 'map' && this.#game.run.remembersMap) this.#toggleMap();
    else this.#game.run.engine.press(action);
  }

  /**
   * @param {Device} device
   * @param {string | number} [button] Absent for all of the device's.
   */
  release(device, button) {
    for (const [name, action] of this.#held) {
      if (button === undefined ? !name.startsWith(device) : name !== `${device} ${button}`) continue;
      this.#held.delete(name);
      this.#game.run.engine.release(action);
    }
  }

  /**
   * @param {Device} device
   * @param {number} right Radians, at the default sensitivity.
   * @param {number} up
   */
  look(device, right, up) {
    if ((right === 0 && up === 0) || !this.#noteUseOf(device)) return;
    const [{ engine }, { sensitivity, verticalLook }] = [this.#game.run, this.settings];
    engine.turn((right * sensitivity) / 100);
    engine.pitch((up * PITCH_SIGNS[verticalLook] * sensitivity) / 100);
  }

  /**
   * @param {Device} device
   * @param {number} right
   * @param {number} forward
   */
  holdStick(device, right, forward) {
    if (this.#noteUseOf(device)) this.#game.run.engine.holdStick(right, forward);
  }

  /** Pauses, or goes back from a menu. @returns Whether it did anything. */
  escape() {
    if (this.isPlaying) this.#game.interrupt();
    else if (this.shell.menus.goBack()) return true;
    else if (this.#game.phase === 'paused') this.#game.resume();
    else return false;
    return true;
  }

  interrupt() {
    if (!this.#game.run.film?.isLooping) this.#game.interrupt();
  }

  /** Forgets all that is held, as the phase changes. */
  releaseAll() {
    this.#held.clear();
    for (const device of this.#devices) device.reset();
  }

  /** Moving an element takes its focus away, and not every browser says so. */
  moved() {
    if (this.#hasFocus && !this.hasFocus) this.#loseFocus();
  }

  #gainFocus() {
    this.#hasFocus = true;
    this.#game.playerArrived();
  }

  #loseFocus() {
    this.#hasFocus = false;
    // With nothing to fear, the view can stay in sight of someone who is using the rest of the page.
    if (this.isPlaying && this.mode.isUnarmed?.(this.#game.run.status)) this.#game.waitForPlayer();
    else this.interrupt();
    for (const device of /** @type {const} */ (['keyboard', 'gamepad'])) this.release(device);
    // When it is the window that lost focus, as to a file picker, the player is coming back.
    if (!this.isActiveElement) this.shell.maximizer.leave();
  }

  /**
   * @param {Device} device
   * @returns {boolean} Whether the game takes input now.
   */
  #noteUseOf(device) {
    if (!this.isPlaying) return false;
    this.shell.hud.device = device;
    this.#game.run.wasPlayed = true;
    return true;
  }
}
