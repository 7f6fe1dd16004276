// Reads a map and its textures through the core.

import { largestFile, MapFile, TextureFile } from '../core/voidwalker.js';
import { messageOf } from '../errors.js';
import { readFile } from '../files.js';

/** @import { Refusal, Warning } from '../types.js' */
/** @import { Source } from './sources.js' */

/** Why a map is refused. A fault of the whole file is at line 1, column 1. */
export class MapError extends Error {
  name = 'MapError';

  /** @param {Pick<Refusal, 'code' | 'message'> & Partial<Refusal>} refusal */
  constructor({ code, message, line = 1, column = 1, lenientAccepts = false, excerpt = [] }) {
    super(message);
    this.code = code;
    this.line = line;
    this.column = column;
    this.lenientAccepts = lenientAccepts;
    this.excerpt = excerpt;
  }
}

/** @param {unknown} error */
export const asMapError = (error) =>
  error instanceof MapError
    ? error
    : new MapError({ code: 'unreadable', message: `It could not be read: ${messageOf(error)}` });

export const tooLarge = () =>
  new MapError({
    code: 'too-large',
    message: `The file is larger than the limit of ${largestFile() >> 20} MiB.`,
  });

/** @param {Warning} warning */
export const describeWarning = ({ line, message }) => `Line ${line}: ${message}`;

/** @param {Blob} file */
async function bytesOf(file) {
  if (file.size > largestFile()) throw tooLarge();
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * Some servers answer every unknown path with a page.
 * @param {Blob | void} file
 * @returns {file is Blob}
 */
export const isFound = (file) => file instanceof Blob && !file.type.startsWith('text/html');

/**
 * The samples and exported levels name the game's own textures, and so look right wherever they are opened from.
 * @param {string} path
 */
async function ownTexture(path) {
  const [, name] = path.match(/^(?:\.\/)?(voidwalker\/[a-z]+\.xpm)$/) ?? [];
  const file = name ? await readFile(`maps/${name}`).catch(() => undefined) : undefined;
  return isFound(file) ? file : undefined;
}

/** One source's textures are decoded once, however often its text is edited. */
export class MapReader {
  /** By path: the texture, or why there is none. @type {Map<string, Promise<TextureFile | string>>} */
  #textures = new Map();

  /** @param {Source} source */
  constructor(source) {
    this.source = source;
  }

  /**
   * @param {Blob} text
   * @param {boolean} lenient
   * @returns {Promise<{ map: MapFile, warnings: Warning[] }>} The caller frees the map, or plays it.
   */
  async read(text, lenient) {
    const map = parse(await bytesOf(text), lenient);
    /** @type {[Warning[], { path: string, line: number }[]]} */
    const [warnings, wanted] = [map.warnings(), map.texturePaths()];
    const dress = async (/** @type {(typeof wanted)[0]} */ { path, line }, /** @type {number} */ index) => {
      const texture = await this.#texture(path);
      if (typeof texture !== 'string') map.setTexture(index, texture);
      else warnings.push({ line, message: `${path} cannot be shown. ${texture} A plain colour stands in.` });
    };
    await Promise.all(wanted.map(dress));
    return { map, warnings: warnings.sort((a, b) => a.line - b.line) };
  }

  /** Frees the textures. No read may be under way. */
  async free() {
    for (const texture of await Promise.all(this.#textures.values()))
      if (typeof texture !== 'string') texture.free();
  }

  /** @param {string} path */
  #texture(path) {
    const decode = async () => {
      const file = (await this.source.findTexture?.(path)) ?? (await ownTexture(path));
      return file ? new TextureFile(await bytesOf(file)) : 'The file was not found.';
    };
    const texture = this.#textures.get(path) ?? decode().catch(messageOf);
    this.#textures.set(path, texture);
    return texture;
  }
}

/** @type {(bytes: Uint8Array, lenient: boolean) => MapFile} */
function parse(bytes, lenient) {
  try {
    return new MapFile(bytes, lenient);
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : new MapError(/** @type {Refusal} */ (thrown));
  }
}
