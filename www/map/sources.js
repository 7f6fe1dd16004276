// Where a map and its textures come from, if not from files: a URL, the samples or pasted text.

import { largestFile } from '../core/voidwalker.js';
import { download, DownloadAborted } from '../download.js';
import { messageOf } from '../errors.js';
import { readFile } from '../files.js';
import { MapError, tooLarge } from './error.js';
import { segmentsOf } from './folder.js';

/** @import { LoadContext } from '../ui/loading.js' */
/** @import { Source } from './source.js' */

export const SAMPLES = { 'keep.cub': 'The Keep', 'garden.cub': 'The Garden', 'gallery.cub': 'The Gallery' };

/** @param {unknown} error */
const unfetched = (error) =>
  error instanceof MapError
    ? error
    : new MapError({ code: 'unreadable', message: `It could not be fetched: ${messageOf(error)}.` });

/**
 * Nothing, if the server has no such file. If it never answered, another path would fare no better.
 * @param {Promise<Blob>} request
 */
async function ifFound(request) {
  const file = await request.catch((error) => {
    if (error instanceof DownloadAborted || error instanceof MapError) throw unfetched(error);
  });
  // Some servers answer every unknown path with a page.
  return file && !file.type.startsWith('text/html') ? file : undefined;
}

/**
 * The samples and exported levels name the game's own textures, and so look right wherever they are opened from.
 * @type {(path: string, context: LoadContext) => Promise<Blob | undefined>}
 */
export async function findOwnTexture(path, { signal }) {
  const [, name] = path.match(/^(?:\.\/)?(voidwalker\/[a-z]+\.xpm)$/) ?? [];
  return name ? ifFound(readFile(`maps/${name}`, signal)) : undefined;
}

/**
 * Counted as it comes, since a server need not say how much it will send.
 * @param {number} size
 */
function checkSize(size) {
  if (size > largestFile()) throw tooLarge();
}

/** @param {URL} url The folders are its own and then each above it. A `data:` URL has none. */
const foldersOf = ({ pathname, href }) =>
  pathname.startsWith('/')
    ? pathname
        .split('/')
        .slice(1)
        .map((_, up) => new URL('./' + '../'.repeat(up), href).href)
    : [];

/**
 * @param {string} address Relative to the page.
 * @returns {Source}
 */
export function fromUrl(address) {
  /** Where its textures may be: by the map, and by the address that redirected to it. @type {Set<string>} */
  let folders = new Set();
  return {
    name: address,
    async read({ signal, report }) {
      const onProgress = (/** @type {number} */ size) => {
        checkSize(size);
        report(`${Math.ceil(size / 1000)} KB so far`);
      };
      try {
        const asked = new URL(address, document.baseURI);
        const { file, url } = await download(asked, { signal, onProgress });
        folders = new Set([url, asked].flatMap(foldersOf));
        return file;
      } catch (error) {
        throw unfetched(error);
      }
    },
    async findTexture(path, { signal }) {
      // Encoded, so that no path in a map can name another host.
      const relative = segmentsOf(path).map(encodeURIComponent).join('/');
      for (const folder of folders) {
        const request = download(new URL(relative, folder), { signal, onProgress: checkSize });
        const file = await ifFound(request.then(({ file }) => file));
        if (file) return { read: async () => file };
      }
    },
  };
}

/** @type {(name: string) => Source} */
export const fromSample = (name) => ({
  name,
  read: ({ signal }) => readFile(`maps/${name}`, signal).catch((error) => Promise.reject(unfetched(error))),
});

/** @type {(name: string, text: string) => Source} */
export const fromText = (name, text) => ({ name, read: async () => new Blob([text]) });
