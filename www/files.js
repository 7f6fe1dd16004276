// The game's own files, which lie beside this module. The inlined builds replace it.

import { download } from './download.js';

const isOwnPage = globalThis.document?.querySelector('meta[name=application-name][content=VOIDWALKER]');

/**
 * The page that opens links, if there is one. The address that it is open at is known to work, while a host
 * may redirect `index.html` out of its folder.
 * @type {string | undefined}
 */
export const HOME = new URL(isOwnPage ? location.href.replace(/[?#].*/s, '') : 'index.html', import.meta.url)
  .href;

/** @type {(path: string, signal?: AbortSignal) => Promise<Blob>} */
export const readFile = async (path, signal) =>
  (await download(new URL(path, import.meta.url), { signal })).file;

/** @param {string} path */
export const nameOf = (path) => new URL(path, import.meta.url).href;

/** What an embed loads. */
export const MODULE = nameOf('voidwalker.js');

/** The game as one HTML file. */
export const readWholeGame = async () => (await readFile('voidwalker.html')).text();
