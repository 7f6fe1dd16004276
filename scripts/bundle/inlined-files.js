// Stands in for www/files.js in the builds that carry their files within them.

// @ts-expect-error build.js makes this module.
import files from 'inlined';

/** The single file is the game's own page. A package is a guest on someone else's. */
const isOwnPage = globalThis.document?.querySelector('meta[name=application-name][content=VOIDWALKER]');

const { protocol, origin, pathname } = globalThis.location ?? {};

/** An address on disk is of no use to anyone else, and names the player's folders. */
export const HOME = isOwnPage && protocol.startsWith('http') ? origin + pathname : undefined;

/** @param {string} path */
export async function readFile(path) {
  if (!files.has(path)) throw new Error('it is not part of the game');
  return new Blob([files.get(path)]);
}

/** @param {string} path */
export const nameOf = (path) => path;
