// The size of what a page with the game in it downloads.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const PARTS = {
  wasm: ['core/voidwalker_bg.wasm'],
  JavaScript: ['core/voidwalker.js', 'voidwalker.js'],
  CSS: ['voidwalker.css'],
  font: ['voidwalker.woff2'],
};

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number);

/**
 * @param {string} dist A folder that holds a release build.
 * @returns {Record<string, number>} The gzipped bytes of each part, and their `total`.
 */
export function gzippedSizes(dist) {
  const sizeOf = (/** @type {string} */ file) =>
    gzipSync(readFileSync(join(dist, file)), { level: 9 }).length;
  const sizes = Object.fromEntries(
    Object.entries(PARTS).map(([part, files]) => [part, sum(files.map(sizeOf))]),
  );
  return { ...sizes, total: sum(Object.values(sizes)) };
}
