import assert from 'node:assert/strict';
import { browserTest } from './harness/browsers.js';
import { assertThumbsHaveRoom, tap } from './harness/phone.js';

const RADIANS_PER_PIXEL = 0.008;

async function startByTouch(tab, width, height) {
  await tab.page.setViewport({ width, height, ...(tab.browserName === 'chromium' && { hasTouch: true }) });
  await tab.takeOverDisplay();
  await tab.open('seed=ember');
  await tap(tab, /^play|^new run/);
  await tab.until(() => display.refresh() ?? game.state().phase === 'playing');
}

/** Runs in the page. Plays on until the way turns, and returns by how much. */
async function walkOn() {
  const { bearing, wayTo } = await import('/pilot.js');
  for (;;) {
    display.refresh(2, 34);
    const { level, player, exit } = game.state();
    if (level > 1) return null;
    const turn = bearing(player, wayTo(game.grid(), player, [exit])[0] ?? exit);
    if (Math.abs(turn) > 0.3) return turn;
  }
}

browserTest(
  'level 1 is finished by touch alone, with three fingers down as the text is replaced',
  async (tab) => {
    await startByTouch(tab, 844, 390);
    const { touchscreen } = tab.page;
    const stick = await touchscreen.touchStart(100, 300);
    await stick.move(100, 240);
    const attack = await tab.find(/^attack$/);
    await touchscreen.touchStart(attack.x, attack.y);
    for (let turn = await tab.run(walkOn); turn !== null; turn = await tab.run(walkOn)) {
      const pixels = Math.max(-220, Math.min(220, Math.round(turn / RADIANS_PER_PIXEL)));
      const thumb = await touchscreen.touchStart(560, 150);
      await tab.refresh(1, 0);
      await thumb.move(560 + pixels, 150);
      await thumb.end();
      assert.ok((await tab.state()).tick < 20_000);
    }
    assert.equal((await tab.state()).level, 2);
  },
);

browserTest(
  'touch controls show only on touch, are large and apart, and fit a phone either way up',
  async (tab) => {
    await tab.play();
    assert.equal(await tab.shown('.touch button'), '');
    for (const [width, height] of [
      [844, 390],
      [390, 844],
      [667, 320],
      [844, 300],
      [360, 560],
    ]) {
      await startByTouch(tab, width, height);
      await assertThumbsHaveRoom(tab.page);
      assert.doesNotMatch(await tab.shown('.messages'), /Esc/);
      assert.equal(await tab.shown('.lesson kbd'), 'Left thumb');
      await tap(tab, /^map$/);
      await tab.until(() => display.refresh() ?? /@[→↓←↑]/.test(game.text()));
      await tap(tab, /^menu$/);
      await tab.sees('[role=dialog]', /Paused/);
      await tap(tab, /skip/);
      await tab.until(() => game.state().level === 2);
    }
  },
);
