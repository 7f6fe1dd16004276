// Shows a picture or plays a clip before it is sent. It is a canvas, since a page's policy may forbid `blob:` addresses.

import { h } from '../ui/dom.js';
import { paint } from './paint.js';
import { CLIP_CELL_WIDTH, FRAME_RATE } from './video.js';

/** @import { Capture } from './media.js' */

export class Preview {
  canvas = h('canvas', { role: 'img', hidden: true });
  /** @type {Capture | undefined} */
  #capture;
  #request = 0;

  /** Shows its middle frame, or nothing. @param {Capture | undefined} capture */
  show(capture) {
    cancelAnimationFrame(this.#request);
    this.#capture = capture;
    this.canvas.hidden = !capture;
    if (!capture) return;
    this.canvas.setAttribute('aria-label', `Preview: ${capture.caption?.headline}`);
    this.#paint(capture, Math.floor(capture.frames.length / 2));
  }

  /** Plays it once. */
  play() {
    const capture = this.#capture;
    if (!capture) return;
    /** @type {number | undefined} */
    let start;
    let shown = -1;
    /** @param {number} time */
    const onFrame = (time) => {
      const index = Math.floor(((time - (start ??= time)) / 1000) * FRAME_RATE);
      if (index >= capture.frames.length || !this.canvas.isConnected) return this.show(capture);
      if (index !== shown) this.#paint(capture, (shown = index));
      this.#request = requestAnimationFrame(onFrame);
    };
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame(onFrame);
  }

  /** @type {(capture: Capture, index: number) => void} */
  #paint({ frames, caption }, index) {
    paint(this.canvas, frames[index], { cellWidth: CLIP_CELL_WIDTH, caption });
  }
}
