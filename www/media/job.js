// Long work, done in slices so that the page still draws and takes input.

import { CaptureError } from './error.js';

const SLICE_MS = 12;

/** A timer would be slowed in a hidden tab. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

export class Job {
  #isStopped;
  #report;
  #sliceEnd = 0;

  /**
   * @param {() => boolean} isStopped
   * @param {(stage: string, share: number) => void} [report] The share is of that stage, from 0 to 1.
   */
  constructor(isStopped, report) {
    this.#isStopped = isStopped;
    this.#report = report;
  }

  /**
   * Await it between small steps. It rejects once the job is stopped.
   * @param {string} stage
   * @param {number} share
   */
  async progress(stage, share) {
    const isDue = performance.now() >= this.#sliceEnd;
    if (isDue) await nextTask();
    if (this.#isStopped()) throw new CaptureError('stopped');
    if (!isDue) return;
    this.#report?.(stage, share);
    this.#sliceEnd = performance.now() + SLICE_MS;
  }
}
