// Looking up and down, and the heights that a page can read.

import assert from 'node:assert/strict';
import { chromiumTest } from './harness/browsers.js';

/** Each moves its device upward. */
const DEVICES = {
  async mouse({ page: { mouse } }) {
    await mouse.move(500, 300);
    await mouse.down();
    await mouse.move(500, 280, { steps: 2 });
    await mouse.up();
  },
  async thumb({ page: { touchscreen } }) {
    const thumb = await touchscreen.touchStart(500, 300);
    await thumb.move(500, 275);
    await thumb.end();
  },
  stick: (tab) =>
    tab.run(() => {
      window.pad.axes[3] = -1;
      display.refresh(3);
      window.pad.axes[3] = 0;
    }),
  key: (tab) => tab.hold('PageUp', 3),
};

function installDevices() {
  window.pad = { index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
  navigator.getGamepads = () => [window.pad];
  Element.prototype.requestPointerLock = async () => {};
}

chromiumTest('every device looks up, as the setting says', async (tab) => {
  await tab.page.evaluateOnNewDocument(installDevices);
  await tab.play();
  const pitch = async () => (await tab.refresh(3), (await tab.state()).player.pitch);
  // A key says which way it looks, so it is not inverted.
  for (const [setting, signs] of Object.entries({
    inverted: [-1, -1, -1, 1],
    normal: [1, 1, 1, 1],
    off: [0, 0, 0, 0],
  })) {
    await tab.run(() => game.step(['look-up'], 3) ?? game.pause());
    await tab.click(/settings/);
    await (await tab.page.$('>>> select:has([value=inverted])')).select(setting);
    await tab.run(() => game.focus() ?? game.resume());
    const changes = [];
    for (const lookUp of Object.values(DEVICES)) {
      const before = await pitch();
      await lookUp(tab);
      changes.push(Math.sign((await pitch()) - before));
    }
    assert.deepEqual(changes, signs, setting);
  }
  assert.ok(Math.abs(await pitch()) < 0.001, 'turning it off levels the view');
});

chromiumTest('a page can look up and down, and read the terrain, in every mode', async (tab) => {
  for (const mode of ['descent', 'hunt', 'map']) {
    await tab.play(`seed=ember&mode=${mode}`);
    const [level, up, down] = await tab.run(() =>
      [
        [[], 0],
        [['look-up'], 10],
        [['look-down'], 20],
      ].map((step) => game.step(...step) ?? { ...game.state().player, text: game.text() }),
    );
    assert.ok(level.pitch === 0 && up.pitch > 0 && down.pitch < 0 && up.text !== down.text, mode);

    const [terrain, grid] = await tab.run(() => [game.terrain(), game.grid()]);
    assert.deepEqual(
      terrain.map((row) => row.map((cell) => cell === null)),
      grid.map((row) => [...row].map((symbol) => symbol === '#')),
    );
    const { ground, floor, ceiling } = terrain[Math.floor(level.y)][Math.floor(level.x)];
    assert.deepEqual([ground, floor, ceiling === null || ceiling > floor], ['firm', level.z, true]);
  }
});
