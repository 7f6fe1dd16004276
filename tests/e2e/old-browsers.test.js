// tests/package/compatibility.test.js reads the code. These run it.

import assert from 'node:assert/strict';
import { chromiumTest } from './harness/browsers.js';

chromiumTest(
  'the single file plays, and names its controls, without what the oldest browsers lack',
  async (tab) => {
    await tab.page.evaluateOnNewDocument(() => {
      delete Uint8Array.fromBase64;
      delete Promise.withResolvers;
      delete AbortSignal.any;
      delete Element.prototype.checkVisibility;
      for (const name of Object.keys(Element.prototype))
        if (/^aria|^role$/.test(name)) delete Element.prototype[name];
    });
    await tab.page.goto(tab.site.url('/voidwalker.html?seed=ember'));
    await tab.run(() => game.ready);
    await tab.keyboard.press('Enter');
    await tab.until(() => game.state().tick > 0);
    await tab.keyboard.press('Escape');
    await tab.keyboard.press('ArrowDown');
    assert.equal(
      await tab.run(
        () => game.shadowRoot.querySelector('[role=dialog][aria-label=Paused] :focus').textContent,
      ),
      'Settings',
    );
  },
);

chromiumTest('an older browser is told which it needs', async (tab) => {
  tab.expectErrors(/It needs/);
  await tab.page.evaluateOnNewDocument(() => delete Document.prototype.adoptedStyleSheets);
  await tab.visit('<void-walker></void-walker>');
  assert.equal(await tab.run(() => game.ready.catch(({ name }) => name)), 'NotSupportedError');
  assert.match(await tab.shown('[role=alert]'), /Safari 16\.4, Firefox 115 or Chrome 110[^\n]*$/);
});
