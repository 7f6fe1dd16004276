// Tells what a file or a text is by its content, and by its name only where that says nothing.

import { DungeonFile } from '../core/voidwalker.js';
import { isPage } from '../dungeon/markup.js';
import { DungeonError, titleOf } from '../dungeon/reader.js';
import { isLink, readLink } from '../links/read.js';
import { textOf } from '../text-of.js';

/** @import { Entry } from '../map/source.js' */
/** @typedef {'dungeon' | 'map' | 'replay' | 'export' | 'link'} Kind */

/**
 * @typedef {object} Identity
 * @property {Kind} [kind]
 * @property {Kind} [guess] What it looks most like, if it is not clearly anything.
 * @property {string} [text] Its start, unless it is binary or a picture.
 */

const REPLAY_MARK = /^VWR[^\w\s]/;
/** Control characters that no text has. Those of UTF-16 that has no byte-order mark are left to the readers. */
const BINARY = /[^\P{Cc}\0\t-\r\u0080-\u009f]/u;
const XPM = /^\s*\/\*\s*XPM\s*\*\//;
const EXPORT = /"format"\s*:\s*"voidwalker-backup"|^\s*\{\s*"entries"\s*:\s*\{/;
const MAP_SETTING = /^[ \t]*((NO|SO|WE|EA)[ \t]|[FC][ \t]+\d+ *,)/m;
const MAP_WALL = /^[ \t]*1{3,}[ \t]*$/m;
const DUNGEON_WALL = /^[ \t]*#{3,}[ \t]*$/m;
const DUNGEON_START = /^[ \t]*[^\s:"@]*@[^\s:]*[ \t]*$/m;

/** Mail and chat programs may add to a name. @type {[RegExp, Kind][]} */
const NAMES = [
  [/\.cub$/i, 'map'],
  [/\.vwr(\.txt|\.bin)?$/i, 'replay'],
];

/** @param {string} text */
function isDungeon(text) {
  try {
    titleOf(text);
    return true;
  } catch (error) {
    if (error instanceof DungeonError) return false;
    throw error;
  }
}

/** @type {(text: string) => Identity} */
export function identifyText(text) {
  if (isPage(text) || isDungeon(text)) return { kind: 'dungeon', text };
  if (EXPORT.test(text)) return { kind: 'export', text };
  if (MAP_SETTING.test(text)) return { kind: 'map', text };
  const [hasWall, hasStart] = [DUNGEON_WALL.test(text), DUNGEON_START.test(text)];
  if (hasWall && hasStart) return { kind: 'dungeon', text };
  if (isLink(readLink(text))) return { kind: 'link', text };
  return { guess: MAP_WALL.test(text) ? 'map' : hasWall || hasStart ? 'dungeon' : undefined, text };
}

/** @type {(entry: Entry) => Promise<Identity>} */
export async function identifyFile({ path, read }) {
  const [, named] = NAMES.find(([pattern]) => pattern.test(path)) ?? [];
  // The reader that its name stands for says why it cannot be read, and offers to try again.
  const file = await read().catch((error) => (named ? new Blob() : Promise.reject(error)));
  const head = await textOf(file.slice(0, 2 * DungeonFile.largest())).catch(() => '');
  // A terminal leaves its colour codes in a text.
  const isBinary = BINARY.test(head.slice(0, 1024).replaceAll('\x1b[', ''));
  if (isBinary && REPLAY_MARK.test(head)) return { kind: 'replay' };
  const identity = isBinary || XPM.test(head) ? {} : identifyText(head.replaceAll('\0', ''));
  return { ...identity, kind: identity.kind ?? named };
}
