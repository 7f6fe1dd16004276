// The font and the pixels.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import opentype from 'opentype.js';
import { decompress } from 'wawoff2';
import {
  BITMAPS_FILE,
  buildBitmaps,
  buildCoverage,
  buildFont,
  COVERAGE_FILE,
  FONT_FILE,
} from '../../scripts/font/font.js';
import { largestCell } from '../../www/ui/cell.js';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { assertSeamless } from './harness/seams.js';

test('the font is up to date, and has every glyph that the renderer knows at one width', async () => {
  const coverage = readFileSync(COVERAGE_FILE, 'utf8');
  assert.equal(coverage, buildCoverage());
  const files = [
    Uint8Array.from(await decompress(readFileSync(FONT_FILE))).buffer,
    buildFont().toArrayBuffer(),
  ];
  const [shipped, built] = files.map((file) => opentype.parse(file));
  for (const [character] of coverage.split('\n').filter(Boolean)) {
    const glyph = shipped.charToGlyph(character);
    assert.ok(glyph.index > 0 && glyph.advanceWidth === shipped.unitsPerEm / 2, character);
    assert.deepEqual(glyph.path.commands, built.charToGlyph(character).path.commands, character);
  }
});

test('the bitmaps are up to date, read from the top left, and lose no glyph', () => {
  const text = readFileSync(BITMAPS_FILE, 'utf8');
  assert.equal(text, buildBitmaps());
  const characters = text.match(/^.(?=[0-9a-f]{32}$)/gm);
  assert.deepEqual(characters, readFileSync(COVERAGE_FILE, 'utf8').match(/^./gm));
  assert.deepEqual(characters, [...new Set(characters)].sort());
  assert.ok(text.includes(`▘${'f0'.repeat(8)}${'00'.repeat(8)}`));
  assert.deepEqual(text.match(/^.(?=0{32}$)/gm), [' ']);
});

test('the font has Latin, Greek and Cyrillic, and no two letters of one script look the same', () => {
  const font = buildFont();
  const ranges = [[0x20, 0x7e], [0xa1, 0x17f], [0x218, 0x21b], [0x384, 0x3ce], [0x400, 0x45f]]; // prettier-ignore
  const characters = ranges
    .flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, index) => first + index))
    .map((code) => String.fromCodePoint(code))
    .filter((character) => !/[\p{Unassigned}\xad]/u.test(character))
    .concat([...'ẞҐґ‘’‚“”„‹›—€№']);
  const missing = characters.filter((character) => !(font.charToGlyphIndex(character) > 0));
  assert.deepEqual(missing, []);

  const scripts = [/\p{Script=Latin}/u, /\p{Script=Greek}/u, /\p{Script=Cyrillic}/u];
  const alike = scripts.flatMap((script) => {
    const letters = characters.filter((character) => script.test(character));
    const outlines = letters.map((letter) => JSON.stringify(font.charToGlyph(letter).path.commands));
    const firsts = outlines.map((outline) => letters[outlines.indexOf(outline)]);
    return letters.flatMap((letter, index) => (firsts[index] === letter ? [] : firsts[index] + letter));
  });
  // Icelandic eth and Croatian D with a stroke have one shape, and no alphabet has both.
  assert.deepEqual(alike, ['ÐĐ']);
});

for (const [zoom, width, height] of [
  [1, 803, 521],
  [1.25, 1536, 730],
  [1.5, 601, 901],
  [2, 883, 421],
]) {
  const settings = {
    args: [`--force-device-scale-factor=${zoom}`],
    firefoxPrefs: { 'layout.css.devPixelsPerPx': String(zoom) },
  };
  browserTest(
    `at a zoom of ${zoom * 100}% there are no seams, shear or scrollbars`,
    async (tab) => {
      await tab.page.setViewport({ width, height, deviceScaleFactor: zoom });
      await tab.play('seed=ember&look=classic');
      await assertSeamless(tab.page, zoom);
    },
    settings,
  );
}

chromiumTest('there are no seams on an emulated phone', async (tab) => {
  await tab.page.setViewport({ width: 390, height: 664, deviceScaleFactor: 3 });
  await tab.play('seed=ember&look=classic');
  await assertSeamless(tab.page, 3);
});

test('the picture covers 85% of common desktop windows, in whole cells of a readable shape', () => {
  for (const [width, height, ratio] of [
    [1920, 969, 1],
    [1920, 1080, 1],
    [1366, 657, 1],
    [1536, 730, 1.25],
    [1440, 789, 2],
    [1512, 860, 2],
    [2560, 1305, 1],
    [1280, 720, 1],
    [1280, 551, 1.5],
    [1600, 773, 1],
    [1680, 939, 1],
    [1280, 913, 1],
  ]) {
    const cell = largestCell(width * ratio, height * ratio);
    const shares = [(160 * cell.width) / (width * ratio), (50 * cell.height) / (height * ratio)];
    const facts = `${width}×${height}: ${JSON.stringify(cell)}`;
    assert.ok(Number.isInteger(cell.width) && Number.isInteger(cell.height), facts);
    assert.ok(Math.max(...shares) <= 1 && shares[0] * shares[1] >= 0.85, facts);
  }
  assert.deepEqual(largestCell(1280, 800), { width: 8, height: 16 });
  assert.deepEqual(largestCell(5000, 700), { width: 10, height: 14 });
  assert.deepEqual(largestCell(800, 5000), { width: 5, height: 12 });
});

browserTest(
  'the picture fills its element but for the status bar, also in a scaled parent, and the camera follows its shape',
  async (tab) => {
    await tab.takeOverDisplay();
    await tab.embed('<div style="scale: 0.6; width: 640px"><void-walker seed="ember"></void-walker></div>');
    const sizes = () =>
      [game, game.shadowRoot.querySelector('[part=screen]')].map((each) => {
        const { width, height } = each.getBoundingClientRect();
        return `${Math.round(width)}×${Math.round(height)}`;
      });
    assert.deepEqual(await tab.run(sizes), ['384×240', '384×240']);
    const before = await tab.run(() => game.step([], 0) ?? game.text());
    assert.deepEqual(await tab.run(sizes), ['384×240', '384×210']);
    await tab.run(() => (game.style.cssText = 'width: 800px; height: 380px'));
    await tab.until((before) => game.text() !== before, before);
    assert.deepEqual(await tab.run(sizes), ['480×228', '480×210']);
  },
);
