// Where a map and its textures come from: files, a URL, the samples or pasted text.

import { largestFile } from '../core/voidwalker.js';
import { messageOf } from '../errors.js';
import { readFile } from '../files.js';
import { isFound, MapError, tooLarge } from './reader.js';

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {() => Promise<Blob>} read
 * @property {(path: string) => Promise<Blob | undefined>} [findTexture] Takes a path as the map spells it.
 */

/** @typedef {{ file: File, path: string }} Entry */

export const SAMPLES = { 'keep.cub': 'The Keep', 'garden.cub': 'The Garden', 'gallery.cub': 'The Gallery' };

/** @param {string} path */
const segmentsOf = (path) => path.split(/[\\/]/).filter((segment) => segment !== '' && segment !== '.');

/** @type {(a: string[], b: string[]) => number} */
const sharedLength = (a, b) =>
  [...a, undefined].findIndex((segment, index) => !segment || segment !== b[index]);

/**
 * The file whose path ends most like `wanted`, whatever the case; then the one in the same case;
 * then the one nearest the map.
 * @param {Entry[]} entries
 * @param {Entry} map
 * @param {string} wanted
 */
function bestMatch(entries, map, wanted) {
  const backward = (/** @type {string} */ path) => segmentsOf(path.normalize()).reverse();
  const ranked = entries.map(({ file, path }) => ({
    file,
    likeness: sharedLength(backward(path.toLowerCase()), backward(wanted.toLowerCase())),
    exactness: sharedLength(backward(path), backward(wanted)),
    nearness: sharedLength(segmentsOf(path), segmentsOf(map.path)) - segmentsOf(path).length / 1000,
  }));
  const matches = ranked.filter(({ likeness }) => likeness > 0);
  return matches.sort(
    (a, b) => b.likeness - a.likeness || b.exactness - a.exactness || b.nearness - a.nearness,
  )[0]?.file;
}

/** @param {Iterable<File>} files */
export const entriesOf = (files) =>
  [...files].map((file) => ({ file, path: file.webkitRelativePath || file.name }));

/**
 * A source for each map among the files, of which there is at least one.
 * @param {Entry[]} entries
 * @returns {Source[]}
 */
export function mapsAmong(entries) {
  // macOS leaves a `._` twin of each file on other systems' disks.
  const maps = entries.filter(({ file }) => /\.cub$/i.test(file.name) && !file.name.startsWith('._'));
  if (maps.length === 0)
    throw new MapError({ code: 'no-map', message: 'There is no file whose name ends in .cub.' });
  return maps
    .sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }))
    .map((map) => ({
      name: map.path,
      read: async () => map.file,
      findTexture: async (path) => bestMatch(entries, map, path),
    }));
}

/** @param {Iterable<File>} files */
export function onlyMapAmong(files) {
  const list = Array.from(files ?? []);
  if (files instanceof Blob || list.some((file) => typeof file?.name !== 'string')) {
    throw new TypeError('loadMap takes a list of File objects.');
  }
  const [map, other] = mapsAmong(entriesOf(list));
  if (other)
    throw new MapError({
      code: 'many-maps',
      message: `Give one map, not both ${map.name} and ${other.name}.`,
    });
  return map;
}

/** @param {URL} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  let size = 0;
  // Counted as it comes, since a server need not say how much it will send.
  const limit = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > largestFile()) stream.error(tooLarge());
      else stream.enqueue(chunk);
    },
  });
  try {
    return await new Response(response.body?.pipeThrough(limit), { headers: response.headers }).blob();
  } catch (error) {
    throw size > largestFile() ? tooLarge() : error;
  }
}

/**
 * @param {string} address Relative to the page.
 * @returns {Source}
 */
export function fromUrl(address) {
  const url = () => new URL(address, document.baseURI);
  return {
    name: address,
    async read() {
      try {
        return await download(url());
      } catch (error) {
        if (error instanceof MapError) throw error;
        throw new MapError({ code: 'unreadable', message: `It could not be fetched: ${messageOf(error)}.` });
      }
    },
    async findTexture(path) {
      if (!url().pathname.startsWith('/')) return undefined;
      // Encoded, so that no path in a map can name another host.
      const relative = segmentsOf(path).map(encodeURIComponent).join('/');
      const folders = url()
        .pathname.split('/')
        .slice(1)
        .map((_, up) => new URL('./' + '../'.repeat(up), url()));
      for (const folder of folders) {
        const file = await download(new URL(relative, folder)).catch((error) => {
          if (error instanceof MapError) throw error;
        });
        if (isFound(file)) return file;
      }
    },
  };
}

/** @type {(name: string) => Source} */
export const fromSample = (name) => ({ name, read: () => readFile(`maps/${name}`) });

/** @type {(name: string, text: string) => Source} */
export const fromText = (name, text) => ({ name, read: async () => new Blob([text]) });
