// A stick under the left thumb, dragging to look under the right, and buttons.

import { h } from '../ui/dom.js';
import { TOUCH_BUTTONS } from './button-names.js';

/** @import { Controls } from './controls.js' */

/** Less for pitch, since a thumb that sweeps sideways moves in an arc. */
const [TURN_RADIANS_PER_PIXEL, PITCH_RADIANS_PER_PIXEL] = [0.008, 0.004];
/** Pixels from where the thumb landed. */
const [STICK_DEAD_ZONE, STICK_REACH] = [6, 48];
/** The share of the width, from the left, in which a touch is the stick. */
const STICK_SIDE = 0.4;
const DOUBLE_TAP_MS = 500;

/**
 * @param {Controls} controls
 * @param {AbortSignal} signal
 */
export function listenToTouch(controls, signal) {
  const stick = h('div', { className: 'stick' });
  const buttons = Object.entries(TOUCH_BUTTONS).map(([name, label]) =>
    h(
      'button',
      { name, className: `touch-${name}`, tabIndex: -1 },
      controls.shell.hud.touchLabels[name] ?? label,
    ),
  );
  const pauseButton = buttons.find(({ name }) => name === 'pause');
  // The frame's text is replaced as it is drawn, so touches land on this, which lasts.
  const layer = h('div', { className: 'touch' }, stick, ...buttons);
  /** @type {Map<number, { x: number, y: number, isStick: boolean }>} */
  const thumbs = new Map();

  let wasTouched = matchMedia('(pointer: coarse)').matches;
  /** Whether the latest pointer was a finger. */
  let isInHand = false;
  /** Where the Menu button was when it was last tapped, and when. @type {{ box: DOMRect, time: number } | undefined} */
  let menuTap;
  const reveal = () => wasTouched && !layer.isConnected && controls.shell.showTouchLayer(layer);

  /** @param {number} x @param {number} y */
  function tilt(x, y) {
    const length = Math.hypot(x, y);
    const scale = length < STICK_DEAD_ZONE ? 0 : 1 / Math.max(length, STICK_REACH);
    stick.style.setProperty('--tilt', `${x * scale * STICK_REACH}px ${y * scale * STICK_REACH}px`);
    controls.holdStick('touch', x * scale, -y * scale);
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    isInHand = event.pointerType !== 'mouse';
    if (!isInHand) return;
    wasTouched = true;
    // A menu changes with it, and must not move under the finger, so there it waits for the click.
    if (controls.isPlaying) reveal();
    const { target, pointerId, clientX: x, clientY: y } = event;
    const isForGame =
      target === controls.shell.screen.viewport || layer.contains(/** @type {Node} */ (target));
    if (!controls.isPlaying || !isForGame || !controls.hasFocus) return;
    // No mouse events follow, and a button takes no focus.
    event.preventDefault();
    if (!(target instanceof HTMLButtonElement)) {
      const { left, width } = layer.getBoundingClientRect();
      const hasStick = [...thumbs.values()].some(({ isStick }) => isStick);
      thumbs.set(pointerId, { x, y, isStick: !hasStick && x < left + width * STICK_SIDE });
    } else if (target.name !== 'pause') controls.press('touch', pointerId, target.name);
  }

  /** @param {PointerEvent} event */
  function onMove({ pointerId, clientX: x, clientY: y }) {
    const thumb = thumbs.get(pointerId);
    if (thumb?.isStick) tilt(x - thumb.x, y - thumb.y);
    else if (thumb) {
      controls.look('touch', (x - thumb.x) * TURN_RADIANS_PER_PIXEL, (thumb.y - y) * PITCH_RADIANS_PER_PIXEL);
      Object.assign(thumb, { x, y });
    }
  }

  /** @param {PointerEvent} event */
  function onUp({ type, target, pointerId, timeStamp }) {
    // Not on the click: a second finger makes none.
    if (type === 'pointerup' && target === pauseButton && isInHand) {
      menuTap = { box: pauseButton.getBoundingClientRect(), time: timeStamp };
      controls.interrupt();
    }
    if (thumbs.get(pointerId)?.isStick) tilt(0, 0);
    thumbs.delete(pointerId);
    controls.release('touch', pointerId);
  }

  /** The second half of a double tap on Menu is not meant for what has taken its place. @param {MouseEvent} event */
  function ignoreSecondTap(event) {
    if (!menuTap || event.timeStamp - menuTap.time > DOUBLE_TAP_MS) return;
    const [{ left, right, top, bottom }, { clientX: x, clientY: y }] = [menuTap.box, event];
    if (x < left || x > right || y < top || y > bottom) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function makeRoomForThumbs() {
    if (isInHand && controls.isPlaying && controls.hasFocus) controls.shell.maximizer.enterIfSmall();
  }

  /** A game that started by itself is in play before its first tap. */
  function onClick() {
    reveal();
    makeRoomForThumbs();
  }

  const { element } = controls.shell;
  element.addEventListener('pointerdown', onDown, { signal });
  element.addEventListener('pointermove', onMove, { signal });
  element.addEventListener('pointerup', onUp, { signal });
  element.addEventListener('pointercancel', onUp, { signal });
  // So that the same tap does not go on to click the menu that it opens.
  pauseButton?.addEventListener('touchend', (event) => event.preventDefault(), { signal });
  pauseButton?.addEventListener('click', () => controls.interrupt(), { signal });
  element.addEventListener('click', ignoreSecondTap, { signal, capture: true });
  element.addEventListener('click', onClick, { signal });
  reveal();

  return {
    reset() {
      const offered = [...controls.mode.touchButtons, 'map', 'pause'];
      for (const button of buttons) button.hidden = !offered.includes(button.name);
      thumbs.clear();
      stick.style.removeProperty('--tilt');
      makeRoomForThumbs();
    },
  };
}
