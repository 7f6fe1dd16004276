// Runs each test in both browsers, in a new tab, against the release build.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { chooseBrowsers, launch } from '../../../scripts/browser/launch.js';
import { Tab } from './tab.js';

/** Set ONLY_BROWSER to chromium or firefox to test in that one alone. */
const chosen = chooseBrowsers(process.env.ONLY_BROWSER);
const launched = new Map();

after(() => Promise.all([...launched.values()].map(async (browser) => (await browser).close())));

function shared(name) {
  if (!launched.has(name)) launched.set(name, launch(name));
  return launched.get(name);
}

/**
 * A console error or an uncaught exception fails the test, unless `tab.expectErrors` allows it.
 * @param {string} title
 * @param {(tab: Tab) => Promise<void>} body
 * @param {Parameters<typeof launch>[1]} [settings] For a browser that is set up differently.
 */
export function browserTest(title, body, settings) {
  testIn(chosen, title, body, settings);
}

/**
 * As `browserTest`, in Chromium alone, which halves its cost. It is for the page's own logic, which is the
 * same in every browser, and for emulated phones. Layout, focus, input and storage need `browserTest`.
 * @type {typeof browserTest}
 */
export function chromiumTest(title, body, settings) {
  testIn(chosen.includes('chromium') ? ['chromium'] : [], title, body, settings);
}

function testIn(browsers, title, body, settings) {
  for (const name of browsers) {
    test(`${title} (${name})`, { timeout: 900_000 }, async (context) => {
      const browser = await (settings ? launch(name, settings) : shared(name));
      const tab = await Tab.create(name, browser);
      context.after(() => tab.close().then(() => settings && browser.close()));
      await body(tab, context);
      assert.deepEqual(await tab.unexpectedErrors(), []);
    });
  }
}
