// The settings in force. It sends `change` when they do, here or in another game.

/** @import { Settings } from '../core/voidwalker.js' */
/** @import { Profile } from './profile.js' */

/** @typedef {Partial<Pick<Settings, 'look' | 'detail'>>} PageSettings Those that attributes give. */

export class Preferences extends EventTarget {
  #profile;
  #byPage;

  /**
   * @param {Profile} profile
   * @param {PageSettings} byPage Each holds until the player chooses another, and is not stored.
   */
  constructor(profile, byPage) {
    super();
    this.#profile = profile;
    this.#byPage = { ...byPage };
    /** Changed in place, so it can be held. */
    this.values = this.#read();
    profile.addEventListener('change', () => this.#update());
  }

  /** @type {(name: keyof PageSettings, value: string | undefined) => void} */
  setByPage(name, value) {
    this.#byPage[name] = value;
    this.#update();
  }

  /** @param {Partial<Omit<Settings, 'keys'>>} changes */
  change(changes) {
    for (const name of Object.keys(changes)) Reflect.deleteProperty(this.#byPage, name);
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
    const { look = settings.look, detail = settings.detail } = this.#byPage;
    return { ...settings, look, detail };
  }
}
