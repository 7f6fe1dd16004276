// The element that holds the frame, and keeps its cells on whole device pixels.

import { h } from './dom.js';

const COLUMNS = 160;
const ROWS = 50;
const CELL_ASPECT = 2;
/** Device pixels. With narrower cells, rounding down would waste most of a small view. */
const NARROWEST_WHOLE_CELL = 3;

/**
 * CSS pixels. Where a browser rounds lines to these and not to the device's, as it does when it
 * emulates a device, rows are laid out this high and then scaled to fit.
 */
const LARGE_ROW = 80;

// Frames come only from the core, which escapes them.
const policy = window.trustedTypes?.createPolicy('voidwalker', { createHTML: (html) => html });

export class Screen {
  element = h('div', {
    className: 'screen',
    part: 'screen',
    ariaHidden: 'true',
    translate: false,
    dir: 'ltr',
  });
  /** The space that the screen is fitted into. */
  viewport = h('div', { className: 'viewport' }, this.element);
  #html = '';
  #laysOutInDevicePixels = true;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
      const pixels = devicePixelContentBoxSize?.[0].inlineSize;
      this.#laysOutInDevicePixels = Math.abs(pixels - contentRect.width * devicePixelRatio) < 2;
      this.#fit();
    });
    observer.observe(this.viewport);
    signal.addEventListener('abort', () => observer.disconnect());
    this.#refitOnZoom(signal);
  }

  /** @param {string} html */
  show(html) {
    if (html === this.#html) return;
    this.#html = html;
    this.element.innerHTML = /** @type {string} */ (policy?.createHTML(html) ?? html);
  }

  /** @param {boolean} on */
  set flickers(on) {
    this.element.classList.toggle('flicker', on);
  }

  /**
   * Zoom changes the size of a device pixel even where the viewport keeps its size.
   * @param {AbortSignal} signal
   */
  #refitOnZoom(signal) {
    const onChange = () => {
      this.#fit();
      this.#refitOnZoom(signal);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, {
      once: true,
      signal,
    });
  }

  #fit() {
    const ratio = devicePixelRatio;
    const box = this.viewport.getBoundingClientRect();
    const [width, height] = [box.width * ratio, box.height * ratio];
    const widest = Math.min(Math.round(width) / COLUMNS, Math.round(height) / ROWS / CELL_ASPECT);
    const cell = widest < NARROWEST_WHOLE_CELL ? widest : Math.floor(widest);

    /** The offset from `start` of the whole device pixel nearest to `margin` device pixels.
     * @type {(start: number, margin: number) => number} */
    const snapped = (start, margin) => Math.round(start * ratio + margin) / ratio - start;
    // An upright phone needs the room below the picture for thumbs.
    const shareAbove = height > width ? 1 / 3 : 1 / 2;
    const { style } = this.viewport;
    const row = (cell * CELL_ASPECT) / ratio;
    const laidOut = ratio === 1 || this.#laysOutInDevicePixels ? row : LARGE_ROW;
    style.setProperty('--row', `${row}px`);
    style.setProperty('--laid-out-row', `${laidOut}px`);
    style.setProperty('--scale', String(row / laidOut));
    style.setProperty('--left', `${snapped(box.left, (width - cell * COLUMNS) / 2)}px`);
    style.setProperty('--top', `${snapped(box.top, (height - cell * CELL_ASPECT * ROWS) * shareAbove)}px`);
  }
}
