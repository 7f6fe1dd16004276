// Safari's engine. It paints in software and slowly, so it gets one short test at each pixel ratio.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { KEYS, WebKitPage } from '../../scripts/browser/webkit.js';
import { COVERAGE_FILE } from '../../scripts/font/font.js';
import { assertSeamless } from './harness/seams.js';
import { Site } from './harness/site.js';

const MODES = ['abyss', 'descent', 'hunt', 'map'];
const GLYPHS = readFileSync(COVERAGE_FILE, 'utf8').match(/^./gm);
const skip = process.platform !== 'linux' && 'WebKitGTK is for Linux alone';

/** Runs in the page. */
function watchGame() {
  window.game = document.querySelector('void-walker');
  window.errors = [];
  window.addEventListener('error', ({ message }) => window.errors.push(message));
  window.addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
  return game.ready;
}

/** Runs in the page. The glyphs that would shear a row, by being wider or narrower than a cell. */
function misfits(glyphs) {
  const screen = game.shadowRoot.querySelector('[part=screen]');
  const cell = screen.getBoundingClientRect().width / 160;
  return glyphs.filter((glyph) => {
    const span = screen.appendChild(Object.assign(document.createElement('span'), { textContent: glyph }));
    const { width } = span.getBoundingClientRect();
    span.remove();
    return Math.abs(width - cell) > 0.01;
  });
}

/** Starts a run from the title, turns, and pauses, all by keys. */
async function playBriefly(page, mode) {
  await page.keyboard.press(KEYS.Enter);
  await page.until(() => game.state().phase === 'playing');
  const { angle } = await page.evaluate(() => game.state().player);
  await page.keyboard.down('e');
  await page.until((angle) => game.state().player.angle !== angle, angle);
  await page.keyboard.up('e');
  await page.keyboard.press(KEYS.Escape);
  const seen = await page.evaluate(() => {
    const spans = [...game.shadowRoot.querySelectorAll('[part=screen] span')];
    return {
      mode: game.state().mode,
      menu: game.shadowRoot.querySelector('.menu h1').textContent,
      isColoured: new Set(spans.map((span) => getComputedStyle(span).color)).size > 3,
      errors: window.errors,
    };
  });
  assert.deepEqual(seen, { mode, menu: 'Paused', isColoured: true, errors: [] });
}

// The single file is bundled apart from the rest, so one ratio takes it.
for (const [ratio, file] of [
  [1, 'voidwalker.html'],
  [2, 'index.html'],
]) {
  test(
    `at a pixel ratio of ${ratio}, ${file} plays every mode with no seams (webkit)`,
    { skip },
    async (context) => {
      const site = await Site.start();
      context.after(() => site.close());
      const page = await WebKitPage.launch({ width: 730, height: 380, deviceScaleFactor: ratio });
      context.after(() => page.close());
      for (const mode of MODES) {
        await page.goto(site.url(`/${file}?mode=${mode}&seed=ember`));
        await page.evaluate(watchGame);
        await playBriefly(page, mode);
      }

      // WebKit keeps what flickers as pixels of its laid-out size, so it must be laid out as large as it is seen.
      const [actualRatio, laidOut, seen] = await page.evaluate(() => {
        const picture = game.shadowRoot.querySelector('.flicker');
        return [devicePixelRatio, picture.offsetWidth, picture.getBoundingClientRect().width];
      });
      assert.deepEqual([actualRatio, laidOut], [ratio, seen]);
      assert.deepEqual(await page.evaluate(misfits, GLYPHS), []);
      await assertSeamless(page, ratio);
    },
  );
}
