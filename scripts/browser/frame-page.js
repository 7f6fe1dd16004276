// A page that shows ready-made frames as the game does, for screenshots.

import { readFileSync } from 'node:fs';
import { serve } from './launch.js';

/** @import { Page } from 'puppeteer-core' */
/** @import { WebKitPage } from './webkit.js' */

export const VIEWPORT = { width: 1280, height: 800 };
const STYLE = `@font-face { font-family: Voidwalker; src: url(/font) }
  body { margin: 0; overflow: hidden; background: #000; color: #fff; white-space: pre;
    font: 16px/1 Voidwalker; font-kerning: none; text-rendering: geometricPrecision }
  main, main div { position: absolute; inset: 0 }`;

/**
 * @param {string} style The frames' inks, and whatever else the page needs.
 * @param {string} folder Where its pictures are.
 */
export const serveFramePage = (style, folder) =>
  serve(({ url = '' }, response) => {
    if (url === '/font') return response.end(readFileSync('www/voidwalker.woff2'));
    if (url.endsWith('.png')) return response.end(readFileSync(folder + url));
    response.setHeader('Content-Type', 'text/html; charset=utf-8');
    response.end(`<!doctype html><style>${STYLE}${style}</style><body>.`);
  });

/** @type {(page: Page | WebKitPage, html: string) => Promise<Uint8Array>} */
export async function screenshotOf(page, html) {
  const show = async (/** @type {string} */ html) => {
    document.body.innerHTML = html;
    await Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
  };
  await /** @type {WebKitPage} */ (page).evaluate(show, html);
  return page.screenshot();
}
