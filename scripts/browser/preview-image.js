// Makes the image that a link to the game shows: a frame of a replay in dist/, with the title's logo.
// Arguments, in place of the usual ones: a replay, and a tick of it.

import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { launch, serve } from './launch.js';

/** @import { VoidWalker } from '../../www/public.js' */

const RESULT = 'www/preview.jpg';
/** Cells of 8×16 pixels. The image is cut from it, since scaling would blur the letters. */
const VIEWPORT = { width: 1280, height: 800 };
const CUT = { left: 0, top: 40, width: 1200, height: 630 };
const PITCH = 'A dungeon drawn in text';
const STYLE = `
  .hud, .menu-layer, .minimap, .arrows { display: none !important }
  .picture { animation: none !important }
  .picture-space { inset: 0 !important }
  .card { position: absolute; inset: auto 80px 130px 0; display: flex; align-items: center; justify-content: space-between;
    padding: 20px 40px; background: #000000d8; font-size: 40px }
  .card .logo { color: var(--accent); font-size: 20px }`;

const [replay = 'tests/released/103e9b3/runs/poacher-win.vwr', tick = '126320'] = process.argv.slice(2);
const [server, browser] = await Promise.all([serve(), launch('chromium')]);
try {
  const page = await browser.newPage();
  await page.setViewport(VIEWPORT);
  await page.goto(server.url);
  await page.evaluate(
    async ({ bytes, tick, style, pitch }) => {
      const game = /** @type {VoidWalker} */ (document.querySelector('void-walker'));
      await game.ready;
      const root = /** @type {ShadowRoot} */ (game.shadowRoot);
      const card = Object.assign(document.createElement('div'), { className: 'card' });
      card.append(...root.querySelectorAll('.logo'), pitch);
      root.querySelector('.shell')?.append(card);
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(style);
      root.adoptedStyleSheets.push(sheet);
      await game.loadReplay(new Blob([Uint8Array.from(bytes)]));
      game.step([], tick);
    },
    { bytes: [...readFileSync(replay)], tick: Number(tick), style: STYLE, pitch: PITCH },
  );
  const { size } = await sharp(await page.screenshot())
    .extract(CUT)
    .jpeg({ quality: 72, mozjpeg: true, chromaSubsampling: '4:4:4' })
    .toFile(RESULT);
  console.log(`${RESULT}: ${Math.round(size / 1000)} kB`);
} finally {
  await browser.close();
  server.close();
}
