// Holds the run in hand, and saves and frees it when another takes its place.

import { guarded } from '../guard.js';
import { Run } from './run.js';

/** @import { Engine } from '../core/voidwalker.js' */
/** @import { Profile } from './profile.js' */

export class RunSlot {
  #profile;
  #onFailure;

  /**
   * @param {() => Engine} create
   * @param {{ profile: Profile, onFailure: (error: unknown) => void }} parts
   */
  constructor(create, { profile, onFailure }) {
    this.#profile = profile;
    this.#onFailure = onFailure;
    this.run = new Run(guarded(create, onFailure));
  }

  /**
   * @param {() => Engine} create It may still use the run that it replaces.
   * @param {string} [name]
   */
  replace(create, name) {
    const engine = guarded(create, this.#onFailure);
    this.close();
    this.run = new Run(engine, name);
  }

  save() {
    return this.#profile.save(this.run);
  }

  close() {
    this.save();
    this.run.engine.free();
  }
}
