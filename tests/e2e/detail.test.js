// The detail, the arrow to the goal, and the map that Abyss starts with.

import assert from 'node:assert/strict';
import { chromiumTest } from './harness/browsers.js';

const ABYSS = 'mode=abyss&seed=ember';
const spans = (tab, layer = 'world') =>
  tab.run((layer) => game.shadowRoot.querySelector(`.${layer}`).childElementCount, layer);
const showsMap = async (tab) => (await spans(tab, 'minimap')) > 0;
const setDetail = (tab, detail) => tab.run((detail) => Object.assign(game, { detail }).ready, detail);

chromiumTest('`detail` is live, and on auto only a moving view has less than high', async (tab) => {
  await tab.play(ABYSS);
  await tab.refresh(3);
  const moving = await spans(tab);
  await tab.run(() => game.pause());
  const [paused, state] = [await spans(tab), await tab.state()];
  await setDetail(tab, 'low');
  const low = await spans(tab);
  await setDetail(tab, 'high');
  assert.equal(await spans(tab), paused);
  assert.ok(paused > 1.5 * moving && paused > 1.5 * low, `${[moving, low, paused]}`);
  assert.deepEqual(await tab.state(), state);
  await setDetail(tab, 'ultra');
  assert.match(await tab.shown('[role=alert]'), /detail="ultra" is not one of auto, low, high/);
});

chromiumTest('a player who stands still has full detail, until they turn or an enemy stirs', async (tab) => {
  await tab.play(ABYSS);
  const room = (thing) => `########\n#t....t#\n#@....${thing}#\n#.....>#\n########\n`;
  /** These frames are so late that a moving view has the least. */
  async function wait(rounds) {
    for (let round = 0; round < rounds; round++) for (const ms of [60, 140]) await tab.refresh(1, ms);
    return spans(tab);
  }
  await tab.run((text) => game.loadDungeon(text).then(() => game.resume()), room('.'));
  const [soon, later] = [await wait(5), await wait(10)];
  await tab.keyboard.down('ArrowRight');
  await tab.refresh(2);
  await tab.keyboard.up('ArrowRight');
  const turning = await spans(tab);
  await tab.run((text) => game.loadDungeon(text).then(() => game.resume()), room('s'));
  const hunted = await wait(15);
  assert.ok(later > 1.5 * Math.max(soon, turning, hunted), `${[soon, later, turning, hunted]}`);
});

chromiumTest('on auto the title has full detail from the first visit, moving or paused', async (tab) => {
  await tab.takeOverDisplay();
  await tab.open(ABYSS);
  await tab.refresh(4);
  const moving = await spans(tab);
  await tab.run(() => game.pause());
  const paused = await spans(tab);
  await setDetail(tab, 'low');
  assert.ok(Math.min(moving, paused) > 2 * (await spans(tab)));
});

chromiumTest('auto starts from what it remembers, and remembers what late frames teach it', async (tab) => {
  await tab.play(ABYSS);
  await tab.run(() => (localStorage['voidwalker:device'] = '{"version":1,"values":{"runs":900,"hertz":60}}'));
  await tab.play(ABYSS);
  await tab.refresh(3);
  const remembered = await spans(tab);
  await tab.keyboard.down('KeyE');
  for (let round = 0; round < 40; round++) for (const ms of [100, 240]) await tab.refresh(1, ms);
  assert.equal(await tab.run(() => JSON.parse(localStorage['voidwalker:device']).values.runs), 200);
  await tab.play(ABYSS);
  await tab.refresh(3);
  assert.ok(remembered > 1.5 * (await spans(tab)));
});

chromiumTest('the arrow to the goal is explained, and can be turned off for good', async (tab) => {
  await tab.play(ABYSS);
  assert.ok((await spans(tab, 'arrows')) > 0);
  await tab.run(() => game.pause());
  assert.match(await tab.shown('.help'), /way to your goal/);
  for (const control of [/settings/, /arrow to the goal/]) await tab.click(control);
  assert.equal(await spans(tab, 'arrows'), 0);
  await tab.play(ABYSS);
  assert.equal(await spans(tab, 'arrows'), 0);
});

chromiumTest('Abyss starts with the map, which stays as it is left, but steps decide alone', async (tab) => {
  await tab.play(ABYSS);
  assert.equal(await showsMap(tab), true);
  await tab.run(() => game.step([], 0));
  assert.equal(await showsMap(tab), false);
  await tab.run(() => game.step(['map']));
  assert.equal(await showsMap(tab), true);

  for (const expected of [false, true]) {
    await tab.play(ABYSS);
    await tab.keyboard.down('KeyM');
    await tab.hold('KeyM', 2);
    assert.equal(await showsMap(tab), expected);
    await tab.play('mode=abyss&seed=frost');
    assert.equal(await showsMap(tab), expected);
  }
});
