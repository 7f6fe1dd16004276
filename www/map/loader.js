// Reads maps, and puts each that is accepted in view. One at a time, so the last one asked for stays.

import { Engine } from '../core/voidwalker.js';
import { MapReader } from './reader.js';

/** @import { Game } from '../session/game.js' */
/** @import { Launcher } from '../session/launcher.js' */
/** @import { LoadContext, LoadingIndicator } from '../ui/loading.js' */
/** @import { Reading } from './reader.js' */
/** @import { Entry, Source } from './source.js' */
/** @typedef {{ reader: MapReader, text: Uint8Array, lenient: boolean }} Version A map, or an edit of it. */

export class MapLoader {
  /** The last that was accepted. @type {Version | undefined} */
  current;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #parts;

  /** @param {{ game: Pick<Game, 'run'>, launcher: Pick<Launcher, 'enterLevel'>, loading: LoadingIndicator, signal: AbortSignal }} parts */
  constructor(parts) {
    this.#parts = parts;
    parts.signal.addEventListener('abort', () => this.#queue.then(() => this.current?.reader.free()));
  }

  get isInView() {
    return this.#parts.game.run.status.mode === 'map';
  }

  /**
   * Reads a source's file, and no more.
   * @param {Source} source
   */
  fetch(source) {
    return this.#inTurn(source, (context) => MapReader.open(source, context));
  }

  /** @type {(source: Source, lenient: boolean) => Promise<Reading>} */
  open(source, lenient) {
    return this.#inTurn(source, async (context) => {
      const reader = await MapReader.open(source, context);
      return this.#play({ reader, text: reader.original, lenient }, context);
    });
  }

  /** @param {Version} version */
  show(version) {
    return this.#inTurn(version.reader.source, (context) => this.#play(version, context));
  }

  /** @type {(reader: MapReader, entries: Entry[]) => Promise<boolean>} */
  addTextures(reader, entries) {
    return this.#inTurn(reader.source, () => reader.add(entries));
  }

  /**
   * @template T
   * @param {Source} source
   * @param {(context: LoadContext) => Promise<T>} work
   */
  #inTurn({ name }, work) {
    const result = this.#queue.then(() => this.#parts.loading.during(`Opening ${name}…`, work));
    this.#queue = result.catch(() => {});
    return result;
  }

  /** @type {(version: Version, context: LoadContext) => Promise<Reading>} */
  async #play(version, context) {
    const [{ game, launcher, signal }, { reader, text, lenient }] = [this.#parts, version];
    const { map, ...reading } = await reader.read(text, lenient, context);
    const before = this.current?.reader;
    this.current = version;
    if (before !== reader) before?.free();
    if (signal.aborted) {
      map.free();
      throw new Error('the game was removed.');
    }
    launcher.enterLevel(reader.source.name, () => {
      const engine = Engine.map(map);
      if (before === reader && this.isInView) engine.takeStanceFrom(game.run.engine);
      return engine;
    });
    return reading;
  }
}
