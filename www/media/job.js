// Long work, done in slices so that the page still draws and takes input.

import { nextTask } from '../next-task.js';

import { CaptureError } from './error.js';

const SLICE_MS = 12;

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
