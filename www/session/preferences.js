// The settings in force. It sends `change` when they do, here or in another game.

/** @import { Settings } from '../core/voidwalker.js' */
/** @import { Profile } from './profile.js' */

export class Preferences extends EventTarget {
  #profile;
  #pageLook;

  /**
   * @param {Profile} profile
   * @param {string | undefined} pageLook It holds until the player chooses a look, and is not stored.
   */
  constructor(profile, pageLook) {
    super();
    this.#profile = profile;
    this.#pageLook = pageLook;
    /** Changed in place, so it can be held. */
    this.values = this.#read();
    profile.addEventListener('change', () => this.#update());
  }

  /** @param {string | undefined} look */
  setPageLook(look) {
    this.#pageLook = look;
    this.#update();
  }

  /** @param {Partial<Omit<Settings, 'keys'>>} changes */
  change(changes) {
    if (changes.look) this.#pageLook = undefined;
    this.#profile.write((stored) => stored.changeSettings(JSON.stringify(changes)));
  }

  #update() {
    const values = this.#read();
    if (JSON.stringify(values) === JSON.stringify(this.values)) return;
    Object.assign(this.values, values);
    this.dispatchEvent(new Event('change'));
  }

  /** @returns {Settings} */
  #read() {
    const settings = this.#profile.stored.settings();
    return { ...settings, look: this.#pageLook ?? settings.look };
  }
}
