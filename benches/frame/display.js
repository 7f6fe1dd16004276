// Stands between the page and requestAnimationFrame, so that every contestant is timed in one way.

const FRAME_MS = 1000 / 60;
/** Enough for observers to hear that an element is on screen, and for the last picture to be rastered. */
const SETTLING_FRAMES = 3;

const nextRefresh = requestAnimationFrame.bind(window);
/** @type {Map<number, FrameRequestCallback>} */
const waiting = new Map();
const afterPaint = new MessageChannel();
let [lastRequest, time] = [0, 0];

window.requestAnimationFrame = (callback) => {
  waiting.set(++lastRequest, callback);
  return lastRequest;
};
window.cancelAnimationFrame = (request) => void waiting.delete(request);

/** @param {number} elapsedMs */
function runWaiting(elapsedMs) {
  time += elapsedMs;
  for (const [request, callback] of [...waiting]) {
    if (waiting.delete(request)) callback(time);
  }
}

/**
 * Runs one frame, in which a sixtieth of a second passes however long it takes.
 * @returns {Promise<number>} Milliseconds from its first callback to the end of paint.
 */
export function timeFrame() {
  return new Promise((resolve) =>
    nextRefresh(() => {
      const start = performance.now();
      runWaiting(FRAME_MS);
      // Style, layout and paint follow in this task, so the message arrives after them.
      afterPaint.port1.onmessage = () => resolve(performance.now() - start);
      afterPaint.port2.postMessage(null);
    }),
  );
}

/**
 * Runs frames as fast as the browser delivers them.
 * @param {number} seconds
 * @param {() => unknown} [beforeEach]
 * @returns {Promise<number>} Frames a second.
 */
export async function runFreely(seconds, beforeEach) {
  const start = await new Promise(nextRefresh);
  let [frames, last] = [0, start];
  for (; last - start < seconds * 1000; frames++) {
    const now = await new Promise(nextRefresh);
    beforeEach?.();
    runWaiting(now - last);
    last = now;
  }
  return (frames * 1000) / (last - start);
}

/**
 * Takes every other contestant out of the layout.
 * @param {HTMLElement} element
 */
export async function showOnly(element) {
  for (const child of document.body.children) child.toggleAttribute('hidden', child !== element);
  for (let frame = 0; frame < SETTLING_FRAMES; frame++) await new Promise(nextRefresh);
}
