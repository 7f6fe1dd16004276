// Saved runs. Each has an entry of its own, so no new run, link or tab can overwrite another.

import { Engine } from '../core/voidwalker.js';
import { messageOf } from '../errors.js';
import { freshName } from './store.js';

/** @import { Status } from '../types.js' */
/** @import { Store } from './store.js' */

/**
 * An entry's name, and its text when this tab last read or wrote it.
 * @typedef {{ name: string, text: string }} Slot
 */
/** @typedef {Slot & { save: string, savedAt: number, seed: string, status: Status }} SavedRun */
/** @typedef {Slot & { fault: string }} BrokenRun */

/** @param {string} name */
export const isRun = (name) => name.startsWith('run:');

/**
 * @param {Slot} slot
 * @returns {SavedRun | BrokenRun}
 */
function inspect(slot) {
  const [, time, save] = slot.text.match(/^(\d{1,15}) (.*)$/s) ?? ['', '0', slot.text];
  try {
    const engine = Engine.restore(save);
    const run = {
      ...slot,
      save,
      savedAt: Number(time),
      seed: engine.state().seed,
      status: engine.news().status,
    };
    engine.free();
    return run;
  } catch (error) {
    return { ...slot, fault: messageOf(error) };
  }
}

export class Saves {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** The runs that can be continued, latest first, and those that cannot. */
  list() {
    const all = [...this.#store.entries()].flatMap(([name, text]) =>
      isRun(name) ? [inspect({ name, text })] : [],
    );
    return {
      runs: all.filter((run) => 'save' in run).sort((a, b) => b.savedAt - a.savedAt),
      broken: all.filter((run) => 'fault' in run),
    };
  }

  /**
   * If another tab has played on from the slot, this run parts from it and takes a new one.
   * @param {Slot | undefined} slot
   * @param {string} save
   * @returns {Slot | undefined} Where the run now is.
   */
  write(slot, save) {
    const next = {
      name: slot && this.#isOurs(slot) ? slot.name : freshName('run'),
      text: `${Date.now()} ${save}`,
    };
    return this.#store.set(next.name, next.text) ? next : slot;
  }

  /** @param {Slot} slot */
  discard(slot) {
    if (this.#isOurs(slot)) this.#store.set(slot.name, undefined);
  }

  /** @param {Slot} slot */
  #isOurs({ name, text }) {
    return this.#store.get(name) === text;
  }
}
