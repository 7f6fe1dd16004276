// A browser may clear a site's storage: the game asks it not to, can be installed, and offers a backup.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { chromiumTest } from './harness/browsers.js';
import { edit, ROOM } from './harness/editor.js';

/** From the next page on, the browser answers a request for persistence so, and `requests` counts them. */
const answerWith = (tab, isGranted) =>
  tab.page.evaluateOnNewDocument((isGranted) => {
    window.requests = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++window.requests && isGranted;
  }, isGranted);

const requests = (tab) => tab.run(() => window.requests);

chromiumTest(
  'persistence is asked for once there is work, and if granted no backup is offered',
  async (tab) => {
    await answerWith(tab, true);
    await edit(tab, ROOM);
    assert.equal(await requests(tab), 0);
    await tab.keyboard.type('rrr');
    assert.equal(await requests(tab), 1);
    assert.doesNotMatch(await tab.shown('.editor button'), /Back up/);
    await tab.click(/^close/);
    await tab.sees('.menu', /Go on editing/);
    assert.equal(await tab.shown('.backup-offer'), '');
  },
);

chromiumTest('a run that is saved asks for persistence too', async (tab) => {
  await answerWith(tab, false);
  await tab.play();
  await tab.hold('KeyW', 5);
  await tab.keyboard.press('Escape');
  await tab.click(/save and quit/);
  assert.deepEqual([await requests(tab), await tab.shown('.backup-offer')], [1, '']);
});

chromiumTest(
  'where it is refused, a backup is offered until one is made, and it can be imported',
  async (tab) => {
    await answerWith(tab, false);
    await edit(tab, ROOM);
    assert.doesNotMatch(await tab.shown('.editor button'), /Back up/);
    await tab.keyboard.type('r');
    await tab.click(/^back up…/);
    assert.match(await tab.shown('.editor .backup-offer'), /may clear your work/);
    await tab.open();
    const file = await tab.download(/^back up/);
    await tab.click(/^done/);
    assert.deepEqual([await tab.shown('.backup-offer'), await tab.shown('.primary:focus')].map(Boolean), [
      false,
      true,
    ]);
    await tab.open();
    assert.equal(await tab.shown('.backup-offer'), '');

    await tab.run(() => localStorage.clear());
    await tab.click(/^saves/);
    await tab.pick(/^import/, { [file.name]: file.text });
    await tab.sees('.menu [role=status]', /New drafts: 1/);
  },
);

chromiumTest('a page with no way to ask offers a backup, which can be put off', async (tab) => {
  await tab.page.evaluateOnNewDocument(() => delete Navigator.prototype.storage);
  await edit(tab, ROOM);
  await tab.keyboard.type('r');
  await tab.click(/^close/);
  await tab.click(/^later/);
  assert.equal(await tab.shown('.backup-offer'), '');
  await tab.open();
  assert.equal(await tab.shown('.backup-offer'), '');
});

chromiumTest(
  'the page can be installed from any folder, and the single file asks for no manifest',
  async (tab) => {
    tab.site.folder = '/a/b/';
    await tab.open();
    const devTools = await tab.page.createCDPSession();
    const { url, errors, data } = await devTools.send('Page.getAppManifest');
    const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
    assert.deepEqual([errors, installabilityErrors], [[], []]);
    const forApple = await tab.run(() => document.querySelector('[rel=apple-touch-icon]').href);
    for (const { src, sizes } of [...JSON.parse(data).icons, { src: forApple, sizes: '180x180' }]) {
      const { width, height } = await sharp(await (await fetch(new URL(src, url))).arrayBuffer()).metadata();
      assert.equal(`${width}x${height}`, sizes);
    }
    assert.doesNotMatch(readFileSync('dist/voidwalker.html', 'utf8'), /rel="(manifest|apple-touch-icon)"/);
  },
);
