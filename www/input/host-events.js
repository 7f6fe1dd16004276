// Keeps what the game has used from the page's own shortcuts and swipes, such as a slide deck's.
// The page cannot tell for itself: outside the shadow root, a text field's events come from the element.

import { isShortcut } from './actions.js';

/** @import { Controls } from './controls.js' */

/**
 * It must listen after all that use keys.
 * @param {Controls} controls
 * @param {AbortSignal} signal
 */
export function keepUsedEventsFromPage(controls, signal) {
  const { host } = controls;
  /** The keys that are down, and whose `keydown` was kept. @type {Set<string>} */
  const kept = new Set();

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const isForControl =
      event.composedPath()[0] !== host && !isShortcut(event) && event.key !== 'Tab' && event.key !== 'Escape';
    if (event.defaultPrevented || isForControl) kept.add(event.code);
    else kept.delete(event.code);
    stopIfKept(event);
  }

  /** @param {KeyboardEvent} event */
  function stopIfKept(event) {
    if (kept.has(event.code)) event.stopPropagation();
    if (event.type === 'keyup') kept.delete(event.code);
  }

  /** @param {Event} event */
  function onTouch(event) {
    if (event instanceof PointerEvent && event.pointerType === 'mouse') return;
    if (controls.shell.maximizer.isMaximized || (controls.isPlaying && controls.hasFocus))
      event.stopPropagation();
  }

  host.addEventListener('keydown', onKeyDown, { signal });
  host.addEventListener('keypress', stopIfKept, { signal });
  host.addEventListener('keyup', stopIfKept, { signal });
  for (const type of ['pointerdown', 'pointermove', 'touchstart', 'touchmove'])
    host.addEventListener(type, onTouch, { signal, passive: true });
}
