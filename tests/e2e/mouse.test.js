import assert from 'node:assert/strict';
import { browserTest } from './harness/browsers.js';
import { installLock, recordPresses } from './harness/devices.js';

async function play(tab) {
  await tab.page.evaluateOnNewDocument(installLock);
  await tab.play();
  await tab.run(recordPresses);
}

/** The turn, in radians, that these movements of a locked pointer make. */
const turnOf = (tab, movements) =>
  tab.run((movements) => {
    const { angle } = game.state().player;
    for (const movementX of movements)
      document.dispatchEvent(
        Object.defineProperty(new MouseEvent('mousemove'), 'movementX', { value: movementX }),
      );
    display.refresh(4);
    return Number(((game.state().player.angle - angle + 2 * Math.PI) % (2 * Math.PI)).toFixed(2));
  }, movements);

browserTest('a click locks the pointer, which then looks and attacks, and losing it pauses', async (tab) => {
  await play(tab);
  assert.equal(await turnOf(tab, [100]), 0);
  await tab.page.mouse.click(400, 200);
  assert.equal(await turnOf(tab, [60, 40]), 0.28);
  await tab.page.mouse.click(400, 200);
  await tab.page.mouse.click(400, 200, { button: 'right' });
  assert.deepEqual(await tab.run(() => window.pressed), ['interact', 'cast']);
  await tab.run(() => document.exitPointerLock());
  await tab.until(() => game.state().phase === 'paused');
});

browserTest('one huge movement is dropped, and a sustained fast turn is not', async (tab) => {
  await play(tab);
  await tab.page.mouse.click(400, 200);
  assert.equal(await turnOf(tab, [5, 900, 5]), 0.03);
  assert.equal(await turnOf(tab, [150, 400, 600, 350]), 4.2);
});

browserTest(
  'where the lock is denied, dragging and keys turn, a click attacks, and a later click asks again',
  async (tab) => {
    await play(tab);
    await tab.run(() => (window.lock.isDenied = true));
    const { mouse } = tab.page;
    const angle = async () => (await tab.refresh(3), (await tab.state()).player.angle);
    const before = await angle();
    await mouse.move(400, 200);
    await mouse.down();
    await mouse.move(450, 200, { steps: 2 });
    await mouse.up();
    const dragged = await angle();
    assert.equal((dragged - before).toFixed(2), '0.28');
    await mouse.click(400, 200);
    await tab.hold('KeyE', 2);
    assert.ok((await angle()) > dragged);
    assert.deepEqual(await tab.run(() => [window.pressed, window.lock.requests]), [
      ['interact', 'turn-right'],
      2,
    ]);

    await tab.run(() => (window.lock.isDenied = false));
    await mouse.click(400, 200);
    assert.equal(await turnOf(tab, [100]), 0.28);
  },
);

browserTest('Resume just after Esc prompts for a click, and asks for the lock again', async (tab) => {
  await play(tab);
  await tab.page.mouse.click(400, 200);
  await tab.run(() => {
    window.lock.isDenied = true;
    document.exitPointerLock();
  });
  await tab.until(() => game.state().phase === 'paused');
  await tab.run(() => (window.lock.requests = 0));
  await tab.click(/resume/);
  await tab.sees('.click-prompt', /Click for mouse look/);
  await tab.until(() => window.lock.requests === 2);
  await tab.run(() => (window.lock.isDenied = false));
  await tab.page.mouse.click(400, 200);
  assert.equal(await tab.shown('.click-prompt'), '');

  await tab.run(() => {
    game.pause();
    window.lock.isDenied = true;
  });
  await tab.until(() => !game.shadowRoot.pointerLockElement);
  await tab.run(() => {
    game.resume();
    window.lock.isDenied = false;
  });
  await tab.until(() => Boolean(game.shadowRoot.pointerLockElement));
  assert.equal(await tab.shown('.click-prompt'), '');
  assert.equal(await turnOf(tab, [100]), 0.28);
});
