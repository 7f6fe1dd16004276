// Forwards keys to the game's input queue.

import { actionOf, isShortcut } from './actions.js';

/** @import { Controls } from './controls.js' */

/**
 * @param {Controls} controls
 * @param {AbortSignal} signal
 */
export function listenToKeyboard(controls, signal) {
  const { host, shell } = controls;
  let wasEscapeUsed = false;

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const [target] = event.composedPath();
    if (isShortcut(event) || event.isComposing || shell.menus.isAwaitingKey) return;
    // A field may be fed by a keyboard on the screen.
    if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) shell.showKeyHelp();
    // By meaning, not position: people move Escape to other keys.
    if (event.key === 'Escape') {
      if (!event.repeat) wasEscapeUsed = controls.escape();
      // Or a dialog around the game would close too.
      if (wasEscapeUsed) event.preventDefault();
      return;
    }

    const action = actionOf(controls.settings.keys, event.code);
    const isForLink = event.key === 'Enter' && !event.repeat && controls.isPlaying && target === host;
    if (isForLink && shell.hud.sign.openLink()) return event.preventDefault();
    const movesFocus =
      event.code === 'Tab' && (event.shiftKey || shell.hasSidePanel || controls.isTabbingThrough());
    if (!action || movesFocus || !controls.isPlaying || target !== host) return;
    event.preventDefault();
    if (!event.repeat) controls.press('keyboard', event.code, action);
  }

  /** @param {KeyboardEvent} event */
  function onKeyUp(event) {
    // macOS sends no keyup for keys that are let go while Meta is down.
    controls.release('keyboard', event.key === 'Meta' ? undefined : event.code);
  }

  // Ahead of the menus, so that the Space that closes one is not also an attack.
  host.addEventListener('keydown', onKeyDown, { signal, capture: true });
  host.addEventListener('keyup', onKeyUp, { signal });
}
