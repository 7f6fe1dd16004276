import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';

/** Counts every change to the game's DOM from now on, in `window.writes`. */
function countWrites(tab) {
  return tab.run(() => {
    window.writes = 0;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    const observer = new MutationObserver((records) => (window.writes += records.length));
    for (const target of [game, game.shadowRoot]) observer.observe(target, everything);
  });
}

const writes = (tab) => tab.run(() => window.writes);

/** Waits for the browser's own display to refresh. */
const realFrames = (tab, count) =>
  tab.run(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

chromiumTest('a second is 60 ticks at 30, 60 and 144 Hz', async (tab) => {
  await tab.play();
  for (const hertz of [30, 60, 144]) {
    const before = await tab.state();
    await tab.refresh(hertz, 1000 / hertz);
    const ticks = (await tab.state()).tick - before.tick;
    // The last tick may fall just to either side of the last frame.
    assert.ok(Math.abs(ticks - 60) <= 1, `${ticks} ticks at ${hertz} Hz`);
  }
});

chromiumTest('a minute between two frames is no jump', async (tab) => {
  await tab.play();
  const before = await tab.state();
  await tab.refresh(1, 60_000);
  assert.equal((await tab.state()).tick, before.tick + 1);
});

browserTest('a minute in a background tab is no jump', async (tab) => {
  await tab.play();
  const before = await tab.state();
  await tab.whileHidden(() => tab.refresh(1, 60_000));
  await tab.click(/resume/);
  await tab.refresh(1, 60_000);
  assert.deepEqual(await tab.state(), before);
});

chromiumTest('a paused game writes nothing to the DOM', async (tab) => {
  await tab.open('autostart');
  await tab.keyboard.down('KeyE');
  await countWrites(tab);
  await tab.until(() => window.writes > 0);

  await tab.keyboard.press('Escape');
  await realFrames(tab, 2);
  const before = await writes(tab);
  await realFrames(tab, 20);
  assert.equal(await writes(tab), before);
});

browserTest('a hidden tab writes nothing to the DOM, even on the title', async (tab) => {
  await tab.open();
  await countWrites(tab);
  await tab.until(() => window.writes > 0);
  await tab.whileHidden(async () => {
    const before = await writes(tab);
    // A hidden tab has no frames to count, and nothing to wait for.
    await tab.run(() => new Promise((resolve) => setTimeout(resolve, 300)));
    assert.equal(await writes(tab), before);
  });
});

browserTest('a game that is out of sight asks for no frames until it is back', async (tab) => {
  await tab.takeOverDisplay();
  await tab.embed('<void-walker autostart></void-walker><div style="height: 400vh"></div>');
  await tab.run(() => game.resume());
  const waysOut = [
    [() => (game.hidden = true), () => (game.hidden = false)],
    [() => scrollTo(0, document.body.scrollHeight), () => scrollTo(0, 0)],
  ];
  for (const [leave, comeBack] of waysOut) {
    await tab.run(leave);
    await tab.until(() => display.waiting === 0);
    const before = await tab.state();
    await tab.run(comeBack);
    await tab.until(() => display.waiting === 1);
    await tab.refresh(1, 200);
    assert.deepEqual(await tab.state(), before);
  }
});
