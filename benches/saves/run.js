// Compares release builds on a year of unfinished dailies: the room that they take, and the time to list them.
// The builds take turns within each round.

import { launch } from '../../scripts/browser/launch.js';
import { printMedians, printRow, serveGzipped } from '../builds/compare.js';

/** @import { Page } from 'puppeteer-core' */
/** @import { VoidWalker } from '../../www/public.js' */
/** @typedef {Record<string, string>} Entries All of `localStorage`. */

const ROUNDS = 7;
const DAYS = 365;

/**
 * Runs in the page. Begins each day's ranked try, and leaves it after two seconds.
 * @param {number} days
 * @returns {Promise<Entries>}
 */
async function playDailies(days) {
  /** @type {typeof import('../../www/core/voidwalker.js')} */
  const { StoredProfile, dailySeed } = await import(`${location.origin}/core/voidwalker.js`);
  const [profile, { toISOString }] = [new StoredProfile(), Date.prototype];
  localStorage.clear();
  for (let day = 1; day <= days; day++) {
    Date.prototype.toISOString = () => toISOString.call(new Date(Date.UTC(2030, 0, day)));
    const engine = profile.startDaily(dailySeed());
    if (!engine) throw new Error(`Day ${day} has no daily.`);
    engine.press('forward');
    for (let tick = 0; tick < 120; tick++) engine.tick();
    profile.save(engine, true, false);
    profile.keepProgress(engine, true);
    engine.free();
  }
  Date.prototype.toISOString = toISOString;
  return { ...localStorage };
}

/** Runs in the page. @param {Entries} entries */
async function timeListing(entries) {
  const { StoredProfile } = await import(`${location.origin}/core/voidwalker.js`);
  const root = /** @type {ShadowRoot} */ (document.querySelector('void-walker')?.shadowRoot);
  const click = (/** @type {string} */ name) =>
    [...root.querySelectorAll('button')].find((button) => button.textContent === name)?.click();
  localStorage.clear();
  Object.assign(localStorage, entries);
  const profile = new StoredProfile();
  const start = performance.now();
  const { runs } = profile.saves();
  const listed = performance.now();
  click('Saves');
  const height = root.querySelector('.saves')?.clientHeight;
  const opened = performance.now();
  if (!height || runs.length === 0) throw new Error('No run was listed.');
  click('Done');
  return { listing: listed - start, 'opening Saves': opened - listed };
}

const folders = process.argv.length > 2 ? process.argv.slice(2) : ['dist'];
const servers = await Promise.all(folders.map(serveGzipped));
const browser = await launch('chromium');
try {
  /** @type {{ page: Page, day: Entries, year: Entries }[]} */
  const builds = [];
  for (const { url } of servers) {
    const page = await browser.newPage();
    await page.goto(url);
    await page.evaluate(async () => {
      const game = /** @type {VoidWalker} */ (document.querySelector('void-walker'));
      await game.ready;
      // The title's scene would compete for the processor.
      game.pause();
    });
    const day = await page.evaluate(playDailies, 1);
    builds.push({ page, day, year: await page.evaluate(playDailies, DAYS) });
  }
  printRow(['', ...folders]);
  printRow(['---', ...folders.map(() => '---')]);
  printMedians(
    'A year',
    builds.map(({ year }) => [{ characters: Object.entries(year).flat().join('').length }]),
  );
  /** @type {Record<string, (build: (typeof builds)[number]) => Entries>} */
  const cases = {
    'One day': ({ day }) => day,
    'A year': ({ year }) => year,
    'A year that the first build stored': () => builds[0].year,
  };
  for (const [title, entriesFor] of Object.entries(cases)) {
    /** @type {Record<string, number>[][]} */
    const samples = builds.map(() => []);
    // Round 0 warms the browser, and is not counted.
    for (let round = 0; round <= ROUNDS; round++) {
      for (const [index, build] of builds.entries()) {
        await build.page.bringToFront();
        const timings = await build.page.evaluate(timeListing, entriesFor(build));
        if (round > 0) samples[index].push(timings);
      }
    }
    printMedians(`${title}, ms`, samples);
  }
} finally {
  await browser.close();
  for (const server of servers) server.close();
}
