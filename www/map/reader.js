// Reads a map and its textures through the core.

import { largestFile, MapFile, TextureFile } from '../core/voidwalker.js';
import { messageOf } from '../errors.js';
import { MapError, tooLarge } from './error.js';
import { findTexture } from './folder.js';
import { findOwnTexture } from './sources.js';

/** @import { Refusal, Warning } from '../core/voidwalker.js' */
/** @import { LoadContext } from '../ui/loading.js' */
/** @import { Entry, Source } from './source.js' */

/**
 * @typedef {object} Reading
 * @property {Warning[]} warnings
 * @property {MapError} [forgiven] Why the strict rules refuse a map that was read leniently.
 */

/** @param {Blob} file */
async function bytesOf(file) {
  if (file.size > largestFile()) throw tooLarge();
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    // A browser gives a file only as it was when it was chosen, and blames permissions.
    const message = 'The file has changed or moved since it was chosen. Choose it again, or drop it here.';
    throw new MapError({ code: 'unreadable', message });
  }
}

/** One source's textures are decoded once, however often its text is edited. */
export class MapReader {
  /** By path. @type {Map<string, Promise<{ texture?: TextureFile, remark?: string }>>} */
  #textures = new Map();
  /** The paths in the last map that was read. @type {string[]} */
  #named = [];

  /**
   * @param {Source} source
   * @param {LoadContext} context
   */
  static async open(source, context) {
    return new MapReader(source, await bytesOf(await source.read(context)));
  }

  /**
   * @param {Source} source
   * @param {Uint8Array} original The map as its source gave it.
   */
  constructor(source, original) {
    this.source = source;
    this.original = original;
  }

  /**
   * @param {Uint8Array} text
   * @param {boolean} lenient
   * @param {LoadContext} context
   * @returns {Promise<Reading & { map: MapFile }>} The caller frees the map, or plays it.
   */
  async read(text, lenient, context) {
    const { map, forgiven } = parse(text, lenient);
    /** @type {[Warning[], { path: string, line: number }[]]} */
    const [warnings, wanted] = [map.warnings(), map.texturePaths()];
    this.#named = wanted.map(({ path }) => path);
    const pending = new Set(this.#named);
    const dress = async (/** @type {(typeof wanted)[0]} */ { path, line }, /** @type {number} */ index) => {
      const { texture, remark } = await this.#texture(path, context);
      if (texture) map.setTexture(index, texture);
      if (remark) warnings.push({ line, column: 1, message: `${path} ${remark}` });
      pending.delete(path);
      report();
    };
    const report = () => context.report([...pending].join(', '));
    report();
    await Promise.all(wanted.map(dress));
    return { map, forgiven, warnings: warnings.sort((a, b) => a.line - b.line) };
  }

  /**
   * Puts more files ahead of the source's own. No read may be under way.
   * @param {Entry[]} entries
   * @returns {Promise<boolean>} Whether the map names any of them.
   */
  async add(entries) {
    await this.free();
    (this.source.added ??= []).unshift(entries);
    return this.#named.some((path) => findTexture(entries, path));
  }

  /** Frees the textures, which a later read decodes again. No read may be under way. */
  async free() {
    const textures = [...this.#textures.values()];
    this.#textures.clear();
    for (const { texture } of await Promise.all(textures)) texture?.free();
  }

  /** @type {(path: string, context: LoadContext) => Promise<{ texture?: TextureFile, remark?: string }>} */
  #texture(path, context) {
    const decode = async () => {
      const added = this.source.added?.map((entries) => findTexture(entries, path)).find(Boolean);
      const found = await (added ?? this.source.findTexture?.(path, context));
      const file = (await found?.read()) ?? (await findOwnTexture(path, context));
      if (!file) throw new Error('The file was not found.');
      const remark = found?.elsewhere && `is not there, so ${found.elsewhere} is used.`;
      return { texture: new TextureFile(await bytesOf(file)), remark };
    };
    const explain = (/** @type {unknown} */ error) => ({
      remark: `cannot be shown. ${messageOf(error)} A plain colour stands in.`,
    });
    const texture = this.#textures.get(path) ?? decode().catch(explain);
    this.#textures.set(path, texture);
    return texture;
  }
}

/** @type {(bytes: Uint8Array, lenient: boolean) => { map: MapFile, forgiven?: MapError }} */
function parse(bytes, lenient) {
  const parseAs = (/** @type {boolean} */ lenient) => {
    try {
      return new MapFile(bytes, lenient);
    } catch (thrown) {
      if (thrown instanceof Error) throw thrown;
      return new MapError(/** @type {Refusal} */ (thrown));
    }
  };
  const strict = parseAs(false);
  if (strict instanceof MapFile) return { map: strict };
  const map = lenient ? parseAs(true) : strict;
  if (map instanceof MapError) throw map;
  return { map, forgiven: strict };
}
