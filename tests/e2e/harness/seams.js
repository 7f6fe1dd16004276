import assert from 'node:assert/strict';
import { PNG } from 'pngjs';

/** Runs in the page. Fills the frame with solid blocks, in spans of uneven lengths, as a frame has them. */
function fillWithBlocks() {
  game.step([], 0);
  const screen = game.shadowRoot.querySelector('[part=screen]');
  game.shadowRoot.querySelector('.hud').hidden = true;
  // Held still, and not removed: a browser may draw what is animated in another way.
  for (const flicker of screen.closest('.picture').getAnimations()) {
    flicker.pause();
    flicker.currentTime = 0;
  }
  const row = (_, index) =>
    [index + 1, 7, 152 - index]
      .map((length) => `<span style="color: #00c">${'█'.repeat(length)}</span>`)
      .join('');
  screen.innerHTML = Array.from({ length: 50 }, row).join('\n');
  const { scrollWidth, scrollHeight } = document.documentElement;
  const { left, top, right, bottom } = screen.getBoundingClientRect();
  return {
    edges: [left, top, right, bottom],
    scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
  };
}

/**
 * Checks that the cells lie on whole pixels, that blocks join into one colour, and that nothing scrolls.
 * @param page Puppeteer's, or WebKit's.
 * @param {number} ratio Device pixels to a CSS pixel.
 */
export async function assertSeamless(page, ratio) {
  const { edges, scrolls } = await page.evaluate(fillWithBlocks);
  const { data, width } = PNG.sync.read(Buffer.from(await page.screenshot()));
  const [left, top, right, bottom] = edges.map((edge) => Math.round(edge * ratio));
  const blues = new Set();
  for (let y = top; y < bottom; y++)
    for (let x = left; x < right; x++) blues.add(data[4 * (y * width + x) + 2]);
  assert.deepEqual(
    [scrolls, (right - left) % 160, (bottom - top) % 50, blues.size, blues.has(0)],
    [false, 0, 0, 1, false],
    String([...blues]),
  );
}
