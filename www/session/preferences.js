// The settings in force. It sends `change` when they do.

/** @import { Settings, StoredSettings } from '../storage/settings.js' */

export class Preferences extends EventTarget {
  #stored;

  /**
   * @param {StoredSettings} stored
   * @param {string | undefined} look The page's, which is used but not stored.
   */
  constructor(stored, look) {
    super();
    this.#stored = stored;
    /** Changed in place, so it can be held. */
    this.values = { ...stored.read(), ...(look && { look }) };
  }

  /** @param {Partial<Settings>} changes */
  change(changes) {
    Object.assign(this.values, changes);
    this.#stored.write(changes);
    this.dispatchEvent(new Event('change'));
  }
}
