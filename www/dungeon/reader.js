// Reads a dungeon's text through the core.

import { DungeonFile, Engine } from '../core/voidwalker.js';
import { messageOf } from '../errors.js';
import { MapError } from '../map/error.js';
import { useAndFree } from '../use-and-free.js';

/** @import { TextError, Wire } from '../core/voidwalker.js' */

export const UNTITLED = 'Untitled';
/** Characters of a line that are shown on each side of its fault. */
const EXCERPT_REACH = 30;

/** Why a dungeon is refused, in the same form as a map. */
export class DungeonError extends MapError {
  name = 'DungeonError';

  /** @param {ConstructorParameters<typeof MapError>[0] & Partial<TextError>} fault */
  constructor(fault) {
    super(fault);
    this.mendedLine = fault.mendedLine ?? null;
    this.remedy = fault.remedy ?? null;
  }
}

/** @param {unknown} error */
export const asDungeonError = (error) =>
  error instanceof DungeonError
    ? error
    : new DungeonError({ code: 'unreadable', message: `It could not be read: ${messageOf(error)}` });

/** @param {number} size Bytes. */
export function checkSize(size) {
  const message = `The dungeon is larger than the limit of ${DungeonFile.largest() >> 10} KiB.`;
  if (size > DungeonFile.largest()) throw new DungeonError({ code: 'too-large', message });
}

/** The faulty line, and the two before it. @type {(text: string, fault: { line: number, column: number }) => MapError['excerpt']} */
function excerptOf(text, { line, column }) {
  const start = Math.max(0, column - 1 - EXCERPT_REACH);
  const lines = text.split(/\r\n?|\n/, line).map((each, index) => ({ each, line: index + 1 }));
  return lines.slice(-3).map(({ each, line: number }) => {
    const characters = [...each.replaceAll('\t', ' ')].slice(start, column + EXCERPT_REACH);
    const before = characters.splice(0, column - 1 - start).join('');
    const marked = number === line ? (characters.shift() ?? ' ') : '';
    return {
      line: number,
      before: marked ? before : before + characters.join(''),
      marked,
      after: characters.join(''),
    };
  });
}

/**
 * The text of a file, or with `isCut` of its first bytes. Throws a `DungeonError` if it is in another encoding.
 * @param {Blob} file
 */
export async function decodeDungeon(file, isCut = false) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return DungeonFile.decode(bytes, isCut);
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const fault = /** @type {TextError} */ (thrown);
    throw new DungeonError({ ...fault, excerpt: excerptOf(new TextDecoder().decode(bytes), fault) });
  }
}

/**
 * @template T
 * @param {string} text
 * @param {(file: DungeonFile) => T} use
 */
function withFile(text, use) {
  checkSize(text.length);
  let file;
  try {
    file = DungeonFile.read(text);
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const fault = /** @type {MapError} */ (thrown);
    throw new DungeonError({ ...fault, excerpt: fault.code === 'too-large' ? [] : excerptOf(text, fault) });
  }
  try {
    return use(file);
  } finally {
    file.free();
  }
}

/** Throws a `DungeonError`. @param {string} text */
export const titleOf = (text) => withFile(text, (file) => file.title());

/** Throws a `DungeonError`. @type {(text: string) => { title: string, warnings: TextError[], wires: Wire[] }} */
export const checkDungeon = (text) =>
  withFile(text, (file) => ({ title: file.title(), warnings: file.warnings(), wires: file.wires() }));

/** @typedef {{ level?: number, x?: number, y?: number }} Place */
/** @typedef {Place & { rules?: number }} Start */

/** Of a text that is known to read. @type {(text: string, from?: Start) => Engine} */
export const engineOf = (text, { level, x, y, rules } = {}) =>
  withFile(text, (file) => Engine.custom(file, level, x, y, rules));

/** The core starts at `@` in place of a cell that cannot be stood on. @type {(text: string, place: Place) => boolean} */
export function canStartAt(text, place) {
  const player = useAndFree(engineOf(text, place), (engine) => engine.state().player);
  return Math.floor(player.x) === place.x && Math.floor(player.y) === place.y;
}
