// What the player and the page can do with challenges and replays: send one, open one, watch it and race it.

import { refusalMenu, unplayableMenu } from '../ui/menus/invitation.js';
import { useAndFree } from '../use-and-free.js';
import { REASONS, SharingError } from './error.js';
import { fromFile, fromLink, fromUrl, receive } from './incoming.js';
import { linkTo, replayOf } from './outgoing.js';
import { describeOutcome } from './result.js';

/** @import { Engine, ReplayFault, RunSummary, SharedRun } from '../core/voidwalker.js' */
/** @import { Options } from '../options.js' */
/** @import { ConfirmLeaving } from '../session/confirm-leaving.js' */
/** @import { FilmOptions } from '../session/film.js' */
/** @import { Game } from '../session/game.js' */
/** @import { Launcher } from '../session/launcher.js' */
/** @import { Playback } from '../session/playback.js' */
/** @import { Invitation } from '../ui/menus/invitation.js' */
/** @import { Navigation } from '../ui/navigation.js' */
/** @import { Shell } from '../ui/shell.js' */
/** @import { Source } from './incoming.js' */

/**
 * @typedef {object} Parts
 * @property {Pick<Game, 'phase' | 'run' | 'interrupt' | 'showTitle'>} game
 * @property {Pick<Launcher, 'start' | 'play' | 'enterLevel'>} launcher
 * @property {Pick<Playback, 'watch'>} playback
 * @property {{ load: (text: string) => Promise<unknown> }} dungeons
 * @property {ConfirmLeaving} confirmLeaving
 * @property {Navigation} navigation
 * @property {Pick<Shell, 'loading' | 'showSidePanel'>} shell
 * @property {HTMLElement} host
 * @property {AbortSignal} signal
 */

const summaryOf = (/** @type {SharedRun} */ shared) => /** @type {RunSummary} */ (shared.summary());

export class Sharing {
  #parts;
  /** @type {Invitation | undefined} */
  #invitation;
  /** Openings are taken in turn, so that the last one asked for is the one that stays. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    parts.signal.addEventListener('abort', () => this.#invitation?.shared.free());
  }

  /** The latest run that was sent. */
  get invitation() {
    return this.#invitation;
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
    const refusal = useAndFree(await this.#receive(fromFile(file)), (shared) => {
      const fault = shared.fault();
      if (fault)
        return new SharingError(fault, `${REASONS[fault]} It claims: ${describeOutcome(summaryOf(shared))}.`);
      return void (as === 'film' ? this.watch(shared) : this.race(shared));
    });
    if (refusal) throw refusal;
  }

  /** @type {(shared: SharedRun, filmOptions?: Omit<FilmOptions, 'summary'>) => void} */
  watch(shared, filmOptions) {
    this.#parts.playback.watch(() => /** @type {Engine} */ (shared.film()), {
      summary: summaryOf(shared),
      ...filmOptions,
    });
  }

  /** Starts the same run with the same options, against it. @param {SharedRun} shared */
  race(shared) {
    this.#parts.launcher.play(() => /** @type {Engine} */ (shared.race()));
  }

  /** @param {Source} source */
  #receive(source) {
    const { loading } = this.#parts.shell;
    const shared = this.#queue.then(() =>
      loading.during('Opening the run…', (context) => receive(source, context)),
    );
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
      if (error.code !== 'stopped') show(refusalMenu({ name, reason: error.message, back: navigation.home }));
    });
    if (!shared) return undefined;
    if (shared.fault()) return useAndFree(shared, () => show(this.#unplayableMenu(shared)));
    game.interrupt();
    this.#parts.confirmLeaving('other run', () => this.#invite(shared, origin));
    return shared === this.#invitation?.shared ? shared : undefined;
  }

  /** @param {SharedRun} shared */
  #unplayableMenu(shared) {
    const { launcher, dungeons, navigation, confirmLeaving } = this.#parts;
    const [summary, text] = [summaryOf(shared), shared.dungeonText()];
    const [{ mode, seed, depth, difficulty }, fault] = [summary, /** @type {ReplayFault} */ (shared.fault())];
    const play = () =>
      text
        ? dungeons.load(text).catch((error) => navigation.notify(error.message))
        : launcher.start({ mode, seed, level: depth, variant: difficulty ?? 'normal' });
    const canStart = fault === 'other-rules' && (text || mode === 'abyss');
    const playAnyway = canStart ? () => confirmLeaving('other run', play) : undefined;
    return unplayableMenu({ summary, fault, playAnyway, back: navigation.home });
  }

  /** @type {(shared: SharedRun, origin: Invitation['origin']) => void} */
  #invite(shared, origin) {
    const { game, launcher, shell } = this.#parts;
    shell.showSidePanel(undefined);
    launcher.enterLevel(undefined, () => /** @type {Engine} */ (shared.race()));
    this.#invitation?.shared.free();
    this.#invitation = { shared, run: game.run, origin };
    game.showTitle();
  }
}
