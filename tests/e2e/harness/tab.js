// One browser tab with a game in it. Functions that run in the page see the element as `game`.

import { setTimeout as sleep } from 'node:timers/promises';
import { installDisplay } from './display.js';
import { Site } from './site.js';

const PATIENCE_MS = 60_000;
const POLL_MS = 20;

export class Tab {
  /** @type {import('puppeteer-core').Page} */
  page;
  /** @type {Site} */
  site;
  browserName;
  #errors = [];
  #expected = [];

  static async create(browserName, browser) {
    const tab = Object.assign(new Tab(), { browserName, page: await browser.newPage() });
    tab.site = await Site.start();
    tab.page.setDefaultTimeout(PATIENCE_MS);
    tab.page.on('pageerror', (error) => tab.#errors.push(error.message));
    tab.page.on('console', (message) => message.type() === 'error' && tab.#errors.push(message.text()));
    await tab.page.evaluateOnNewDocument(() => {
      Object.defineProperty(window, 'game', { get: () => document.querySelector('void-walker') });
    });
    return tab;
  }

  get keyboard() {
    return this.page.keyboard;
  }

  /** From the next page on, time passes only by `refresh`. */
  takeOverDisplay() {
    return this.page.evaluateOnNewDocument(installDisplay);
  }

  /** Opens index.html with this query string, and waits until the game is ready. */
  async open(query = '') {
    await this.page.goto(this.site.url(`${this.site.folder}?${query}`));
    await this.run(() => game.ready);
  }

  /** Opens a run in play, in which time passes only by `refresh`. */
  async play(query = 'seed=ember') {
    await this.takeOverDisplay();
    await this.open(`autostart&${query}`);
    await this.refresh(1);
  }

  /** Opens someone else's page, which loads the module and has `body`. */
  async visit(body) {
    const script = `<script type="module" src="${this.site.folder}voidwalker.js"></script>`;
    this.site.add('/host/page', { body: `<!doctype html>${script}<body>${body}` });
    await this.page.goto(this.site.url('/host/page'));
  }

  /** Visits a page, and waits until its first game is ready. */
  async embed(body) {
    await this.visit(body);
    await this.run(() => game.ready);
  }

  /** Runs a function in the page. */
  run(action, ...args) {
    return this.page.evaluate(action, ...args);
  }

  /** Waits until a function, run in the page, returns something true, and returns that. */
  async until(condition, ...args) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(POLL_MS)) {
      const result = await this.run(condition, ...args);
      if (result) return result;
    }
    throw new Error(`Never true: ${condition}\nErrors in the page: ${this.#errors.join('\n')}`);
  }

  state() {
    return this.run(() => game.state());
  }

  async phase() {
    return (await this.state()).phase;
  }

  /** Refreshes the display that `takeOverDisplay` installed. */
  refresh(count, intervalMs = 1000 / 60) {
    return this.run((count, intervalMs) => display.refresh(count, intervalMs), count, intervalMs);
  }

  /** Holds a key for some refreshes of the display. */
  async hold(key, count) {
    await this.keyboard.down(key);
    await this.refresh(count);
    await this.keyboard.up(key);
  }

  /** Presses a key while another, such as Shift, is down. */
  async chord(modifier, key) {
    await this.keyboard.down(modifier);
    await this.keyboard.press(key);
    await this.keyboard.up(modifier);
  }

  /** The text of what matches `selector` inside the game and can be seen. */
  shown(selector) {
    return this.run(
      (selector) =>
        [...game.shadowRoot.querySelectorAll(selector)]
          .filter((element) => element.checkVisibility({ visibilityProperty: true }))
          .map((element) => element.textContent)
          .join('\n'),
      selector,
    );
  }

  /** Clicks with the mouse on the button or label of the game whose text matches `pattern`. */
  async click(pattern) {
    const { x, y } = await this.run((source) => {
      const controls = [...game.shadowRoot.querySelectorAll('button, label')];
      const control = controls.find(({ textContent }) => new RegExp(source, 'i').test(textContent));
      control.scrollIntoView({ block: 'nearest' });
      const { left, top, width, height } = control.getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    }, pattern.source);
    await this.page.mouse.click(x, y);
  }

  /** Runs `action` while another tab is in front of this one. */
  async whileHidden(action) {
    const other = await this.page.browser().newPage();
    try {
      await other.bringToFront();
      await this.until(() => document.hidden);
      await action();
    } finally {
      await other.close();
    }
    await this.page.bringToFront();
    await this.until(() => !document.hidden);
  }

  expectErrors(pattern) {
    this.#expected.push(pattern);
  }

  async unexpectedErrors() {
    // A round trip, for errors that are still on their way.
    await this.run(() => new Promise((resolve) => setTimeout(resolve)));
    return this.#errors.filter((error) => !this.#expected.some((pattern) => pattern.test(error)));
  }

  async close() {
    await this.page.close();
    this.site.close();
  }
}
