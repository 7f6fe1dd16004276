// One slip costs nothing.

import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { reachShop, stepUntil } from './harness/scenes.js';
import { typeSeed } from './harness/title.js';

const focused = (tab) =>
  tab.run(() => game.shadowRoot.activeElement?.closest('label, button')?.textContent ?? '');

/** Holds an interrupting menu's wait at `ms`, or ends it. Returns where it stood. */
const setWait = (tab, ms) =>
  tab.run((ms) => {
    const [wait] = game.shadowRoot.querySelector('.interrupting').getAnimations();
    const before = wait.currentTime;
    wait.pause();
    if (ms === null) wait.finish();
    else wait.currentTime = ms;
    return before;
  }, ms);

async function press(tab, ...keys) {
  for (const key of keys) await tab.keyboard.press(key);
}

async function doubleClick(tab, pattern) {
  const { x, y } = await tab.find(pattern);
  await tab.page.mouse.click(x, y, { count: 2 });
}

browserTest('input that carries on from the fight buys no relic, however long it goes on', async (tab) => {
  await tab.play();
  await reachShop(tab);
  const { x, y } = await tab.find(/♦ \d+$/);
  const before = await tab.state();
  for (const input of [
    () => tab.page.mouse.click(x, y),
    ...['ArrowDown', ' ', 'KeyF'].map((key) => () => press(tab, key)),
  ]) {
    await setWait(tab, 700);
    await input();
    assert.deepEqual([await setWait(tab, 700), await focused(tab), await tab.state()], [0, '', before]);
  }
  await setWait(tab, null);
  await press(tab, 'ArrowDown', ' ');
  assert.deepEqual(await tab.state(), before);
  await tab.page.mouse.click(x, y);
  assert.ok((await tab.state()).score < before.score);
});

browserTest(
  'a typed seed outlasts the settings, and fight keys do not change what Again does',
  async (tab) => {
    await tab.takeOverDisplay();
    await tab.open('mode=hunt');
    await typeSeed(tab, 'mine');
    for (const control of [/done/, /settings/, /done/, /^play/]) await tab.click(control);
    const start = await tab.state();
    const beCaught = () => tab.run(() => [game.step([], 20_000), game.pause()]);
    await beCaught();
    await setWait(tab, 0);
    await press(tab, 'ArrowUp', ' ', 'Enter');
    assert.deepEqual([start.seed, await tab.state()], ['mine', start]);

    await beCaught();
    await setWait(tab, null);
    await press(tab, 'ArrowUp', ' ');
    assert.deepEqual([await focused(tab), await tab.shown('.primary .for-keys')], ['Title', '']);
    assert.match(await tab.shown('[role=dialog]'), /Killed bythe monster/);
  },
);

chromiumTest(
  'a skip can be taken back, a link continues its run, and a discard can be undone',
  async (tab) => {
    await tab.play();
    await tab.hold('KeyW', 2);
    await stepUntil(
      tab,
      ({ items }) => items,
      ({ score }) => score > 0,
    );
    await tab.run(() => game.resume());
    const before = await tab.state();
    await tab.hold('Tab', 3);
    assert.equal((await tab.state()).level, 2);
    await press(tab, 'Escape');
    await tab.click(/take back/);
    const after = await tab.state();
    assert.deepEqual({ ...after, tick: 0 }, { ...before, tick: 0 });

    await tab.hold('Tab', 3);
    await tab.open('seed=EMBER');
    assert.match(await tab.shown('.primary'), /Continue: ember, normal, depth 2/);
    await tab.click(/saves/);
    const both =
      /^ember, normal, depth 2, [^\n]*Sets no recordContinueDiscard\nember, normal, depth 1, [^\n]*\dContinueDiscard$/;
    assert.match(await tab.shown('.saves li'), both);
    await doubleClick(tab, /discard$/);
    assert.match(await tab.shown('.saves li'), /UndoDiscarded\n.*ContinueDiscard$/);
    await tab.click(/undo/);
    await tab.open('seed=other');
    assert.match(await tab.shown('.primary'), /^Play: seed other$/);
    await tab.click(/saves/);
    assert.match(await tab.shown('.saves li'), both);
  },
);

