// Holds the current run, and saves and frees it when another takes its place. A film hides it, and leaves it as it is.

import { guarded } from '../guard.js';
import { abyssIn } from '../status.js';
import { isNewcomer } from './first-run.js';
import { Run } from './run.js';

/** @import { Engine } from '../core/voidwalker.js' */
/** @import { FilmOptions } from './film.js' */
/** @import { Profile } from './profile.js' */

export class RunSlot {
  /** @type {Run | undefined} */
  #film;
  #profile;
  #onChange;
  #onFailure;

  /**
   * @param {() => Engine} create
   * @param {object} parts
   * @param {Profile} parts.profile
   * @param {(run: Run) => void} parts.onChange Given each run that comes into view, the first too.
   * @param {(error: unknown) => void} parts.onFailure
   */
  constructor(create, { profile, onChange, onFailure }) {
    this.#profile = profile;
    this.#onChange = onChange;
    this.#onFailure = onFailure;
    /** The player's own, whether or not a film is in front of it. */
    this.held = this.#begin(guarded(create, onFailure));
    // An import, or another tab, may show that the player is not new while the run waits behind the title.
    profile.addEventListener('change', () => {
      if (this.held.isFirst && !this.held.wasPlayed) this.held.isFirst = isNewcomer(profile.stored);
    });
    onChange(this.run);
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
    this.held = this.#begin(engine, name);
    this.#onChange(this.run);
  }

  /** @type {(create: () => Engine, filmOptions: FilmOptions) => void} */
  showFilm(create, filmOptions) {
    const engine = guarded(create, this.#onFailure);
    this.#freeFilm();
    this.save();
    this.#film = new Run(engine, undefined, filmOptions);
    this.#onChange(this.run);
  }

  closeFilm() {
    this.#freeFilm();
    this.#onChange(this.run);
  }

  save({ isInPlay = false } = {}) {
    return this.#profile.save(this.held, isInPlay);
  }

  close() {
    this.#freeFilm();
    this.save();
    this.held.engine.free();
  }

  /** @type {(engine: Engine, name?: string) => Run} */
  #begin(engine, name) {
    const run = new Run(engine, name);
    run.isFirst = Boolean(abyssIn(run.status)) && !engine.racesOwnBest && isNewcomer(this.#profile.stored);
    return run;
  }

  #freeFilm() {
    this.#film?.engine.free();
    this.#film = undefined;
  }
}
