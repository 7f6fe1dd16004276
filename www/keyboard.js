// Forwards keys to the game's input queue.

/**
 * Keys by position (`event.code`), so that every layout has the same shape under the hand.
 * @type {Record<string, string>}
 */
const BINDINGS = {
  KeyW: 'forward',
  ArrowUp: 'forward',
  KeyS: 'back',
  ArrowDown: 'back',
  KeyA: 'left',
  KeyD: 'right',
  KeyQ: 'turn-left',
  ArrowLeft: 'turn-left',
  KeyE: 'turn-right',
  ArrowRight: 'turn-right',
  KeyF: 'interact',
  Space: 'interact',
  KeyM: 'map',
  Tab: 'next-level',
};

export const ACTIONS = [...new Set(Object.values(BINDINGS))];

/** @param {KeyboardEvent} event */
export const isShortcut = (event) => event.ctrlKey || event.altKey || event.metaKey;

/**
 * @param {HTMLElement} host
 * @param {AbortSignal} signal
 * @param {object} game
 * @param {() => boolean} game.isPlaying
 * @param {(action: string) => void} game.press
 * @param {(action: string) => void} game.release
 * @param {() => void} game.escape
 */
export function listenToKeyboard(host, signal, game) {
  /** @type {Set<string>} */
  const held = new Set();

  /** @param {string} code */
  function release(code) {
    if (held.delete(code)) game.release(BINDINGS[code]);
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (isShortcut(event)) return;
    // By meaning, not position: people move Escape to other keys.
    if (event.key === 'Escape') {
      if (game.isPlaying()) event.preventDefault();
      if (!event.repeat) game.escape();
      return;
    }

    const action = BINDINGS[event.code];
    const leavesGame = event.code === 'Tab' && event.shiftKey;
    if (!action || leavesGame || !game.isPlaying()) return;
    event.preventDefault();
    if (event.repeat || held.has(event.code)) return;
    held.add(event.code);
    game.press(action);
  }

  /** @param {KeyboardEvent} event */
  function onKeyUp(event) {
    // macOS sends no keyup for keys that are let go while Meta is down.
    if (event.key === 'Meta') held.forEach(release);
    else release(event.code);
  }

  // Ahead of the menus, so that the Space that closes one is not also an attack.
  host.addEventListener('keydown', onKeyDown, { signal, capture: true });
  host.addEventListener('keyup', onKeyUp, { signal });
  return { forgetHeldKeys: () => held.clear() };
}
