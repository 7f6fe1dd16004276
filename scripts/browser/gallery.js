// Shoots each view of the gallery at full size, and all of them together as thumbnails.

import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { screenshotOf, serveFramePage, VIEWPORT } from './frame-page.js';
import { chooseBrowsers, launch } from './launch.js';
import { WebKitPage } from './webkit.js';

const THUMBNAILS_A_SIDE = 4;
const STYLE = `figure { float: left; position: relative; margin: 0; width: ${100 / THUMBNAILS_A_SIDE}% }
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
const server = await serveFramePage(STYLE + inks, folder);
const { page, close } = await openPage();

/** @type {(name: string, html: string) => Promise<void>} */
const shoot = async (name, html) => writeFileSync(`${folder}/${name}.png`, await screenshotOf(page, html));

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
