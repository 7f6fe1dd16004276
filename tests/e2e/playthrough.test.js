import assert from 'node:assert/strict';
import { browserTest } from './harness/browsers.js';
import { descendTo } from './harness/player.js';

browserTest('a player goes from the title down to level 4 by keyboard alone', async (tab) => {
  await tab.takeOverDisplay();
  await tab.open('seed=ember');
  await tab.run(() => {
    window.levels = [];
    game.addEventListener('levelchange', ({ detail }) => window.levels.push(detail.level));
  });
  assert.equal(await tab.phase(), 'title');

  await tab.keyboard.press('Enter');
  await descendTo(tab, 4);

  assert.deepEqual(await tab.run(() => window.levels), [2, 3, 4]);
  assert.equal(await tab.shown('.status .depth dd'), '4');
});

browserTest("on the browser's own clock, a held key moves the player and the picture", async (tab) => {
  await tab.open('seed=ember');
  await tab.click(/^play/);
  const { player } = await tab.state();
  const picture = await tab.shown('[part=screen]');

  await tab.keyboard.down('KeyW');
  await tab.until(({ x, y }) => Math.hypot(game.state().player.x - x, game.state().player.y - y) > 1, player);
  assert.notEqual(await tab.shown('[part=screen]'), picture);
});
