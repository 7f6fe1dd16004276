// What the benchmarks that compare builds share: serving a build, and printing ratios to the first.

import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serve } from '../../scripts/browser/launch.js';

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};

/**
 * Serves a folder gzipped, as a static host does. Each file is compressed at its first request.
 * @param {string} folder
 */
export function serveGzipped(folder) {
  const bodies = new Map();
  return serve((request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    const file = join(folder, pathname.replace(/\/$/, '/index.html'));
    const type = TYPES[extname(file)];
    if (!type || !existsSync(file)) return response.writeHead(404).end();
    if (!bodies.has(file)) bodies.set(file, gzipSync(readFileSync(file), { level: 9 }));
    response.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip' }).end(bodies.get(file));
  });
}

/** @param {number[]} numbers An odd count of them. */
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** @param {string[]} cells */
export const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

/**
 * @param {string} title
 * @param {Record<string, number>[][]} samples For each build, what each round measured.
 */
export function printMedians(title, samples) {
  for (const name of Object.keys(samples[0][0])) {
    const cells = samples.map((rounds, build) => {
      const value = median(rounds.map((round) => round[name])).toFixed(0);
      const ratio = median(rounds.map((round, index) => round[name] / samples[0][index][name]));
      return build === 0 ? value : `${value} (×${ratio.toFixed(2)})`;
    });
    printRow([`${title}: ${name}`, ...cells]);
  }
}
