// Abyss's own actions, on each device.

import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { installLock, installPad, recordPresses } from './harness/devices.js';
import { assertThumbsHaveRoom, holdPhone, tap } from './harness/phone.js';

async function play(tab, device) {
  if (device) await tab.page.evaluateOnNewDocument(device);
  await tab.play('mode=abyss&seed=ember');
  await tab.run(recordPresses);
}

const presses = (tab) => tab.run(() => [window.pressed, window.released].map(String));

chromiumTest('the keys guard and change the spell, and can be bound anew', async (tab) => {
  await play(tab);
  for (const key of ['KeyV', 'KeyX', 'Escape']) await tab.keyboard.press(key);
  for (const control of [/settings/, /^keys$/, /Guard, key 1/]) await tab.click(control);
  await tab.keyboard.press('KeyZ');
  for (const control of [/done/, /done/]) await tab.click(control);
  assert.match(await tab.shown('.help'), /ZGuard.*XNext spell/);
  await tab.click(/resume/);
  for (const key of ['KeyV', 'KeyZ']) await tab.keyboard.press(key);
  assert.equal((await presses(tab))[0], 'guard,next-spell,guard');
});

browserTest('a locked mouse holds the attack, guards, casts and changes the spell', async (tab) => {
  await play(tab, installLock);
  const { mouse } = tab.page;
  await mouse.click(400, 200);
  await mouse.down();
  for (const button of ['right', 'middle']) await mouse.down({ button }).then(() => mouse.up({ button }));
  await tab.run(() => {
    const viewport = game.shadowRoot.querySelector('.viewport');
    // A touchpad's flick is many events, and one change.
    const flick = Array.from({ length: 9 }, () => new WheelEvent('wheel', { deltaY: 9 }));
    for (const event of flick) viewport.dispatchEvent(event);
  });
  assert.deepEqual(await presses(tab), ['interact,guard,cast,next-spell', 'guard,cast,next-spell']);
});

chromiumTest('where the lock is denied, a press that stays still holds the attack', async (tab) => {
  await play(tab, installLock);
  await tab.run(() => (window.lock.isDenied = true));
  await tab.page.mouse.move(400, 200);
  await tab.page.mouse.down();
  await tab.until(() => window.pressed.length > 0);
  assert.deepEqual(await presses(tab), ['interact', '']);
  await tab.page.mouse.up();
  assert.deepEqual(await presses(tab), ['interact', 'interact']);
});

chromiumTest('a gamepad guards with the left trigger, and changes the spell with the bumper', async (tab) => {
  await play(tab, installPad);
  await tab.run(() => [window.pad.plug(true), [6, 4, 2].forEach(window.pad.tap)]);
  assert.deepEqual(await presses(tab), ['guard,next-spell,cast', 'guard,next-spell,cast']);
});

chromiumTest('a phone gets one more button, Guard, which has room either way up', async (tab) => {
  for (const [width, height] of [
    [667, 375],
    [360, 560],
    [844, 280],
  ]) {
    await holdPhone(tab, width, height);
    await play(tab);
    await tap(tab, /^guard$/);
    await assertThumbsHaveRoom(tab.page, 7);
    assert.deepEqual(await presses(tab), ['guard', 'guard']);
  }
});
