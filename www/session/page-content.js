// The dungeon, map or replay that the page gave the game, so that a visitor who tries another can come back to it.

import { messageOf } from '../errors.js';

/** @import { Sharing } from '../challenge/sharing.js' */
/** @import { MapOpener } from '../map/opener.js' */
/** @import { Game } from './game.js' */

/** @typedef {'dungeon' | 'map' | 'replay'} Kind */

/** The mode that plays each kind. A replay may be of any. @type {Partial<Record<Kind, string>>} */
const MODE_OF = { dungeon: 'custom', map: 'map' };

export class PageContent {
  /** @type {{ kind: Kind, open: () => Promise<unknown>, identity: unknown } | undefined} */
  #content;
  #parts;

  /** @param {{ game: Pick<Game, 'run'>, maps: Pick<MapOpener, 'version'>, sharing: Pick<Sharing, 'invitation'>, notify: (message: string) => void, signal: AbortSignal }} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /**
   * Takes what is now in view for the page's own.
   * @param {Kind} kind
   * @param {() => Promise<unknown>} open Puts it in view again.
   */
  remember(kind, open) {
    if (!this.#parts.signal.aborted) this.#content = { kind, open, identity: this.#identify(kind) };
  }

  /** What the page's own is, if something else is in view. */
  get replacedKind() {
    const content = this.#content;
    return content && this.#identify(content.kind) !== content.identity ? content.kind : undefined;
  }

  /** @param {string} mode */
  isOfMode(mode) {
    return Boolean(this.#content && MODE_OF[this.#content.kind] === mode);
  }

  async restore() {
    if (!this.#content) return;
    const { kind, open } = this.#content;
    // The title that it opens on is to offer no way back.
    this.#content = undefined;
    await open().catch((error) =>
      this.#parts.notify(`The page’s ${kind} could not be opened: ${messageOf(error)}`),
    );
    if (!this.#content) this.remember(kind, open);
  }

  /** @param {Kind} kind */
  #identify(kind) {
    const { game, maps, sharing } = this.#parts;
    const { run } = game;
    if (kind === 'replay') return (run.film || run === sharing.invitation?.run) && sharing.invitation;
    if (run.status.mode !== MODE_OF[kind]) return undefined;
    return kind === 'map' ? maps.version : run.engine.dungeonText();
  }
}
