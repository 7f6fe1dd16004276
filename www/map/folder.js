// Finds maps and textures among the files that were picked or dropped.

import { MapError } from './error.js';

/** @import { Entry, Found, Source } from './source.js' */

/** @param {string} path */
export const segmentsOf = (path) =>
  path.split(/[\\/]/).filter((segment) => segment !== '' && segment !== '.');

/** @type {(a: string[], b: string[]) => number} */
const sharedLength = (a, b) =>
  [...a, undefined].findIndex((segment, index) => !segment || segment !== b[index]);

/**
 * Whether `wanted` could lead to the file, in a program run from the map's folder or one above it.
 * @type {(file: string[], wanted: string[], map: string[]) => boolean}
 */
function leadsTo(file, wanted, map) {
  const named = wanted.slice(wanted.lastIndexOf('..') + 1);
  const start = file.slice(0, Math.max(0, file.length - named.length));
  // Of the folders above those that were given, nothing is known.
  return (
    file.join('/') === [...start, ...named.slice(-file.length)].join('/') &&
    sharedLength(start, map) === start.length
  );
}

/**
 * The file whose path ends most like `path`, whatever the case; then the one that `path` leads to;
 * then the one in the same case; then the one nearest the map.
 * @param {Entry[]} entries
 * @param {string} path
 * @param {string} [mapPath] Absent for files that did not come with the map.
 * @returns {Found | undefined}
 */
export function findTexture(entries, path, mapPath) {
  const [wanted, map] = [path, mapPath ?? ''].map((each) => segmentsOf(each.normalize()));
  const backward = (/** @type {string[]} */ segments) => [...segments].reverse();
  const lower = (/** @type {string[]} */ segments) => segments.map((segment) => segment.toLowerCase());
  const ranked = entries.flatMap((entry) => {
    const file = segmentsOf(entry.path.normalize());
    const likeness = sharedLength(backward(lower(file)), backward(lower(wanted)));
    if (likeness === 0) return [];
    const exactness = sharedLength(backward(file), backward(wanted));
    const nearness = sharedLength(file, map) - file.length / 1000;
    return { entry, isNamed: leadsTo(file, wanted, map), likeness, exactness, nearness };
  });
  const [best] = ranked.sort(
    (a, b) =>
      b.likeness - a.likeness ||
      +b.isNamed - +a.isNamed ||
      b.exactness - a.exactness ||
      b.nearness - a.nearness,
  );
  if (!best) return undefined;
  const isMisplaced = !best.isNamed && mapPath && best.entry.path.includes('/');
  return { read: best.entry.read, elsewhere: isMisplaced ? best.entry.path : undefined };
}

/**
 * @param {Iterable<File>} files
 * @returns {Entry[]}
 */
export const entriesOf = (files) =>
  [...files].map((file) => ({ path: file.webkitRelativePath || file.name, read: async () => file }));

/** macOS leaves a `._` twin of each file on other systems' disks. @param {string} path */
export const isResourceFork = (path) => /(^|\/)\._[^/]*$/.test(path);

/**
 * @param {Entry[]} entries
 * @returns {Source[]}
 */
export const mapsAmong = (entries) =>
  entries
    .filter(({ path, isMap }) => isMap ?? (/\.cub$/i.test(path) && !isResourceFork(path)))
    .sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }))
    .map(({ path: name, read }) => ({
      name,
      read,
      findTexture: async (path) => findTexture(entries, path, name),
    }));

export const NO_MAP = 'There is no file whose name ends in .cub.';

/** @param {Iterable<File>} files */
export function onlyMapAmong(files) {
  const list = Array.from(files ?? []);
  if (files instanceof Blob || list.some((file) => typeof file?.name !== 'string')) {
    throw new TypeError('loadMap takes a list of File objects.');
  }
  const [map, other] = mapsAmong(entriesOf(list));
  if (!map) throw new MapError({ code: 'no-map', message: NO_MAP });
  if (other)
    throw new MapError({
      code: 'many-maps',
      message: `Give one map, not both ${map.name} and ${other.name}.`,
    });
  return map;
}
