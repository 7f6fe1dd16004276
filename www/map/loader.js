// Reads maps, and puts each that is accepted in view. One at a time, so the last one asked for stays.

import { Engine } from '../core/voidwalker.js';
import { MapReader } from './reader.js';

/** @import { Game } from '../session/game.js' */
/** @import { Wait, Waits } from '../ui/waits.js' */
/** @import { Entry } from './folder.js' */
/** @import { Reading } from './reader.js' */
/** @import { Source } from './sources.js' */
/** @typedef {{ reader: MapReader, text: Uint8Array, lenient: boolean }} Version A map, or an edit of it. */

export class MapLoader {
  /** The last that was accepted. @type {Version | undefined} */
  current;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #parts;

  /** @param {{ game: Pick<Game, 'run' | 'enterLevel'>, waits: Waits, signal: AbortSignal }} parts */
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
    return this.#inTurn(source, (wait) => MapReader.open(source, wait));
  }

  /** @type {(source: Source, lenient: boolean) => Promise<Reading>} */
  open(source, lenient) {
    return this.#inTurn(source, async (wait) => {
      const reader = await MapReader.open(source, wait);
      return this.#play({ reader, text: reader.original, lenient }, wait);
    });
  }

  /** @param {Version} version */
  show(version) {
    return this.#inTurn(version.reader.source, (wait) => this.#play(version, wait));
  }

  /** @type {(reader: MapReader, entries: Entry[]) => Promise<boolean>} */
  addTextures(reader, entries) {
    return this.#inTurn(reader.source, () => reader.add(entries));
  }

  /**
   * @template T
   * @param {Source} source
   * @param {(wait: Wait) => Promise<T>} work
   */
  #inTurn({ name }, work) {
    const result = this.#queue.then(() => this.#parts.waits.during(`Opening ${name}…`, work));
    this.#queue = result.catch(() => {});
    return result;
  }

  /** @type {(version: Version, wait: Wait) => Promise<Reading>} */
  async #play(version, wait) {
    const [{ game, signal }, { reader, text, lenient }] = [this.#parts, version];
    const { map, ...reading } = await reader.read(text, lenient, wait);
    const before = this.current?.reader;
    this.current = version;
    if (before !== reader) before?.free();
    if (signal.aborted) {
      map.free();
      throw new Error('the game was removed.');
    }
    game.enterLevel(reader.source.name, () => {
      const engine = Engine.map(map);
      if (before === reader && this.isInView) engine.takeStanceFrom(game.run.engine);
      return engine;
    });
    return reading;
  }
}
