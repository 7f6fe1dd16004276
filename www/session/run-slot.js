// Holds the run in hand, and saves and frees it when another takes its place. A film only stands in front of it.

import { guarded } from '../guard.js';
import { Run } from './run.js';

/** @import { Engine } from '../core/voidwalker.js' */
/** @import { Showing } from './film.js' */
/** @import { Profile } from './profile.js' */

export class RunSlot {
  /** @type {Run | undefined} */
  #film;
  #profile;
  #onFailure;

  /**
   * @param {() => Engine} create
   * @param {{ profile: Profile, onFailure: (error: unknown) => void }} parts
   */
  constructor(create, { profile, onFailure }) {
    this.#profile = profile;
    this.#onFailure = onFailure;
    /** The player's own, whether or not a film is in front of it. */
    this.held = new Run(guarded(create, onFailure));
  }

  /** The one in view. */
  get run() {
    return this.#film ?? this.held;
  }

  /**
   * @param {() => Engine} create It may still use the run that it replaces.
   * @param {string} [name]
   */
  replace(create, name) {
    const engine = guarded(create, this.#onFailure);
    this.close();
    this.held = new Run(engine, name);
  }

  /** @type {(create: () => Engine, showing: Showing) => void} */
  showFilm(create, showing) {
    const engine = guarded(create, this.#onFailure);
    this.closeFilm();
    this.save();
    this.#film = new Run(engine, undefined, showing);
  }

  closeFilm() {
    this.#film?.engine.free();
    this.#film = undefined;
  }

  save() {
    return this.#profile.save(this.held);
  }

  close() {
    this.closeFilm();
    this.save();
    this.held.engine.free();
  }
}