browserTest('passing through the settings changes none, and a reset can be undone', async (tab) => {
  const stored = () => tab.run(() => JSON.parse(localStorage.getItem('voidwalker:settings'))?.values);
  await tab.takeOverDisplay();
  await tab.open();
  await tab.click(/settings/);
  for (let steps = 0; !/Up and down/.test(await focused(tab)); steps++) {
    assert.ok(steps < 16);
    await press(tab, 'ArrowDown');
  }
  assert.equal(await stored(), undefined);
  await press(tab, 'ArrowRight', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowLeft');
  const chosen = { verticalLook: 'inverted', speed: 90 };
  assert.deepEqual(await stored(), chosen);

  await doubleClick(tab, /reset/);
  assert.deepEqual([await stored(), /speed100%/.test(await tab.shown('.slider'))], [undefined, true]);
  await tab.click(/undo/);
  assert.deepEqual([await stored(), /speed90%/.test(await tab.shown('.slider'))], [chosen, true]);

  for (const control of [/^keys/, /Dash, key 2/]) await tab.click(control);
  await press(tab, ' ');
  assert.equal(await focused(tab), 'Space');
  await press(tab, ' ');
  assert.equal(await focused(tab), '?');
});

chromiumTest(
  'a frame of many ticks still tells of the pedlar, and captions end with their level',
  async (tab) => {
    await tab.play();
    await stepUntil(
      tab,
      ({ exit }) => [exit],
      ({ exit, player }) => Math.hypot(exit.x - player.x, exit.y - player.y) < 1.2,
    );
    await tab.run(() => {
      game.resume();
      game.shadowRoot.querySelector('.captions').append('old sound');
    });
    await tab.keyboard.down('KeyW');
    await tab.until(() => display.refresh(1, 200) ?? game.state().level === 2);
    assert.match(await tab.shown('[role=log]'), /depth 2. A pedlar wanted \d+/);
    assert.doesNotMatch(await tab.shown('.captions'), /old sound/);
  },
);

browserTest(
  'the second half of a double click presses no button that the first put under it',
  async (tab) => {
    await tab.play();
    await tab.run(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('No', 'QuotaExceededError');
      };
      game.pause();
    });
    await tab.click(/save and quit/);
    await tab.run(() => {
      const quit = [...game.shadowRoot.querySelectorAll('button')].find((each) =>
        /without/.test(each.textContent),
      );
      quit.dispatchEvent(new MouseEvent('click', { detail: 2 }));
    });
    assert.equal(await tab.phase(), 'paused');
    await tab.click(/without saving/);
    assert.equal(await tab.phase(), 'title');
  },
);

browserTest(
  'a finger that scrolls the settings moves no slider, and one that slides does',
  async (tab, context) => {
    if (tab.browserName !== 'chromium') return context.skip("Firefox's driver cannot scroll by touch");
    await tab.page.setViewport({ width: 844, height: 300, hasTouch: true });
    await tab.takeOverDisplay();
    await tab.open();
    await tab.click(/settings/);
    async function swipe(across, down) {
      const { x, y } = await tab.find(/brightness/);
      const finger = await tab.page.touchscreen.touchStart(x + 100, y);
      for (const share of [0.25, 0.5, 0.75, 1]) await finger.move(x + 100 + across * share, y + down * share);
      await finger.end();
    }
    await tab.run(() => {
      const layer = game.shadowRoot.querySelector('.menu-layer');
      layer.addEventListener('scrollend', () => (window.restsAt = layer.scrollTop));
    });
    await swipe(4, -80);
    // The list coasts on after the finger lifts.
    await tab.until(() => window.restsAt > 0);
    assert.match(await tab.shown('.slider'), /Brightness100%/);
    await swipe(-60, 0);
    await tab.sees('.menu', /Brightness(?!100%)\d+%/);
  },
);
