// Headless browsers and a static server, for the tests, the benchmark and the screenshots.

import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';
import sirv from 'sirv';

/** @import { IncomingMessage, ServerResponse } from 'node:http' */
/** @import { AddressInfo } from 'node:net' */
/** @typedef {'chromium' | 'firefox'} BrowserName */

/** @type {BrowserName[]} */
export const BROWSERS = ['chromium', 'firefox'];
export const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

const COMMANDS = {
  chromium: ['chromium', 'chromium-browser', 'google-chrome'],
  firefox: ['firefox', 'firefox-esr'],
};

/** @param {string | undefined} name Absent for every browser. */
export function chooseBrowsers(name) {
  const chosen = BROWSERS.filter((browser) => browser === (name ?? browser));
  if (chosen.length === 0) throw new Error(`"${name}" is not ${BROWSERS.join(' or ')}.`);
  return chosen;
}

/** @param {BrowserName} name */
function executable(name) {
  const variable = name.toUpperCase();
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = COMMANDS[name].flatMap((command) => folders.map((folder) => join(folder, command)));
  const path = process.env[variable] ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error(`${name} is not on PATH. Install it, or set ${variable} to its executable.`);
  return path;
}

/**
 * @param {BrowserName} name
 * @param {{ args?: string[], firefoxPrefs?: Record<string, unknown> }} [extra]
 */
export function launch(name, { args = [], firefoxPrefs = {} } = {}) {
  // The benchmark and the soak are each one long call into the page.
  const common = { executablePath: executable(name), protocolTimeout: 0 };
  if (name === 'firefox') {
    return puppeteer.launch({ ...common, browser: 'firefox', args, extraPrefsFirefox: firefoxPrefs });
  }
  // Chromium's sandbox refuses to start as root.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const offline = ['--disable-background-networking', '--disable-component-update', '--disable-quic'];
  return puppeteer.launch({ ...common, args: ['--disable-gpu', ...offline, ...asRoot, ...args] });
}

/**
 * Serves the release build on a free local port.
 * @param {(request: IncomingMessage, response: ServerResponse, next: () => void) => void} [intercept]
 *   Sees each request first, and calls `next` to pass it on to the build.
 */
export async function serve(intercept = (_request, _response, next) => next()) {
  const files = sirv(DIST, { dev: true });
  const server = createServer((request, response) =>
    intercept(request, response, () => files(request, response)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
