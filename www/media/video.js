// Makes a video of frames, in the best format that the browser can encode, and small enough for a chat.

import { h } from '../ui/dom.js';
import { CaptureError } from './error.js';
import { paint } from './paint.js';

/** @import { Caption } from './caption.js' */
/** @import { Frame } from './frame.js' */
/** @import { Job } from './job.js' */

/** Every letter changes as the view moves, so more frames would leave too few bits for each. */
export const FRAME_RATE = 20;
/** Pixels. Letters blur in a smaller cell, and a larger one leaves fewer bits for each. */
export const CLIP_CELL_WIDTH = 8;
/** H.264 first, since every chat app plays it. The rest are in order of speed: Firefox takes a minute over VP9. */
const FORMATS = /** @type {const} */ ([
  { codec: 'avc', latencyMode: 'quality' },
  { codec: 'vp8', latencyMode: 'realtime' },
  { codec: 'vp8', latencyMode: 'quality' },
  { codec: 'vp9', latencyMode: 'quality' },
]);
/** Bytes: what chat apps take, and what is aimed at, since an encoder may overshoot. */
const [LARGEST_FILE, TARGET_FILE] = [8_000_000, 6_500_000];
const HIGHEST_BITRATE = 12_000_000;
const TRIES_OF_A_FORMAT = 2;

/** It is fetched only where it can work. */
export async function loadEncoder() {
  if (!('VideoEncoder' in globalThis)) throw new CaptureError('no-encoder');
  try {
    return await import('./encoder.js');
  } catch (cause) {
    throw new CaptureError('not-loaded', cause);
  }
}

/** @type {(frames: Frame[], caption: Caption | undefined, job: Job) => Promise<Blob>} */
export async function videoOf(frames, caption, job) {
  const { canEncode, encode } = await loadEncoder();
  const [canvas, style] = [h('canvas'), { cellWidth: CLIP_CELL_WIDTH, caption }];
  /** @param {number} index */
  async function paintFrame(index) {
    await job.progress('Encoding the video', index / frames.length);
    paint(canvas, frames[index], style);
  }

  await paintFrame(0);
  let failure = new CaptureError('no-encoder');
  for (const format of FORMATS) {
    let bitrate = Math.min(HIGHEST_BITRATE, (8 * TARGET_FILE * FRAME_RATE) / frames.length);
    try {
      for (let tries = 0; tries < TRIES_OF_A_FORMAT; tries++) {
        const encoding = { ...format, bitrate: Math.round(bitrate), frameRate: FRAME_RATE };
        if (!(await canEncode(canvas, encoding))) break;
        const video = await encode(canvas, encoding, frames.length, paintFrame);
        if (video.size < LARGEST_FILE) return video;
        bitrate *= TARGET_FILE / video.size;
        failure = new CaptureError('failed');
      }
    } catch (cause) {
      if (cause instanceof CaptureError) throw cause;
      // A browser may offer a codec, and then fail at it.
      failure = new CaptureError('failed', cause);
    }
  }
  throw failure;
}
