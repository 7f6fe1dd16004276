// Gamepads. They have no events, so they are polled while one is plugged in.

import { Loop } from '../loop.js';
import { Sticks } from './sticks.js';

/** @import { Controls } from './controls.js' */

const [TURN_RADIANS_PER_MS, PITCH_RADIANS_PER_MS] = [0.0032, 0.0014];
/** A longer gap between polls is a stall, and is not turned through. */
const LONGEST_POLL_MS = 100;
/** How far a stick must lean to move through a menu. */
const MENU_LEAN = 0.6;

const [A, B, X, Y, LB, RB, LT, RT, SELECT, START] = Array(10).keys();
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];

/** @type {(mode: Controls['mode']) => Record<number, string>} */
const actionsIn = ({ secondAction, spell }) => ({
  [A]: 'interact',
  [RT]: 'interact',
  [B]: 'dash',
  [RB]: 'dash',
  [X]: 'cast',
  [LT]: secondAction,
  [LB]: spell ? 'next-spell' : 'glance',
  [Y]: 'map',
  [SELECT]: 'map',
  [UP]: 'forward',
  [DOWN]: 'back',
  [LEFT]: 'turn-left',
  [RIGHT]: 'turn-right',
});

/** The key that a button stands for, in a menu that has shortcuts. @type {Record<number, string>} */
const SHORTCUTS = {
  [START]: 'k',
  [LEFT]: 'ArrowLeft',
  [RIGHT]: 'ArrowRight',
  [LB]: 'PageUp',
  [RB]: 'PageDown',
  [LT]: '-',
  [RT]: '+',
};

export function connectedPads() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    // A frame may be denied gamepads, and an insecure page has none.
    return [];
  }
}

/**
 * @param {Controls} controls
 * @param {AbortSignal} signal
 */
export function listenToGamepads(controls, signal) {
  /** @type {Set<number>} */
  let wasDown = new Set();
  let wasLeaning = false;
  /** By the pad's index. @type {Sticks[]} */
  let sticks = [];
  const sticksOf = (/** @type {Gamepad} */ { index }) => (sticks[index] ??= new Sticks());

  /** @param {number} button */
  function pressInMenu(button) {
    const { menus } = controls.shell;
    if (menus.ignoresFightInput()) return;
    if (button === A) menus.activate();
    else if (button === B) controls.escape();
    else if (button === UP || button === DOWN) menus.moveFocus(button === UP ? -1 : 1);
    else if (button === LEFT || button === RIGHT) menus.adjust(button === LEFT ? -1 : 1);
  }

  /** @param {number} elapsedMs */
  function poll(elapsedMs) {
    const pads = controls.hasFocus ? connectedPads() : [];
    const readings = pads.map((pad) => sticksOf(pad).read(pad, Math.min(elapsedMs, LONGEST_POLL_MS)));
    const [[x, y], [turn, look]] = [0, 1].map(
      (side) => readings.map((reading) => reading[side]).find(([x, y]) => x || y) ?? [0, 0],
    );
    const down = new Set(
      pads.flatMap(({ buttons }) => buttons.flatMap(({ pressed }, index) => (pressed ? [index] : []))),
    );

    if (controls.isPlaying) {
      if (x || y || wasLeaning) controls.holdStick('gamepad', x, -y);
      wasLeaning = Boolean(x || y);
      // Squared, for fine aim near the middle.
      const swept = (/** @type {number} */ lean) =>
        lean * Math.abs(lean) * Math.min(elapsedMs, LONGEST_POLL_MS);
      controls.look('gamepad', swept(turn) * TURN_RADIANS_PER_MS, swept(-look) * PITCH_RADIANS_PER_MS);
    } else {
      if (Math.abs(y) > MENU_LEAN) down.add(y < 0 ? UP : DOWN);
      else if (Math.abs(x) > MENU_LEAN) down.add(x < 0 ? LEFT : RIGHT);
    }
    for (const button of wasDown) if (!down.has(button)) controls.release('gamepad', button);
    for (const button of [...down].filter((button) => !wasDown.has(button))) {
      const action = actionsIn(controls.mode)[button];
      if (button in SHORTCUTS && controls.shell.menus.tryShortcut(SHORTCUTS[button])) continue;
      if (button === START) controls.escape();
      else if (!controls.isPlaying) pressInMenu(button);
      else if (action) controls.press('gamepad', button, action);
    }
    wasDown = down;
  }

  const loop = new Loop(controls.shell.element, signal, { frame: poll, onFailure: reportError });
  const follow = () => (connectedPads().length > 0 ? loop.start() : loop.stop());
  function onUnplugged() {
    sticks = [];
    if (controls.shell.hud.device === 'gamepad') controls.interrupt();
    follow();
  }
  window.addEventListener('gamepadconnected', follow, { signal });
  window.addEventListener('gamepaddisconnected', onUnplugged, { signal });
  follow();
}
