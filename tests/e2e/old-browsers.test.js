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
      'Controls',
    );
  },
);

chromiumTest('an older browser is told which it needs', async (tab) => {
  tab.expectErrors(/It needs/);
  await tab.page.evaluateOnNewDocument(() => delete Document.prototype.adoptedStyleSheets);
  await tab.visit('<void-walker></void-walker>');
  assert.equal(await tab.run(() => game.ready.catch(({ name }) => name)), 'NotSupportedError');
  assert.match(await tab.shown('[role=alert]'), /Safari 16\.6, Firefox 115 or Chrome 110[^\n]*$/);
});

const refusal = (tab) =>
  tab.run(() =>
    game.ready.then(
      () => 'none',
      ({ name }) => name,
    ),
  );

chromiumTest(
  'the versions that are reported to get SIMD wrong are refused, and their neighbours not',
  async (tab) => {
    tab.expectErrors(/arithmetic/);
    const iPhone = (system, browser) =>
      `Mozilla/5.0 (iPhone; CPU iPhone OS ${system} like Mac OS X) AppleWebKit/605.1.15 ${browser} Safari/604.1`;
    const iPad =
      'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/16.5 Safari/605.1.15';
    for (const [userAgent, expected] of [
      [iPhone('16_6', 'Version/16.6'), 'none'],
      [iPhone('18_6', 'Version/26.4'), 'none'],
      [iPhone('16_4_1', 'Version/16.4'), 'NotSupportedError'],
      [iPhone('16_5', 'CriOS/114.0.5735.99'), 'NotSupportedError'],
      [iPad, 'NotSupportedError'],
    ]) {
      await tab.page.setUserAgent({ userAgent });
      await tab.visit('<void-walker></void-walker>');
      assert.equal(await refusal(tab), expected, userAgent);
    }
    assert.match(await tab.shown('[role=alert]'), /Safari or iOS.*17\.2 or later\.$/);
  },
);

chromiumTest('so is any browser whose optimised code loses the operand of any_true', async (tab) => {
  tab.expectErrors(/arithmetic/);
  await tab.page.evaluateOnNewDocument(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiate(...args);
      const { f } = made.instance.exports;
      let calls = 0;
      return f ? { instance: { exports: { f: (n) => (++calls > 150_000 ? 1 : f(n)) } } } : made;
    };
  });
  await tab.visit('<void-walker></void-walker>');
  assert.equal(await refusal(tab), 'NotSupportedError');
});
