// Gives a finished build its lasting address. Arguments: the address, and the build's folder if that is not dist.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withHome } from './home.js';

const [home = '', folder = 'dist'] = process.argv.slice(2);
if (!/^https?:\/\/\S+(\/|\.html)$/.test(home)) {
  console.error(
    'Give the address of the game’s page, such as https://example.org/game/, with its final slash.',
  );
  process.exit(1);
}
const page = join(folder, 'index.html');
writeFileSync(page, withHome(readFileSync(page, 'utf8'), home));
