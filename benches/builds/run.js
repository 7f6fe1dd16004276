// Compares release builds: their download, their time to the first frame and the speed of their core.
// The builds take turns within each round, so that a change in the machine's load falls on them all.

import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chooseBrowsers, launch } from '../../scripts/browser/launch.js';
import { gzippedSizes } from '../sizes.js';
import { printMedians, printRow, serveGzipped } from './compare.js';
import { measure } from './measure.js';

const ROUNDS = { full: 11, quick: 1 };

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
