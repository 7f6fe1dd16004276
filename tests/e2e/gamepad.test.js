import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { installPad } from './harness/devices.js';

const [A, B, START, DOWN, RIGHT] = [0, 1, 9, 13, 15];

async function plugIn(tab, query) {
  await tab.page.evaluateOnNewDocument(installPad);
  await tab.takeOverDisplay();
  await tab.open(query);
  await tab.run(() => window.pad.plug(true));
}

const tap = (tab, button) => tab.run((button) => window.pad.tap(button), button);

async function moveTo(tab, pattern) {
  const label = () => game.shadowRoot.activeElement?.closest('label, button').textContent ?? '';
  for (let steps = 0; !pattern.test(await tab.run(label)); steps++) {
    assert.ok(steps < 20, `${pattern} is out of reach`);
    await tap(tab, DOWN);
  }
}

chromiumTest('level 1 is finished by gamepad alone', async (tab) => {
  await plugIn(tab, 'seed=ember');
  await tap(tab, A);
  await tab.run(async () => {
    const { bearing, wayTo } = await import('/pilot.js');
    window.pad.buttons[7].pressed = true;
    for (let state = game.state(); state.level === 1 && state.tick < 20_000; state = game.state()) {
      const turn = bearing(state.player, wayTo(game.grid(), state.player, [state.exit])[0] ?? state.exit);
      window.pad.axes = [Math.sin(turn), -Math.cos(turn), Math.max(-1, Math.min(1, 2 * turn)), 0];
      display.refresh(1, 50);
    }
  });
  assert.equal((await tab.state()).level, 2);
});

chromiumTest('a stick at rest does nothing, and unplugging pauses and lets go', async (tab) => {
  await plugIn(tab, 'seed=ember&autostart');
  const lean = (axes) =>
    tab.run(
      (axes) => Object.assign(window.pad, { axes }) && (display.refresh(10) ?? game.state().player),
      axes,
    );
  const before = await lean([0, 0, 0, 0]);
  assert.deepEqual(await lean([0.1, -0.15, 0.18, 0]), before);
  assert.notEqual((await lean([0, 0, 1, 0])).angle, before.angle);
  await lean([1, 0, 0, 0]);
  await tab.run(() => window.pad.plug(false));
  assert.deepEqual(await tab.run(() => [game.state().phase, display.waiting]), ['paused', 0]);

  await tab.run(() => Object.assign(window.pad, { axes: [0, 0, 0, 0] }).plug(true));
  await tap(tab, START);
  await tab.refresh(30);
  assert.deepEqual([await tab.phase(), await lean([0, 0, 0, 0])], ['playing', await lean([0, 0, 0, 0])]);
});

chromiumTest(
  'a pad of another mapping, with triggers at rest at -1, turns only by its stick',
  async (tab) => {
    await plugIn(tab, 'seed=ember&autostart');
    const angleAfter = (axes) =>
      tab.run(
        (axes) =>
          Object.assign(window.pad, { axes, mapping: '' }) &&
          (display.refresh(10) ?? game.state().player.angle),
        axes,
      );
    const { angle } = (await tab.state()).player;
    assert.equal(await angleAfter([0, 0, -1, 0, 0, -1]), angle);
    assert.notEqual(await angleAfter([0, 0, -1, 1, 0, -1]), angle);
  },
);

browserTest('a gamepad works the menus, their sliders and their lists', async (tab) => {
  await plugIn(tab, 'seed=ember');
  await moveTo(tab, /Settings/);
  await tap(tab, A);
  await moveTo(tab, /Volume/);
  await tap(tab, RIGHT);
  assert.match(await tab.shown('.slider'), /Volume75%/);
  await moveTo(tab, /Look/);
  await tap(tab, RIGHT);
  assert.match(await tab.run(() => game.text()), /^[█░·]{160}\n/);
  await tap(tab, B);
  await moveTo(tab, /^Controls/);
  await tap(tab, A);
  assert.match(await tab.shown('.for-pad'), /Left stickMove.*BDash.*StartPause/);
  await tap(tab, B);
  await moveTo(tab, /^Modes/);
  await tap(tab, A);
  await moveTo(tab, /^Hunt/);
  await tap(tab, A);
  await tap(tab, A);
  const { mode, phase } = await tab.state();
  assert.deepEqual([mode, phase], ['hunt', 'playing']);
});

chromiumTest('buttons that are still being tapped from the chase do not close the summary', async (tab) => {
  await plugIn(tab, 'mode=hunt&seed=ember&autostart');
  await tab.run(() => {
    game.step([], 20_000);
    game.pause();
    game.shadowRoot.querySelector('.interrupting').getAnimations()[0].pause();
  });
  for (const button of [A, A, DOWN, A, B]) await tap(tab, button);
  assert.equal(await tab.phase(), 'over');
  await tab.find(/again/);
  for (const button of [A, A]) await tap(tab, button);
  assert.equal(await tab.phase(), 'playing');
});
