// What the player and the page can do with challenges and replays: send one, open one, watch it and race it.

import { freeing } from '../freeing.js';
import { filmBar } from '../ui/menus/film-bar.js';
import { invitationMenu, refusalMenu, unplayableMenu } from '../ui/menus/invitation.js';
import { askIfCostly } from '../ui/menus/opening.js';
import { REASONS, SharingError } from './error.js';
import { fromFile, fromLink, fromUrl, receive } from './incoming.js';
import { linkTo, replayOf } from './outgoing.js';
import { describeOutcome } from './result.js';

/** @import { Engine, RunSummary, SharedRun } from '../core/voidwalker.js' */
/** @import { Options } from '../options.js' */
/** @import { Film, Showing } from '../session/film.js' */
/** @import { Run } from '../session/run.js' */
/** @import { MenuContext } from '../ui/menus.js' */
/** @import { Stage } from '../ui/stage.js' */
/** @import { Source } from './incoming.js' */

/**
 * A run that was sent, whose start stands behind the menu that shows it.
 * @typedef {object} Invitation
 * @property {SharedRun} shared
 * @property {Run} run
 * @property {'link' | 'file' | 'own'} origin
 */

/** Mail and chat programs may add to a name. @param {{ name: string }} file */
export const isReplay = ({ name }) => /\.vwr(\.txt|\.bin)?$/i.test(name);

const summaryOf = (/** @type {SharedRun} */ shared) => /** @type {RunSummary} */ (shared.summary());

export class Sharing {
  #parts;
  /** @type {Invitation | undefined} */
  #invitation;
  /** A bar is kept while its film is, or pausing would move the focus. @type {WeakMap<Film, HTMLElement>} */
  #bars = new WeakMap();
  /** Openings are taken in turn, so that the last one asked for is the one that stays. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Pick<MenuContext, 'game' | 'navigation' | 'dungeons' | 'host'> & { stage: Stage, signal: AbortSignal }} parts */
  constructor(parts) {
    this.#parts = parts;
    parts.signal.addEventListener('abort', () => this.#invitation?.shared.free());
  }

  /**
   * Shows the challenge or the replay that the page or its link names.
   * @param {Options} options
   * @returns Whether it names one.
   */
  async begin({ fragment, replay, loop, autostart }) {
    const { game, navigation } = this.#parts;
    const isLinked = fragment.has('challenge') || fragment.has('replay');
    if (!isLinked && !replay) return false;
    // Something to look at during a wait, and to go back to from a refusal.
    if (game.phase === 'title') game.showTitle();
    if (isLinked) await this.#offer(fromLink(fragment, navigation.notify), 'link', 'The link');
    else if (replay) {
      const shared = await this.#offer(fromUrl(replay), 'file', replay);
      if (shared && (loop || autostart)) this.watch(shared, { isLooping: loop });
    }
    return true;
  }

  /** Shows a replay that the player has dropped or picked, or what is wrong with it. @param {File} file */
  async open(file) {
    this.#parts.host.focus({ preventScroll: true });
    await this.#offer(fromFile(file), 'file', file.name);
  }

  /** Shows one of the player's best runs. @param {SharedRun} shared It is taken over. */
  openBest(shared) {
    return this.#offer(async () => shared, 'own', 'That run');
  }

  link() {
    return linkTo(this.#parts.game.run);
  }

  async replay() {
    return replayOf(this.#parts.game.run);
  }

  /**
   * A refusal leaves the game as it was.
   * @param {Blob} file
   * @param {{ as?: 'film' | 'ghost' }} [options]
   */
  async loadReplay(file, { as = 'film' } = {}) {
    if (!(file instanceof Blob)) throw new TypeError('A replay must be a File or a Blob.');
    if (as !== 'film' && as !== 'ghost') throw new RangeError(`"as" must be film or ghost, not ${as}.`);
    const refusal = freeing(await this.#receive(fromFile(file)), (shared) => {
      const fault = shared.fault();
      if (fault)
        return new SharingError(fault, `${REASONS[fault]} It claims: ${describeOutcome(summaryOf(shared))}.`);
      return void (as === 'film' ? this.watch(shared) : this.race(shared));
    });
    if (refusal) throw refusal;
  }

  /** @type {(shared: SharedRun, showing?: Omit<Showing, 'summary'>) => void} */
  watch(shared, showing) {
    this.#parts.game.watch(() => /** @type {Engine} */ (shared.film()), {
      summary: summaryOf(shared),
      ...showing,
    });
  }

  /** Starts the same run on the same terms, against it. @param {SharedRun} shared */
  race(shared) {
    this.#parts.game.play(() => /** @type {Engine} */ (shared.race()));
  }

  /** @param {() => unknown} replaceRun */
  askIfCostly(replaceRun) {
    askIfCostly(this.#parts, 'other run', replaceRun);
  }

  /** The menu that takes the place of the phase's own, if there is one. @param {MenuContext} context */
  menuFor(context) {
    const { phase, run } = context.game;
    if (run.film && !this.#bars.has(run.film)) this.#bars.set(run.film, filmBar(context.game, run.film));
    if (run.film) return this.#bars.get(run.film);
    return phase === 'title' && run === this.#invitation?.run
      ? invitationMenu(context, this.#invitation)
      : undefined;
  }

  /** @param {Source} source */
  #receive(source) {
    const { waits } = this.#parts.stage;
    const shared = this.#queue.then(() => waits.during('Opening the run…', (wait) => receive(source, wait)));
    this.#queue = shared.catch(() => {});
    return shared;
  }

  /**
   * @param {Source} source
   * @param {Invitation['origin']} origin
   * @param {string} name What a refusal calls it.
   * @returns The run, if it is now on offer.
   */
  async #offer(source, origin, name) {
    const { game, navigation } = this.#parts;
    const show = (/** @type {HTMLElement} */ menu) => void (game.interrupt(), navigation.show(menu));
    game.interrupt();
    const shared = await this.#receive(source).catch((error) => {
      if (!(error instanceof SharingError)) throw error;
      if (error.code !== 'stopped') show(refusalMenu(navigation, name, error.message));
    });
    if (!shared) return undefined;
    if (shared.fault())
      return freeing(shared, () => show(unplayableMenu({ ...this.#parts, sharing: this }, shared)));
    game.interrupt();
    this.askIfCostly(() => this.#invite(shared, origin));
    return shared === this.#invitation?.shared ? shared : undefined;
  }

  /** @type {(shared: SharedRun, origin: Invitation['origin']) => void} */
  #invite(shared, origin) {
    const { game, stage } = this.#parts;
    stage.showSidePanel(undefined);
    game.enterLevel(undefined, () => /** @type {Engine} */ (shared.race()));
    this.#invitation?.shared.free();
    this.#invitation = { shared, run: game.run, origin };
    game.showTitle();
  }
}
