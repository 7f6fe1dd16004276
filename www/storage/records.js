// The best run of each mode, difficulty, maze and day.

import { Ledger } from './ledger.js';

/** @import { Status } from '../types.js' */
/** @import { Store } from './store.js' */
/** @typedef {{ level: number, score: number, seconds: number, seed: string }} Best */

/** @type {(name: string, best: any) => boolean} */
const isValid = (_name, { level, score, seconds, seed }) =>
  [level, score, seconds].every(Number.isSafeInteger) && typeof seed === 'string';

/** The deeper run, and then the richer. @type {(run: Best, best: Best | undefined) => boolean} */
const beats = (run, best) => !best || (run.level - best.level || run.score - best.score) > 0;

/** Today's, by UTC, so that the whole world plays one dungeon. */
export const dailySeed = () => `daily-${new Date().toISOString().slice(0, 10)}`;

/**
 * The record that a run competes for.
 * @param {Status} status
 * @param {string} seed
 */
export function contestOf({ descent, hunt }, seed) {
  if (hunt) return `hunt-${hunt.maze}`;
  return descent?.terms.daily ? seed : `descent-${descent?.terms.difficulty}`;
}

/** @extends {Ledger<Record<string, Best>>} */
export class Records extends Ledger {
  /** @param {Store} store */
  constructor(store) {
    super(store, 'records', isValid);
  }

  /**
   * @param {string} contest
   * @param {Best} run
   * @returns {boolean} Whether it is the new best.
   */
  offer(contest, run) {
    const isBest = beats(run, this.read()[contest]);
    if (isBest) this.write({ [contest]: run });
    return isBest;
  }
}
