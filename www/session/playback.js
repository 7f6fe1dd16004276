// Shows a film in front of the player's own run, and goes back to that run as it was.

/** @import { Engine } from '../core/voidwalker.js' */
/** @import { Phase } from '../public.js' */
/** @import { Shell } from '../ui/shell.js' */
/** @import { FilmOptions } from './film.js' */
/** @import { Game } from './game.js' */
/** @import { Presenter } from './presenter.js' */
/** @import { RunSlot } from './run-slot.js' */

export class Playback {
  /** @type {Phase} */
  #phaseBeforeFilm = 'title';
  #parts;

  /** @param {{ game: Game, slot: RunSlot, presenter: Presenter, shell: Pick<Shell, 'showSidePanel'> }} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** The phase of the player's own run, whether or not a film is in front of it. */
  get ownPhase() {
    const { game } = this.#parts;
    return game.run.film ? this.#phaseBeforeFilm : game.phase;
  }

  /** @type {(create: () => Engine, options: FilmOptions) => void} */
  watch(create, options) {
    const { game, slot, presenter, shell } = this.#parts;
    this.#phaseBeforeFilm = this.ownPhase;
    shell.showSidePanel(undefined);
    slot.showFilm(create, options);
    game.resume();
    if (options.isLooping && presenter.prefersReducedMotion) game.pause();
  }

  leave() {
    const { game, slot } = this.#parts;
    slot.closeFilm();
    if (this.#phaseBeforeFilm === 'title') game.showTitle();
    else game.pause();
  }
}
