import assert from 'node:assert/strict';
import axe from 'axe-core';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { dieInAbyss, MAP, reachShop } from './harness/scenes.js';
import { pickMaps } from './harness/title.js';

async function audit(tab, where) {
  await tab.page.evaluate(
    `window.axe || void ${JSON.stringify(axe.source)}.replace(/.*/s, (source) => (0, eval)(source))`,
  );
  const violations = await tab.run(async () => {
    // The frame is a picture, and hidden from screen readers.
    const { violations } = await window.axe.run({ exclude: { fromShadowDom: ['void-walker', '.screen'] } });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  assert.deepEqual(violations, [], where);
}

chromiumTest('axe-core finds nothing on any menu', async (tab) => {
  await tab.takeOverDisplay();
  await tab.open('seed=ember&look=bad');
  await audit(tab, 'title');
  for (const control of [
    /dismiss/,
    /settings/,
    /^keys$/,
    /done/,
    /done/,
    /^controls/,
    /done/,
    /^make/,
    /^back/,
    /^modes/,
    /^hunt$/,
    /^play/,
  ])
    await tab.click(control).then(() => audit(tab, control));
  await tab.run(() => [game.step([], 9000), game.resume()]);
  await audit(tab, 'end');

  await tab.open('seed=ember&autostart');
  await reachShop(tab);
  await audit(tab, 'shop');
  await tab.click(/♦ \d+$/);
  await tab.keyboard.press('Escape');
  await audit(tab, 'pause');
  for (const control of [/quit/, /saves/]) await tab.click(control).then(() => audit(tab, control));

  await tab.open('mode=abyss&seed=ember&autostart');
  await audit(tab, 'Abyss');
  await tab.keyboard.press('Tab');
  await tab.find(/play on/);
  await audit(tab, 'skip');
  await dieInAbyss(tab);
  await tab.find(/again/);
  await audit(tab, "Abyss's end");

  await tab.open('mode=map');
  await audit(tab, 'maps');
  await pickMaps(tab, /open files/, { 'a.cub': MAP.replace('N0', 'n0'), 'b.cub': MAP });
  for (const [selector, control] of [
    ['.files', /a\.cub/],
    ['.refusal', /editor/],
    ['.diagnostics button', /close/],
  ]) {
    await tab.sees(selector, /./);
    await audit(tab, selector);
    await tab.click(control);
  }
});

browserTest('the frame is hidden from screen readers, messages are polite, and focus shows', async (tab) => {
  await tab.open();
  await tab.keyboard.press('Tab');
  const facts = await tab.run(() => {
    const root = game.shadowRoot;
    return [
      root.querySelector('[part=screen]').ariaHidden,
      root.querySelector('.messages').role,
      getComputedStyle(root.activeElement).outlineStyle,
    ];
  });
  assert.deepEqual(facts, ['true', 'log', 'solid']);
});
