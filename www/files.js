// The game's own files, which lie beside this module. The inlined builds replace it.

import { download } from './download.js';

/** The page that plays a link's dungeon, if there is one. @type {string | undefined} */
export const HOME = new URL('index.html', import.meta.url).href;

/** @type {(path: string, signal?: AbortSignal) => Promise<Blob>} */
export const readFile = async (path, signal) =>
  (await download(new URL(path, import.meta.url), { signal })).file;

/** @param {string} path */
export const nameOf = (path) => new URL(path, import.meta.url).href;

/** What an embed loads. */
export const MODULE = nameOf('voidwalker.js');

/** The game as one HTML file. */
export const readWholeGame = async () => (await readFile('voidwalker.html')).text();
