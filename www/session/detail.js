// The runs that each frame may spend. For `auto` it times frames, and remembers what the governor settles on.

import { runLimits } from '../core/voidwalker.js';
import { DetailGovernor } from './detail-governor.js';

/** @import { Settings, StoredProfile } from '../core/voidwalker.js' */

export class Detail {
  #limits = runLimits();
  #settings;
  #stored;
  #governor;
  #keptRuns;
  #afterPaint = new MessageChannel();
  /** The main thread's time for the latest frame, if that is one to judge by. @type {number | undefined} */
  #workMs;

  /**
   * @param {Settings} settings
   * @param {Pick<StoredProfile, 'settledDetail' | 'keepSettledDetail'>} stored
   * @param {AbortSignal} signal
   */
  constructor(settings, stored, signal) {
    this.#settings = settings;
    this.#stored = stored;
    this.#governor = new DetailGovernor(this.#limits, stored.settledDetail());
    this.#keptRuns = this.#governor.runs;
    this.#afterPaint.port1.onmessage = ({ data: start }) => {
      if (this.#workMs !== undefined) this.#workMs = performance.now() - start;
    };
    signal.addEventListener('abort', () => this.#afterPaint.port1.close());
  }

  /** @param {boolean} isMoving */
  runs(isMoving) {
    const [[least, most], { detail }] = [this.#limits, this.#settings];
    if (detail === 'low') return least;
    return detail === 'auto' && isMoving ? this.#governor.runs : most;
  }

  /**
   * @param {number} elapsedMs Since the frame before.
   * @param {() => boolean} frame Returns whether it drew a moving view anew. Any other frame is misleadingly cheap.
   */
  time(elapsedMs, frame) {
    if (this.#workMs !== undefined) this.#record(elapsedMs, this.#workMs);
    const start = performance.now();
    const counts = frame() && this.#settings.detail === 'auto' && this.#settings.look === 'lit';
    this.#workMs = counts ? performance.now() - start : undefined;
    // Style, layout and paint follow in this task, so the message arrives after them.
    if (counts) this.#afterPaint.port2.postMessage(start);
  }

  /** @type {(intervalMs: number, workMs: number) => void} */
  #record(intervalMs, workMs) {
    this.#governor.record({ intervalMs, workMs });
    const { settled } = this.#governor;
    if (!settled || settled.runs === this.#keptRuns) return;
    this.#keptRuns = settled.runs;
    this.#stored.keepSettledDetail(settled.runs, settled.hertz);
  }
}
