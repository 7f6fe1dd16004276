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

  static async create(browserName, browser, site) {
    const tab = Object.assign(new Tab(), { browserName, page: await browser.newPage() });
    tab.site = site ?? (await Site.start());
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

  /** The middle of the button or label of the game whose text matches `pattern`, once it takes clicks. */
  find(pattern) {
    return this.run((source) => {
      for (const guard of game.shadowRoot.querySelector('.sudden')?.getAnimations() ?? []) guard.finish();
      const controls = [...game.shadowRoot.querySelectorAll('button, label')].filter((each) =>
        each.checkVisibility(),
      );
      const control = controls.find((each) =>
        new RegExp(source, 'i').test(each.ariaLabel ?? each.textContent),
      );
      if (!control)
        throw new Error(`No control is ${source}, of: ${controls.map((each) => each.textContent)}`);
      control.scrollIntoView({ block: 'nearest' });
      const { left, top, width, height } = control.getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    }, pattern.source);
  }

  async click(pattern) {
    const { x, y } = await this.find(pattern);
    await this.page.mouse.click(x, y);
  }

  /** Waits until what matches `selector` shows `pattern`. */
  sees(selector, pattern) {
    return this.until(
      (selector, source) =>
        new RegExp(source, 's').test(game.shadowRoot.querySelector(selector)?.textContent ?? ''),
      selector,
      pattern.source,
    );
  }

  /** Clicks a button that downloads a file, and returns the file's name and text in place of saving it. */
  async download(pattern) {
    await this.run(() => {
      HTMLAnchorElement.prototype.click = function () {
        window.downloaded = fetch(this.href).then(async (file) => ({
          name: this.download,
          text: await file.text(),
        }));
      };
    });
    await this.click(pattern);
    return this.run(() => window.downloaded);
  }

  /** Chooses files, given as `{ name: text }`, in the picker behind a button. */
  pick(pattern, files) {
    return this.run(
      (source, files) => {
        const inputs = [...game.shadowRoot.querySelectorAll('[type=file]')];
        const input = inputs.find((each) => new RegExp(source, 'i').test(each.previousSibling.textContent));
        const chosen = Object.entries(files).map(([path, text]) =>
          Object.defineProperty(new File([text], path.split('/').at(-1)), 'webkitRelativePath', {
            value: path.includes('/') ? path : '',
          }),
        );
        Object.defineProperty(input, 'files', { value: chosen, configurable: true });
        input.dispatchEvent(new Event('change'));
      },
      pattern.source,
      files,
    );
  }

  paste(text) {
    return this.run((text) => {
      const clipboardData = { getData: () => text };
      game.dispatchEvent(Object.assign(new Event('paste', { bubbles: true }), { clipboardData }));
    }, text);
  }

  /** Another tab on the same site, which shares this one's storage. */
  async twin() {
    return Tab.create(this.browserName, this.page.browser(), this.site);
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
