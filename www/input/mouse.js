// Looks with a locked pointer, or by dragging where the lock is denied. A click attacks.

/** @import { Controls } from './controls.js' */

const RADIANS_PER_PIXEL = 0.0028;
/** Pixels. Some systems report one wild jump, out of all proportion to the movement before it. */
const [SPIKE, SPIKE_RATIO] = [250, 5];
/** Pixels. A press that travels further is a drag, and no click. */
const CLICK_TRAVEL = 5;

/**
 * @param {Controls} controls
 * @param {AbortSignal} signal
 */
export function listenToMouse(controls, signal) {
  const { viewport } = controls.stage.screen;
  const isLocked = () => controls.host.shadowRoot?.pointerLockElement === viewport;
  let [wasLocked, usesLock, lastMovement] = [false, false, 0];
  /** @type {{ x: number, travel: number, isClick: boolean } | undefined} */
  let drag;

  async function lock() {
    try {
      await viewport.requestPointerLock();
    } catch {
      // Dragging still turns, and the next click asks again.
    }
  }

  /** @param {MouseEvent} event */
  function onDown(event) {
    if (!controls.isPlaying || event.button === 1) return;
    if (event.button === 2) controls.press('mouse', 2, controls.mode.secondAction);
    else if (isLocked()) controls.press('mouse', 0, 'interact');
    else {
      drag = { x: event.screenX, travel: 0, isClick: controls.hasFocus };
      // Beside the editor the pointer is needed.
      if (!controls.stage.hasSidePanel) lock();
    }
  }

  /** @param {MouseEvent} event */
  function onMove(event) {
    if (isLocked()) {
      const [movement, before] = [event.movementX, lastMovement];
      lastMovement = Math.abs(movement);
      if (lastMovement <= Math.max(SPIKE, SPIKE_RATIO * before))
        controls.turn('mouse', movement * RADIANS_PER_PIXEL);
    } else if (drag) {
      const movement = event.screenX - drag.x;
      drag = { ...drag, x: event.screenX, travel: drag.travel + Math.abs(movement) };
      controls.turn('mouse', 2 * movement * RADIANS_PER_PIXEL);
    }
  }

  /** @param {MouseEvent} event */
  function onUp(event) {
    if (drag?.isClick && drag.travel < CLICK_TRAVEL && !isLocked()) controls.press('mouse', 0, 'interact');
    drag = undefined;
    controls.release('mouse', event.button);
  }

  function onLockChange() {
    const before = wasLocked;
    wasLocked = isLocked();
    usesLock ||= wasLocked;
    // The Escape that frees the pointer never reaches the page.
    if (before && !wasLocked) controls.interrupt();
    else if (wasLocked && !controls.isPlaying) unlock();
  }

  function unlock() {
    wasLocked = false;
    if (isLocked()) document.exitPointerLock();
  }

  // Mouse events and not pointer events, which do not report a second button while one is down.
  viewport.addEventListener('mousedown', onDown, { signal });
  viewport.addEventListener('contextmenu', (event) => controls.isPlaying && event.preventDefault(), {
    signal,
  });
  document.addEventListener('mousemove', onMove, { signal });
  document.addEventListener('mouseup', onUp, { signal });
  document.addEventListener('pointerlockchange', onLockChange, { signal });
  signal.addEventListener('abort', unlock);

  return {
    reset() {
      drag = undefined;
      if (!controls.isPlaying) unlock();
      else if (usesLock && controls.hasFocus && !controls.stage.hasSidePanel) lock();
    },
  };
}
