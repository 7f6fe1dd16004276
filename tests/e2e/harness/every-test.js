// Starting a browser takes longer than most tests, so `npm test` starts each once, for all files.

import { readdirSync } from 'node:fs';

export async function testEverythingIn(browser) {
  process.env.ONLY_BROWSER = browser;
  const files = readdirSync(new URL('..', import.meta.url)).filter((file) => file.endsWith('.test.js'));
  await Promise.all(files.map((file) => import(`../${file}`)));
}
