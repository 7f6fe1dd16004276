// The font and the pixels.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import opentype from 'opentype.js';
import { PNG } from 'pngjs';
import { decompress } from 'wawoff2';
import { buildCoverage, buildFont, COVERAGE_FILE, FONT_FILE } from '../../scripts/font/font.js';
import { browserTest } from './harness/browsers.js';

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

for (const zoom of [1, 1.25, 1.5, 2]) {
  const settings = {
    args: [`--force-device-scale-factor=${zoom}`],
    firefoxPrefs: { 'layout.css.devPixelsPerPx': String(zoom) },
  };
  browserTest(
    `at a zoom of ${zoom * 100}% there are no seams, shear or scrollbars`,
    async (tab) => {
      await tab.page.setViewport({ width: 803, height: 521, deviceScaleFactor: zoom });
      await tab.play('seed=ember&look=classic');
      const box = await tab.run(async () => {
        game.step([], 0);
        const screen = game.shadowRoot.querySelector('[part=screen]');
        game.shadowRoot.querySelector('.hud').hidden = true;
        screen.classList.remove('flicker');
        // Solid blocks, in spans of uneven lengths, as a frame has them.
        const { className } = screen.querySelector('span');
        const row = (_, index) =>
          [index + 1, 7, 152 - index]
            .map((length) => `<span class=${className}>${'█'.repeat(length)}</span>`)
            .join('');
        screen.innerHTML = Array.from({ length: 50 }, row).join('\n');
        const { scrollWidth, scrollHeight } = document.documentElement;
        return {
          ...screen.getBoundingClientRect().toJSON(),
          scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
        };
      });
      const { data, width } = PNG.sync.read(Buffer.from(await tab.page.screenshot()));
      const [left, top, right, bottom] = [box.left, box.top, box.right, box.bottom].map((edge) =>
        Math.round(edge * zoom),
      );
      const blues = new Set();
      for (let y = top; y < bottom; y++)
        for (let x = left; x < right; x++) blues.add(data[4 * (y * width + x) + 2]);
      assert.deepEqual(
        [box.scrolls, (right - left) % 160, blues.size, blues.has(0)],
        [false, 0, 1, false],
        String([...blues]),
      );
    },
    settings,
  );
}
