// Encodes video with Mediabunny. The build makes a file of its own of this, which only video.js loads.

/*! Includes Mediabunny, unchanged, under the MPL-2.0. Its source is at https://github.com/Vanilagy/mediabunny */

import {
  BufferTarget,
  canEncodeVideo,
  CanvasSource,
  Mp4OutputFormat,
  Output,
  Quality,
  VideoSample,
  WebMOutputFormat,
} from 'mediabunny';

/** @typedef {{ codec: 'avc' | 'vp9' | 'vp8', latencyMode: LatencyMode, bitrate: number, frameRate: number }} Encoding */

/** @type {(canvas: HTMLCanvasElement, encoding: Encoding) => Promise<boolean>} */
export function canEncode(canvas, { codec, latencyMode, bitrate, frameRate }) {
  // WebKit on Linux crashes if it is asked before it has made a frame.
  new VideoSample(canvas, { timestamp: 0 }).close();
  const { width, height } = canvas;
  return canEncodeVideo(codec, { latencyMode, width, height, frameRate, quality: new Quality({ bitrate }) });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Encoding} encoding
 * @param {number} count Of frames.
 * @param {(index: number) => Promise<void>} paintFrame Puts that frame on the canvas.
 */
export async function encode(canvas, { codec, latencyMode, bitrate, frameRate }, count, paintFrame) {
  // With its index first, a chat can play it before it has all arrived.
  const format = codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, latencyMode, quality: new Quality({ bitrate }) });
  output.addVideoTrack(source, { frameRate });
  try {
    await output.start();
    for (let index = 0; index < count; index++) {
      await paintFrame(index);
      await source.add(index / frameRate, 1 / frameRate);
    }
    await output.finalize();
  } finally {
    if (output.state === 'started') await output.cancel();
  }
  return new Blob([/** @type {ArrayBuffer} */ (output.target.buffer)], { type: format.mimeType });
}
