// A stick under the left thumb, dragging to turn under the right, and buttons.

import { h } from '../ui/dom.js';

/** @import { Controls } from './controls.js' */

const RADIANS_PER_PIXEL = 0.008;
/** Pixels from where the thumb landed. */
const [STICK_DEAD_ZONE, STICK_REACH] = [6, 48];
/** The share of the width, from the left, in which a touch is the stick. */
const STICK_SIDE = 0.4;

export const TOUCH_BUTTONS = {
  interact: 'Attack',
  dash: 'Dash',
  cast: 'Ember',
  glance: 'Behind',
  map: 'Map',
  pause: 'Menu',
};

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
      name === 'interact' ? controls.stage.hud.touchVerb : label,
    ),
  );
  // The frame's text is replaced as it is drawn, so touches land on this, which lasts.
  const layer = h('div', { className: 'touch' }, stick, ...buttons);
  /** @type {Map<number, { x: number, y: number, isStick: boolean }>} */
  const thumbs = new Map();

  let wasTouched = matchMedia('(pointer: coarse)').matches;
  const reveal = () => wasTouched && !layer.isConnected && controls.stage.showTouchLayer(layer);

  /** @param {number} x @param {number} y */
  function tilt(x, y) {
    const length = Math.hypot(x, y);
    const scale = length < STICK_DEAD_ZONE ? 0 : 1 / Math.max(length, STICK_REACH);
    stick.style.setProperty('--tilt', `${x * scale * STICK_REACH}px ${y * scale * STICK_REACH}px`);
    controls.holdStick('touch', x * scale, -y * scale);
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    if (event.pointerType === 'mouse') return;
    wasTouched = true;
    // A menu changes with it, and must not move under the finger, so there it waits for the click.
    if (controls.isPlaying) reveal();
    const { target, pointerId, clientX: x, clientY: y } = event;
    const isForGame =
      target === controls.stage.screen.viewport || layer.contains(/** @type {Node} */ (target));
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
      controls.turn('touch', (x - thumb.x) * RADIANS_PER_PIXEL);
      thumb.x = x;
    }
  }

  /** @param {PointerEvent} event */
  function onUp({ pointerId }) {
    if (thumbs.get(pointerId)?.isStick) tilt(0, 0);
    thumbs.delete(pointerId);
    controls.release('touch', pointerId);
  }

  const { element } = controls.stage;
  element.addEventListener('pointerdown', onDown, { signal });
  element.addEventListener('pointermove', onMove, { signal });
  element.addEventListener('pointerup', onUp, { signal });
  element.addEventListener('pointercancel', onUp, { signal });
  // On the click, so that the same tap does not land on the menu that it opens.
  layer.querySelector('[name=pause]')?.addEventListener('click', () => controls.interrupt(), { signal });
  element.addEventListener('click', reveal, { signal });
  reveal();

  return {
    reset() {
      const offered = [...controls.mode.touchButtons, 'map', 'pause'];
      for (const button of buttons) button.hidden = !offered.includes(button.name);
      thumbs.clear();
      stick.style.removeProperty('--tilt');
    },
  };
}
