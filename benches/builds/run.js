// Compares release builds: their download, their time to the first frame and the speed of their core.
// The builds take turns within each round, so that a change in the machine's load falls on them all.

import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { extname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { chooseBrowsers, launch, serve } from '../../scripts/browser/launch.js';
import { gzippedSizes } from '../sizes.js';
import { measure } from './measure.js';

const ROUNDS = { full: 11, quick: 1 };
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
function serveGzipped(folder) {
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
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

/**
 * @param {string} title
 * @param {Record<string, number>[][]} samples For each build, what each round measured.
 */
function printMedians(title, samples) {
  for (const name of Object.keys(samples[0][0])) {
    const cells = samples.map((rounds, build) => {
      const value = median(rounds.map((round) => round[name])).toFixed(0);
      const ratio = median(rounds.map((round, index) => round[name] / samples[0][index][name]));
      return build === 0 ? value : `${value} (×${ratio.toFixed(2)})`;
    });
    printRow([`${title}: ${name}`, ...cells]);
  }
}

const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean' }, browser: { type: 'string' } },
  allowPositionals: true,
});
const folders = positionals.length > 0 ? positionals : ['dist'];
for (const folder of folders) {
  if (!existsSync(join(folder, 'core/voidwalker_bg.wasm'))) throw new Error(`${folder} holds no build.`);
}
const names = chooseBrowsers(values.browser);
const rounds = values.quick ? ROUNDS.quick : ROUNDS.full;
const servers = await Promise.all(folders.map(serveGzipped));

console.log(`${cpus().length} cores of ${cpus()[0].model}, headless.`);
console.log(`Rounds: ${rounds}. Each cell has the median, and the median ratio to the first build.\n`);
printRow(['', ...folders]);
printRow(['---', ...folders.map(() => '---')]);
printMedians(
  'gzipped bytes',
  folders.map((folder) => [gzippedSizes(folder)]),
);
for (const name of names) {
  const browser = await launch(name);
  try {
    /** @type {import('./measure.js').Timings[][]} */
    const samples = folders.map(() => []);
    // Round 0 warms the browser and the servers, and is not counted.
    for (let round = 0; round <= rounds; round++) {
      for (let turn = 0; turn < folders.length; turn++) {
        const build = (round + turn) % folders.length;
        const timings = await measure(browser, servers[build].url, name === 'chromium');
        if (round > 0) samples[build].push(timings);
      }
    }
    printMedians(`${name} ${(await browser.version()).match(/\d+/)}, ms`, samples);
  } finally {
    await browser.close();
  }
}
for (const server of servers) server.close();
