// The frame benchmark: see docs/contributors/performance.md. It measures the build in dist/.

import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { chooseBrowsers, launch, serve } from '../../scripts/browser/launch.js';
import { report } from './report.js';

const EFFORTS = {
  full: { stretches: 12, trials: 3, seconds: 2, views: 12 },
  quick: { stretches: 2, trials: 1, seconds: 1.5, views: 6 },
};
/** Cells of 8 by 16 pixels, and room for the status bar. */
const VIEWPORT = { width: 1280, height: 848 };
/** Browsers give a precise clock only to an isolated page. */
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
/** The game is measured with its sound on, though nobody clicks. */
const AUTOPLAY = {
  args: ['--autoplay-policy=no-user-gesture-required'],
  firefoxPrefs: { 'media.autoplay.default': 0 },
};

const { values } = parseArgs({ options: { quick: { type: 'boolean' }, browser: { type: 'string' } } });
const names = chooseBrowsers(values.browser);
const finder = 'run --quiet --profile bench --example hardest_moments'.split(' ');
const [view, fight] = execFileSync('cargo', finder, { encoding: 'utf8' }).split('\n');
const project = sirv(fileURLToPath(new URL('../..', import.meta.url)), { dev: true });
const server = await serve((request, response) => {
  response.setHeaders(new Map(Object.entries(ISOLATION)));
  project(request, response);
});

const runs = [];
for (const name of names) {
  console.error(`Measuring in ${name}`);
  const browser = await launch(name, AUTOPLAY);
  try {
    const page = await browser.newPage();
    await page.setViewport(VIEWPORT);
    await page.goto(`${server.url}benches/frame/`);
    const effort = values.quick ? EFFORTS.quick : EFFORTS.full;
    /** @type {import('./measure.js').Results} */
    const results = JSON.parse(
      await page.evaluate(
        async (effort, saves) => JSON.stringify(await (await import('./measure.js')).measure(effort, saves)),
        effort,
        { view, fight },
      ),
    );
    runs.push({ ...results, browser: `${name} ${(await browser.version()).match(/\d+/)}` });
  } finally {
    await browser.close();
  }
}
server.close();
console.log(`${cpus().length} cores of ${cpus()[0].model}, headless.\n\n${report(runs)}`);
