// Shoots the views that examples/random_views.rs prints, and keeps what each truly shows apart from them.

import { mkdirSync, writeFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { screenshotOf, serveFramePage, VIEWPORT } from './frame-page.js';
import { launch } from './launch.js';

/** @typedef {{ inks: string, views: { frames: Record<string, string>, truth: unknown }[] }} Sample */

const [folder] = process.argv.slice(2);
const { inks, views } = /** @type {Sample} */ (await json(process.stdin));
const [server, browser] = await Promise.all([serveFramePage(inks, folder), launch('chromium')]);
try {
  const page = await browser.newPage();
  await page.setViewport(VIEWPORT);
  await page.goto(server.url);
  for (const vision of /** @type {const} */ (['none', 'deuteranopia'])) {
    await page.emulateVisionDeficiency(vision);
    for (const [number, { frames }] of views.entries()) {
      for (const [detail, html] of Object.entries(frames)) {
        const set = `${folder}/${detail}${vision === 'none' ? '' : `-${vision}`}`;
        mkdirSync(set, { recursive: true });
        writeFileSync(`${set}/${number}.png`, await screenshotOf(page, html));
      }
    }
  }
  writeFileSync(`${folder}/truth.json`, JSON.stringify(views.map(({ truth }) => truth)));
  console.log(`${folder}/ has ${views.length} views in each set.`);
} finally {
  await browser.close();
  server.close();
}
