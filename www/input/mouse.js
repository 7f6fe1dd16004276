// Looks with a locked pointer, or by dragging where the lock is denied. A click attacks.

/** @import { Controls } from './controls.js' */

const RADIANS_PER_PIXEL = 0.0028;
/** Pixels. Some systems report one wild jump, out of all proportion to the movement before it. */
const [SPIKE, SPIKE_RATIO] = [250, 5];
/** Pixels. A press that travels further is a drag, and no click. */
const CLICK_TRAVEL = 5;
/** Without a lock, a press that stays still for this long is an attack that is being held. */
const HOLD_MS = 250;
/** A wheel that has been still for this long may change the spell again: a touchpad sends a stream. */
const WHEEL_REST_MS = 150;
/** A lock that is granted has come by then. */
const LOCK_WAIT_MS = 200;
/** Chrome refuses the lock for 1.25 seconds after Escape has ended one. */
const LOCK_RETRY_MS = 1300;

/**
 * @param {Controls} controls
 * @param {AbortSignal} signal
 */
export function listenToMouse(controls, signal) {
  const { viewport } = controls.shell.screen;
  const isLocked = () => controls.host.shadowRoot?.pointerLockElement === viewport;
  let [wasLocked, usesLock, lastMovement] = [false, false, 0];
  /** A tap is followed by mouse events, and a lock would cut off every finger. */
  let isTouch = false;
  /** @type {{ x: number, y: number, travel: number, isClick: boolean } | undefined} */
  let drag;
  let [holdTimer, lastWheelTime] = [0, -Infinity];
  /** @type {number[]} */
  let relockTimers = [];
  const isClick = () => drag?.isClick && drag.travel < CLICK_TRAVEL && !isLocked();

  async function lock() {
    try {
      await viewport.requestPointerLock();
    } catch {
      // Dragging still turns, and the next click asks again.
    }
  }

  /** Play goes on for someone who was using the lock. If it is refused, they are told how to get it back. */
  function relock() {
    relockTimers = [
      window.setTimeout(() => controls.shell.showPrompt('mouse', true), LOCK_WAIT_MS),
      window.setTimeout(lock, LOCK_RETRY_MS),
    ];
    lock();
  }

  function stopRelocking() {
    relockTimers.forEach(clearTimeout);
    controls.shell.showPrompt('mouse', false);
  }

  /** @param {PointerEvent} event */
  function onPointerDown({ pointerType }) {
    isTouch = pointerType !== 'mouse';
    if (!isTouch) return;
    usesLock = false;
    unlock();
  }

  /**
   * Where it casts, it must not also scroll the page or, on Linux, paste.
   * @param {MouseEvent} event
   */
  function claimMiddleButton(event) {
    const casts = event.button === 1 && controls.isPlaying && controls.hasFocus && controls.mode.spell;
    if (casts) event.preventDefault();
    return casts;
  }

  /** @param {MouseEvent} event */
  function onDown(event) {
    if (isTouch || !controls.isPlaying) return;
    if (event.button === 1) {
      if (claimMiddleButton(event)) controls.press('mouse', 1, 'cast');
    } else if (event.button === 2) controls.press('mouse', 2, controls.mode.secondAction);
    else if (isLocked()) controls.press('mouse', 0, 'interact');
    else {
      drag = { x: event.screenX, y: event.screenY, travel: 0, isClick: controls.hasFocus };
      holdTimer = window.setTimeout(
        () => isClick() && controls.mode.hasHeavyBlow && controls.press('mouse', 0, 'interact'),
        HOLD_MS,
      );
      // Beside the editor the pointer is needed.
      if (!controls.shell.hasSidePanel) lock();
    }
  }

  /** @param {MouseEvent} event */
  function onMove(event) {
    if (isLocked()) {
      const [{ movementX: x, movementY: y }, before] = [event, lastMovement];
      lastMovement = Math.hypot(x, y);
      if (lastMovement <= Math.max(SPIKE, SPIKE_RATIO * before))
        controls.look('mouse', x * RADIANS_PER_PIXEL, -y * RADIANS_PER_PIXEL);
    } else if (drag) {
      const [x, y] = [event.screenX - drag.x, event.screenY - drag.y];
      drag = { ...drag, x: event.screenX, y: event.screenY, travel: drag.travel + Math.hypot(x, y) };
      // A drag ends at the edge of the screen, so it turns faster.
      controls.look('mouse', 2 * x * RADIANS_PER_PIXEL, -y * RADIANS_PER_PIXEL);
    }
  }

  /** @param {MouseEvent} event */
  function onUp(event) {
    if (event.button !== 1 && event.button !== 2) {
      if (isClick()) controls.press('mouse', 0, 'interact');
      clearTimeout(holdTimer);
      drag = undefined;
      controls.release('mouse', 0);
    } else controls.release('mouse', event.button);
  }

  /** Only under the lock, when the wheel cannot be meant for the page. @param {WheelEvent} event */
  function onWheel(event) {
    if (!isLocked() || !controls.mode.spell) return;
    event.preventDefault();
    if (event.timeStamp - lastWheelTime > WHEEL_REST_MS) controls.press('mouse', 'wheel', 'next-spell');
    controls.release('mouse', 'wheel');
    lastWheelTime = event.timeStamp;
  }

  function onLockChange() {
    const before = wasLocked;
    wasLocked = isLocked();
    usesLock ||= wasLocked;
    if (wasLocked) stopRelocking();
    // The Escape that frees the pointer never reaches the page.
    if (before && !wasLocked) controls.interrupt();
    else if (wasLocked && !controls.isPlaying) unlock();
  }

  function unlock() {
    stopRelocking();
    wasLocked = false;
    if (isLocked()) document.exitPointerLock();
  }

  controls.host.addEventListener('pointerdown', onPointerDown, { signal });
  // Mouse events and not pointer events, which do not report a second button while one is down.
  viewport.addEventListener('mousedown', onDown, { signal });
  viewport.addEventListener('contextmenu', (event) => controls.isPlaying && event.preventDefault(), {
    signal,
  });
  viewport.addEventListener('mouseup', claimMiddleButton, { signal });
  viewport.addEventListener('auxclick', claimMiddleButton, { signal });
  viewport.addEventListener('wheel', onWheel, { signal, passive: false });
  document.addEventListener('mousemove', onMove, { signal });
  document.addEventListener('mouseup', onUp, { signal });
  document.addEventListener('pointerlockchange', onLockChange, { signal });
  signal.addEventListener('abort', unlock);

  return {
    reset() {
      drag = undefined;
      stopRelocking();
      if (!controls.isPlaying) unlock();
      else if (usesLock && !isLocked() && controls.hasFocus && !controls.shell.hasSidePanel) relock();
    },
  };
}
