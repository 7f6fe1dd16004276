// Shoots moments of a replay as one animated WebP. Arguments: the replay, the result, and each moment's second.

import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { launch, serve } from './launch.js';

/** @import { VoidWalker } from '../../www/public.js' */

/** Whole pixels for each of 160×50 characters, and the status bar. */
const VIEWPORT = { width: 800, height: 532 };
const [TICKS_A_SECOND, TICKS_A_FRAME, FRAMES_A_MOMENT] = [60, 5, 16];
/** The flicker would change every pixel of every frame, and the messages fade by a clock that step() stops. */
const STYLE =
  '.screen { animation: none !important } .messages, .banner, .speech, .captions { display: none !important }';

const [replay, result, ...seconds] = process.argv.slice(2);
const [server, browser] = await Promise.all([serve(), launch('chromium')]);
try {
  const page = await browser.newPage();
  await page.setViewport(VIEWPORT);
  await page.goto(server.url);
  const game = await page.evaluateHandle(
    () => /** @type {VoidWalker} */ (document.querySelector('void-walker')),
  );
  await game.evaluate(
    async (game, bytes, style) => {
      await game.ready;
      await game.loadReplay(new Blob([Uint8Array.from(bytes)]));
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`${style} .shell.has-film { --reel: 0px }`);
      game.shadowRoot?.adoptedStyleSheets.push(sheet);
    },
    [...readFileSync(replay)],
    STYLE,
  );

  const frames = [];
  for (const second of seconds.map(Number).sort((a, b) => a - b)) {
    for (let frame = 0; frame < FRAMES_A_MOMENT; frame++) {
      const tick = Math.round(second * TICKS_A_SECOND) + frame * TICKS_A_FRAME;
      await game.evaluate((game, tick) => game.step([], tick - game.state().tick), tick);
      frames.push(await page.screenshot());
    }
  }
  const delay = frames.map(() => Math.round((1000 * TICKS_A_FRAME) / TICKS_A_SECOND));
  const { size } = await sharp(frames, { join: { animated: true } })
    .webp({ delay, nearLossless: true, quality: 20 })
    .toFile(result);
  console.log(`${result}: ${frames.length} frames, ${Math.round(size / 1000)} kB`);
} finally {
  await browser.close();
  server.close();
}
