// One browser tab with a game in it. Functions that run in the page see the element as `game`.

import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { installDisplay } from './display.js';
import { Site } from './site.js';

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
/** By the clock: Puppeteer would poll on animation frames, which most tests take over. */
const POLLING = { polling: 20 };

/** Runs in the page. The button or label that can be seen and whose text matches `source`. */
function controlNamed(source) {
  for (const guard of game.shadowRoot.querySelector('.interrupting')?.getAnimations() ?? []) guard.finish();
  return [...game.shadowRoot.querySelectorAll('button, label')].find(
    (each) => each.checkVisibility() && new RegExp(source, 'i').test(each.ariaLabel ?? each.textContent),
  );
}

export class Tab {
  /** @type {import('puppeteer-core').Page} */
  page;
  /** @type {Site} */
  site;
  browserName;
  #errors = [];
  #expected = [];
  /** The folders that hold what `pick` has chosen. */
  #uploads = [];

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
    return (await this.#waitFor(condition, ...args)).jsonValue();
  }

  async #waitFor(condition, ...args) {
    try {
      return await this.page.waitForFunction(condition, POLLING, ...args);
    } catch (cause) {
      const facts = [`Never true of [${args}]: ${condition}`, await this.shown('.menu'), ...this.#errors];
      throw new Error(facts.join('\n'), { cause });
    }
  }

  state() {
    return this.run(() => game.state());
  }

  async phase() {
    return (await this.state()).phase;
  }

  /** Refreshes the display that `takeOverDisplay` installed. */
  async refresh(count, intervalMs = 1000 / 60) {
    await this.run(() => display.firstSight());
    await this.run((count, intervalMs) => display.refresh(count, intervalMs), count, intervalMs);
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
  async find(pattern) {
    const control = await this.#waitFor(controlNamed, pattern.source);
    await control.evaluate((control) => control.scrollIntoView({ block: 'nearest' }));
    return control.clickablePoint();
  }

  async click(pattern) {
    const control = await this.#waitFor(controlNamed, pattern.source);
    // A stable box is judged by animation frames too.
    await control.asLocator().setWaitForStableBoundingBox(false).setWaitForEnabled(false).click();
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

  /** Firefox's driver uploads only files. */
  get canPickFolders() {
    return this.browserName === 'chromium';
  }

  /**
   * Chooses files, given as `{ path: text or bytes }`, in the picker behind a button. Paths that have
   * folders choose the topmost folder, where the tab `canPickFolders`.
   */
  async pick(pattern, files) {
    const root = await mkdtemp(join(tmpdir(), 'voidwalker-upload-'));
    this.#uploads.push(root);
    for (const [path, content] of Object.entries(files)) {
      await mkdir(dirname(join(root, path)), { recursive: true });
      await writeFile(join(root, path), content);
    }
    const chosen = new Set(Object.keys(files).map((path) => join(root, path.split('/')[0])));
    const [picker] = await Promise.all([this.page.waitForFileChooser(), this.click(pattern)]);
    await picker.accept([...chosen]);
  }

  /** Drops `files` on the game: text or bytes, by name. */
  drop(files) {
    return this.run(
      (files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        game.dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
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
    await Promise.all(this.#uploads.map((folder) => rm(folder, { recursive: true })));
  }
}
