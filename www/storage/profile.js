// All that is kept for the player, and when the run in play is written to it.

import { contestOf, Records } from './records.js';
import { Saves } from './saves.js';
import { StoredSettings } from './settings.js';
import { Store } from './store.js';

/** @import { Run } from '../session/run.js' */
/** @import { SavedRun, Slot } from './saves.js' */

/** Of play. At the slowest game speed this is four real seconds. */
const SECONDS_BETWEEN_SAVES = 2;

export class Profile {
  /** Whether the run in play has beaten the record. */
  hasSetRecord = false;
  /** @type {Slot | undefined} */
  #slot;
  /** @type {string | undefined} */
  #lastSave;
  #savedAt = 0;

  /** @param {(message: string) => void} notify */
  constructor(notify) {
    this.store = new Store(notify);
    this.settings = new StoredSettings(this.store);
    this.records = new Records(this.store);
    this.saves = new Saves(this.store);
  }

  /** @param {SavedRun} [saved] */
  beginRun(saved) {
    this.#slot = saved;
    this.#lastSave = saved?.save;
    this.#savedAt = saved?.status.seconds ?? 0;
    this.hasSetRecord = false;
  }

  /** @param {Run} run */
  isDue({ wasPlayed, status }) {
    return wasPlayed && status.seconds >= this.#savedAt + SECONDS_BETWEEN_SAVES;
  }

  /** @param {Run} run */
  save({ engine, status, wasPlayed }) {
    if (!wasPlayed) return;
    this.#savedAt = status.seconds;
    const save = engine.save();
    if (save && save !== this.#lastSave) this.#slot = this.saves.write(this.#slot, save);
    if (!save && this.#slot) this.saves.discard(this.#slot);
    this.#lastSave = save;

    const { descent, hunt, level, seconds, phase } = status;
    if (descent?.tally.ranked || (hunt && phase === 'over')) {
      const run = {
        level,
        score: descent?.tally.gathered ?? status.score,
        seconds,
        seed: engine.state().seed,
      };
      if (this.records.offer(contestOf(status, run.seed), run) && run.score > 0) this.hasSetRecord = true;
    }
  }
}
