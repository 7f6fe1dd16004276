// Shoots each view of the gallery at full size, and all of them together as thumbnails.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chooseBrowsers, launch, serve } from './launch.js';
import { WebKitPage } from './webkit.js';

const VIEWPORT = { width: 1280, height: 800 };
const THUMBNAILS_A_SIDE = 4;
const STYLE = `@font-face { font-family: Voidwalker; src: url(/font) }
  body { margin: 0; overflow: hidden; background: #000; color: #fff; white-space: pre;
    font: 16px/1 Voidwalker; font-kerning: none; text-rendering: geometricPrecision }
  main, main div { position: absolute; inset: 0 }
  figure { float: left; position: relative; margin: 0; width: ${100 / THUMBNAILS_A_SIDE}% }
  figcaption { position: absolute; top: 0; background: #000 }
  img { display: block; width: 100% }`;

const { values, positionals } = parseArgs({
  options: { browser: { type: 'string', default: 'chromium' } },
  allowPositionals: true,
});
const cargo = ['run', '--quiet', '--example', 'gallery', '--', ...positionals];
const [inks, ...parts] = execFileSync('cargo', cargo, { encoding: 'utf8', maxBuffer: Infinity }).split('\0');

async function openPage() {
  if (values.browser === 'webkit') {
    const page = await WebKitPage.launch(VIEWPORT);
    return { page, close: () => page.close() };
  }
  const browser = await launch(chooseBrowsers(values.browser)[0]);
  const page = await browser.newPage();
  await page.setViewport(VIEWPORT);
  return { page, close: () => browser.close() };
}

const folder = `target/gallery/${values.browser}`;
mkdirSync(folder, { recursive: true });
const server = await serve(({ url = '' }, response) => {
  if (url === '/font') return response.end(readFileSync('www/voidwalker.woff2'));
  if (url.endsWith('.png')) return response.end(readFileSync(folder + url));
  response.setHeader('Content-Type', 'text/html; charset=utf-8');
  response.end(`<!doctype html><style>${STYLE}${inks}</style><body>.`);
});
const { page, close } = await openPage();

/** @type {(name: string, html: string) => Promise<void>} */
async function shoot(name, html) {
  const show = async (/** @type {string} */ html) => {
    document.body.innerHTML = html;
    await Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
  };
  await /** @type {WebKitPage} */ (page).evaluate(show, html);
  writeFileSync(`${folder}/${name}.png`, await page.screenshot());
}

try {
  await page.goto(server.url);
  const thumbnails = [];
  for (let index = 0; index + 1 < parts.length; index += 2) {
    const [name, html] = parts.slice(index);
    await shoot(name, html);
    console.log(`${folder}/${name}.png: ${html.split('<span').length - 1} spans`);
    thumbnails.push(`<figure><img src="${name}.png"><figcaption>${name}</figcaption></figure>`);
  }
  for (let sheet = 1; thumbnails.length > 0; sheet++) {
    await shoot(`sheet-${sheet}`, thumbnails.splice(0, THUMBNAILS_A_SIDE ** 2).join(''));
    console.log(`${folder}/sheet-${sheet}.png`);
  }
} finally {
  await close();
  server.close();
}
