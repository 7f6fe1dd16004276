// The package, installed outside the checkout, in a Vite app.
//
// It is installed from a tarball. With PACKAGE_FROM=git it is installed from this repository's
// latest commit, which builds it from nothing.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build, createServer, preview } from 'vite';
import { browserTest } from '../e2e/harness/browsers.js';

const app = mkdtempSync(join(tmpdir(), 'voidwalker-app-'));
const run = (command, args, cwd = app) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const config = {
  root: app,
  logLevel: 'error',
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
};

const MAIN = `import 'voidwalker';
import type { GameState } from 'voidwalker';

const game = document.body.appendChild(document.createElement('void-walker'));
game.addEventListener('levelchange', ({ detail }) => {
  const state: GameState = detail;
  document.title = String(state.level);
});
// @ts-expect-error There is no such action.
export const jump = () => game.step(['jump']);
`;

/** From a copy that does not build itself, since other tests are reading dist/. */
function pack() {
  const [manifest, copy] = [JSON.parse(readFileSync('package.json', 'utf8')), join(app, '.source')];
  for (const path of manifest.files) cpSync(path, join(copy, path), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  return join(copy, run('npm', ['pack', '--silent'], copy).trim());
}

before(() => {
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  writeFileSync(
    join(app, 'index.html'),
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.ts"></script><body>',
  );
  writeFileSync(join(app, 'main.ts'), MAIN);
  run('npm', [
    'install',
    '--no-audit',
    process.env.PACKAGE_FROM === 'git' ? `git+${pathToFileURL('.')}` : pack(),
  ]);
  run(
    resolve('node_modules/.bin/tsc'),
    '--noEmit --strict --target es2022 --module esnext --moduleResolution bundler main.ts'.split(' '),
  );
});
after(() => rmSync(app, { recursive: true }));

const SERVERS = {
  'in development': async () => (await createServer(config)).listen(),
  built: () => build(config).then(() => preview(config)),
};

for (const [how, start] of Object.entries(SERVERS)) {
  browserTest(`the package plays in a Vite app, ${how}`, async (tab) => {
    const server = await start();
    try {
      await tab.page.goto(server.resolvedUrls.local[0]);
      await tab.until(() => game?.ready.then(() => game.focus() ?? true));
      await tab.keyboard.press('Enter');
      await tab.keyboard.press('Tab');
      assert.equal(await tab.until(() => document.title), '2');
      await tab.page.goto('about:blank');
    } finally {
      await server.close();
    }
  });
}
