// WebKitGTK on a display of its own. It stands in for Safari, and Puppeteer cannot drive it, so this speaks WebDriver.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** @import { ChildProcess } from 'node:child_process' */
/** @import { AddressInfo } from 'node:net' */

/** CSS pixels beyond the page, for the browser's toolbar. */
const TOOLBAR_ROOM = 100;
const PATIENCE_MS = 60_000;
const POLL_MS = 50;
const FRAMES_TO_PAINT = 3;

/** WebDriver's names for the keys that are not letters. */
export const KEYS = { Tab: '\uE004', Enter: '\uE006', Escape: '\uE00C' };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/**
 * Calls `attempt` until it gives something true, and returns that.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {string} failure
 */
async function poll(attempt, failure) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(failure);
}

/** One window. Its methods are named as those of Puppeteer's `Page`, so that a script can take either. */
export class WebKitPage {
  /** @type {ChildProcess[]} */
  #processes = [];
  /** The driver's, and then the session's. */
  #url = '';

  /** @param {{ width: number, height: number, deviceScaleFactor?: number }} viewport The factor is a whole number. */
  static async launch({ width, height, deviceScaleFactor = 1 }) {
    const page = new WebKitPage();
    try {
      const size = [width, height + TOOLBAR_ROOM].map((side) => side * deviceScaleFactor).join('x');
      const xvfb = await page.#spawn('Xvfb', ['-displayfd', '1', '-screen', '0', `${size}x24`]);
      const display = String(await once(xvfb.stdout, 'data')).trim();
      const port = await freePort();
      await page.#spawn('WebKitWebDriver', [`--port=${port}`], {
        DISPLAY: `:${display}`,
        GDK_BACKEND: 'x11',
        GDK_SCALE: String(deviceScaleFactor),
      });
      page.#url = `http://127.0.0.1:${port}`;
      await poll(() => page.#send('GET', '/status').catch(() => false), 'WebKitWebDriver does not answer.');
      const alwaysMatch = { timeouts: { script: null } };
      const { sessionId } = await page.#send('POST', '/session', { capabilities: { alwaysMatch } });
      page.#url += `/session/${sessionId}`;
      await page.#resize(width, height);
      return page;
    } catch (error) {
      await page.close();
      throw error;
    }
  }

  /** @param {string} url */
  async goto(url) {
    await this.#send('POST', '/url', { url });
    // The driver answers before the page's modules have run.
    await this.until(() => document.readyState === 'complete');
  }

  /**
   * Runs a function in the page, and awaits what it returns.
   * @param {(...args: any[]) => unknown} action
   * @param {unknown[]} args
   */
  evaluate(action, ...args) {
    return this.#send('POST', '/execute/sync', { script: `return (${action})(...arguments)`, args });
  }

  /**
   * Waits until a function, run in the page, returns something true, and returns that.
   * @param {(...args: any[]) => unknown} condition
   * @param {unknown[]} args
   */
  until(condition, ...args) {
    return poll(() => this.evaluate(condition, ...args), `Never true: ${condition}`);
  }

  /** Each takes a letter, or one of `KEYS`. */
  keyboard = {
    down: (/** @type {string} */ key) => this.#sendKey(key, ['keyDown']),
    up: (/** @type {string} */ key) => this.#sendKey(key, ['keyUp']),
    press: (/** @type {string} */ key) => this.#sendKey(key, ['keyDown', 'keyUp']),
  };

  /** A PNG of the page, in device pixels. */
  async screenshot() {
    // The driver copies whatever was last painted.
    for (let frame = 0; frame < FRAMES_TO_PAINT; frame++)
      await this.evaluate(() => new Promise(requestAnimationFrame));
    return Buffer.from(await this.#send('GET', '/screenshot'), 'base64');
  }

  async close() {
    try {
      if (this.#url.includes('/session/')) await this.#send('DELETE', '');
    } finally {
      for (const child of this.#processes.reverse()) child.kill();
    }
  }

  /**
   * @param {string} command
   * @param {string[]} args
   * @param {Record<string, string>} [variables]
   */
  async #spawn(command, args, variables) {
    const child = spawn(command, args, {
      env: { ...process.env, ...variables },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    await once(child, 'spawn');
    this.#processes.push(child);
    return child;
  }

  /** @param {number} width @param {number} height */
  async #resize(width, height) {
    const toolbar =
      (await this.#send('GET', '/window/rect')).height - (await this.evaluate(() => innerHeight));
    await this.#send('POST', '/window/rect', { width, height: height + toolbar });
    await this.until((size) => String([innerWidth, innerHeight]) === size, String([width, height]));
  }

  /** @param {string} value @param {string[]} types */
  #sendKey(value, types) {
    const actions = types.map((type) => ({ type, value }));
    return this.#send('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async #send(method, path, body) {
    const response = await fetch(this.#url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
}
