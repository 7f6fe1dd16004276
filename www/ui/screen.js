// The element that holds the frame, and keeps its cells on whole device pixels.

import { COLUMNS, FONT_ASPECT, largestCell, ROWS } from './cell.js';
import { h } from './dom.js';

/** @import { Layer } from '../core/voidwalker.js' */

/** From the back. @type {Layer[]} */
const LAYERS = ['world', 'effects', 'hand', 'arrows', 'minimap'];
/** CSS pixels. Some browsers enlarge text that is smaller. */
const SMALLEST_TEXT = 12;

/**
 * Made at first use: a page may create it only once, and a second copy of this module draws nothing.
 * @type {Pick<TrustedTypePolicy, 'createHTML'> | undefined}
 */
let policy;

/**
 * @param {Element} element
 * @param {string} html Only from the core, which escapes it.
 */
export function assignLayer(element, html) {
  element.innerHTML = /** @type {string} */ (policy?.createHTML(html) ?? html);
}

export class Screen {
  #layers = LAYERS.map((name) => ({ name, element: h('div', { className: name }), html: '' }));
  element = h(
    'div',
    {
      className: 'screen',
      part: 'screen',
      ariaHidden: 'true',
      translate: false,
      dir: 'ltr',
    },
    ...this.#layers.map(({ element }) => element),
  );
  #backdrop = 0;
  /** What flickers. It is not what is scaled, since WebKit would stretch a flickering element's pixels. */
  #picture = h('div', { className: 'picture' }, this.element);
  /** The space that the picture is fitted into: what the HUD leaves of the viewport. */
  #space = h('div', { className: 'picture-space' });
  viewport = h('div', { className: 'viewport' }, this.#space, this.#picture);
  /** A cell's height ÷ its width. */
  cellAspect = FONT_ASPECT;
  /** Called when `cellAspect` has changed, and the view must be drawn again. */
  onReshape = () => {};
  /** WebKit, and a browser that emulates a device, round lines to CSS pixels instead. */
  #laysOutInDevicePixels = true;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    // Frames come only from the core, which escapes them.
    policy ??= window.trustedTypes?.createPolicy('voidwalker', {
      createHTML: (/** @type {string} */ html) => html,
    });
    const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
      const pixels = devicePixelContentBoxSize?.[0].inlineSize;
      this.#laysOutInDevicePixels = Math.abs(pixels - contentRect.width * devicePixelRatio) < 2;
      this.fit();
    });
    observer.observe(this.#space);
    signal.addEventListener('abort', () => observer.disconnect());
    this.#refitOnZoom(signal);
  }

  /**
   * Only a layer that has changed is assigned, as the browser's work is all in that.
   * @param {(layer: Layer) => string} htmlOf
   * @param {number} backdrop The colour behind spans that have none, as `0xRRGGBB`.
   * @returns Whether the world has changed.
   */
  show(htmlOf, backdrop) {
    if (backdrop !== this.#backdrop) {
      this.#backdrop = backdrop;
      this.element.style.backgroundColor = `#${backdrop.toString(16).padStart(6, '0')}`;
    }
    const [world] = this.#layers;
    const before = world.html;
    for (const layer of this.#layers) {
      const html = htmlOf(layer.name);
      if (html === layer.html) continue;
      layer.html = html;
      if (layer.name === 'minimap') this.viewport.classList.toggle('has-minimap', html !== '');
      assignLayer(layer.element, html);
    }
    return world.html !== before;
  }

  /** @param {boolean} on */
  set flickers(on) {
    this.#picture.classList.toggle('flicker', on);
  }

  /**
   * Zoom changes the size of a device pixel even where the viewport keeps its size.
   * @param {AbortSignal} signal
   */
  #refitOnZoom(signal) {
    const onChange = () => {
      this.fit();
      this.#refitOnZoom(signal);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, {
      once: true,
      signal,
    });
  }

  /** Fills its space with the picture. It happens by itself, but only at the next display frame. */
  fit() {
    const ratio = devicePixelRatio;
    // Not the bounding box, which is smaller in a parent that is scaled.
    const size = getComputedStyle(this.#space);
    const [width, height] = [size.width, size.height].map((side) => Math.round(parseFloat(side) * ratio));
    if (!(width > 0 && height > 0 && this.viewport.offsetWidth > 0)) return;
    const cell = largestCell(width, height);
    const [column, row] = [cell.width / ratio, cell.height / ratio];

    // Text is laid out on the browser's whole pixels, and scaled to the cell. A power of two keeps that
    // scale exact: any rounding in it shows as seams.
    const density = this.#laysOutInDevicePixels ? ratio : 1;
    const laidOutRow = 2 ** Math.ceil(Math.log2(SMALLEST_TEXT * density)) / density;

    /** The offset from `start` of the whole device pixel nearest to `margin` device pixels.
     * @type {(start: number, margin: number) => number} */
    const snapped = (start, margin) => Math.round(start * ratio + margin) / ratio - start;
    // Upright, the room below the picture is for words and thumbs.
    const shareAbove = this.viewport.offsetHeight > this.viewport.offsetWidth ? 1 / 3 : 1 / 2;
    const { left, top } = this.viewport.getBoundingClientRect();
    const { style } = this.viewport;
    style.setProperty('--column', `${column}px`);
    style.setProperty('--row', `${row}px`);
    style.setProperty('--laid-out-row', `${laidOutRow}px`);
    style.setProperty('--scale', `${(column * FONT_ASPECT) / laidOutRow} ${row / laidOutRow}`);
    style.setProperty('--left', `${snapped(left, (width - cell.width * COLUMNS) / 2)}px`);
    const above = snapped(top, parseFloat(size.top) * ratio + (height - cell.height * ROWS) * shareAbove);
    style.setProperty('--top', `${above}px`);
    style.setProperty('--rows-above', String(Math.floor(above / row)));

    if (this.cellAspect === cell.height / cell.width) return;
    this.cellAspect = cell.height / cell.width;
    this.onReshape();
  }
}
