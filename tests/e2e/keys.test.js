// What each key does. The interact keys are in hud.test.js.

import assert from 'node:assert/strict';
import { browserTest } from './harness/browsers.js';

/** The signs of the change from one stance to another, in the player's own terms. */
function motion(from, to) {
  const [dx, dy, cos, sin] = [to.x - from.x, to.y - from.y, Math.cos(from.angle), Math.sin(from.angle)];
  const sign = (amount) => (Math.abs(amount) < 0.05 ? 0 : Math.sign(amount));
  return {
    ahead: sign(dx * cos + dy * sin),
    right: sign(dy * cos - dx * sin),
    turn: sign(Math.sin(to.angle - from.angle)),
  };
}

const STILL = { ahead: 0, right: 0, turn: 0 };
const MOTIONS = {
  KeyW: { ahead: 1 },
  KeyS: { ahead: -1 },
  ArrowUp: { ahead: 1 },
  ArrowDown: { ahead: -1 },
  KeyA: { right: -1 },
  KeyD: { right: 1 },
  KeyQ: { turn: -1 },
  KeyE: { turn: 1 },
  ArrowLeft: { turn: -1 },
  ArrowRight: { turn: 1 },
  KeyZ: {},
};

browserTest('each movement key moves its own way, until it is released', async (tab) => {
  await tab.play();
  for (const [key, expected] of Object.entries(MOTIONS)) {
    const before = await tab.state();
    await tab.hold(key, 8);
    await tab.refresh(20);
    const after = await tab.state();
    assert.deepEqual(motion(before.player, after.player), { ...STILL, ...expected }, key);
    await tab.refresh(5);
    assert.deepEqual((await tab.state()).player, after.player, `${key} is stuck`);
  }
});

browserTest('of two keys for one action, the one still down keeps it going', async (tab) => {
  await tab.play();
  await tab.keyboard.down('KeyE');
  await tab.hold('ArrowRight', 2);
  const before = await tab.state();
  await tab.refresh(8);
  assert.equal(motion(before.player, (await tab.state()).player).turn, 1);
});

browserTest('M shows and hides the minimap, once a press however long it repeats', async (tab) => {
  const showsMap = () => tab.run(() => /@[→↘↓↙←↖↑↗]/.test(game.text()));
  await tab.play();
  assert.equal(await showsMap(), false);
  for (const expected of [true, false]) {
    for (let repeat = 0; repeat < 4; repeat++) {
      await tab.keyboard.down('KeyM');
      await tab.refresh(2);
      assert.equal(await showsMap(), expected);
    }
    await tab.keyboard.up('KeyM');
  }
});

browserTest('Tab makes the next level, once a press however long it repeats', async (tab) => {
  await tab.play();
  const grid = await tab.run(() => game.grid());
  for (let repeat = 0; repeat < 4; repeat++) {
    await tab.keyboard.down('Tab');
    await tab.refresh(2);
  }
  assert.equal((await tab.state()).level, 2);
  assert.notDeepEqual(await tab.run(() => game.grid()), grid);
});

browserTest('Esc pauses and resumes, once a press however long it repeats', async (tab) => {
  await tab.play();
  for (const expected of ['paused', 'playing']) {
    await tab.keyboard.down('Escape');
    await tab.keyboard.down('Escape');
    await tab.keyboard.up('Escape');
    assert.equal(await tab.phase(), expected);
  }
});

browserTest('a key pressed and released between two ticks still counts', async (tab) => {
  await tab.play();
  const before = await tab.state();
  await tab.keyboard.press('KeyE');
  assert.deepEqual(await tab.state(), before);
  await tab.refresh(2);
  assert.notEqual((await tab.state()).player.angle, before.player.angle);
});

browserTest('keys are bound by position, whatever the layout, Caps Lock or Shift', async (tab) => {
  await tab.play();
  // A browser cannot be told to change its layout, so these events are made by hand.
  const turnsWith = (init) =>
    tab.run((init) => {
      const { angle } = game.state().player;
      game.dispatchEvent(new KeyboardEvent('keydown', init));
      display.refresh(3);
      game.dispatchEvent(new KeyboardEvent('keyup', { code: init.code, key: 'Unidentified' }));
      return game.state().player.angle !== angle;
    }, init);
  const layouts = { AZERTY: 'a', Dvorak: "'", Cyrillic: 'й', 'Caps Lock': 'Q' };
  for (const [layout, key] of Object.entries(layouts))
    assert.ok(await turnsWith({ code: 'KeyQ', key }), layout);
  assert.equal(await turnsWith({ code: 'KeyX', key: 'q' }), false, "Dvorak's own Q");

  const before = await tab.state();
  await tab.keyboard.down('Shift');
  await tab.hold('KeyW', 8);
  assert.equal(motion(before.player, (await tab.state()).player).ahead, 1);
});
