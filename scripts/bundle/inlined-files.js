// Stands in for www/files.js in the builds that carry their files within them.

// @ts-expect-error build.js makes this module.
import { files, frame } from 'inlined';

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

/** These builds have no module beside them, so an embed expects one beside its own page. */
export const MODULE = 'voidwalker.js';

/** @type {() => Promise<string>} */
export async function readWholeGame() {
  // Only when it is asked for: a bundler makes a file of its own of this.
  // @ts-expect-error build.js writes it.
  if (!isOwnPage) return (await import('./voidwalker.html.js')).default;
  // From its own script, and not from the document, to which the game and extensions have added.
  return frame.join(globalThis.document.getElementById('game')?.textContent);
}
