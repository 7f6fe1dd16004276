// A stored set of named values, with a format version. One that cannot be read is kept aside.

import { freshName } from './store.js';

/** @import { Store } from './store.js' */

const VERSION = 1;

/** @template {Record<string, unknown>} Values */
export class Ledger {
  #store;
  #name;
  #isValid;

  /**
   * @param {Store} store
   * @param {string} name
   * @param {(key: string, value: any) => boolean} isValid
   */
  constructor(store, name, isValid) {
    this.#store = store;
    this.#name = name;
    this.#isValid = isValid;
  }

  /**
   * @param {string} text
   * @returns {{ values: Partial<Values>, fault?: string }}
   */
  parse(text) {
    try {
      const { version, values } = JSON.parse(text);
      if (version > VERSION) return { values: {}, fault: 'from a newer version of the game' };
      const isSound = version === VERSION && values.constructor === Object;
      if (isSound && Object.entries(values).every(([key, value]) => this.#isValid(key, value)))
        return { values };
    } catch {
      // Not JSON, or not of this shape.
    }
    return { values: {}, fault: 'damaged' };
  }

  /**
   * Read anew each time, since another tab may have written.
   * @returns {Partial<Values>}
   */
  read() {
    return this.#readOrSetAside() ?? {};
  }

  /** @param {Partial<Values>} changes */
  write(changes) {
    const before = this.#readOrSetAside();
    return (
      !!before &&
      this.#store.set(this.#name, JSON.stringify({ version: VERSION, values: { ...before, ...changes } }))
    );
  }

  /** @returns {Partial<Values> | undefined} Nothing if what is there must not be overwritten. */
  #readOrSetAside() {
    const text = this.#store.get(this.#name);
    if (text === undefined) return {};
    const { values, fault } = this.parse(text);
    if (!fault) return values;
    this.#store.notify(`Your ${this.#name} are ${fault}. They are kept aside, and are part of an export.`);
    const isSafe = this.#store.set(freshName(`aside:${this.#name}`), text);
    return isSafe && this.#store.set(this.#name, undefined) ? {} : undefined;
  }
}
