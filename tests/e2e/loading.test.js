// Every wait is shown, and ends.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { MAP, xpm } from './harness/scenes.js';

const NEVER = { body: new Promise(() => {}), type: 'text/plain' };

/** Runs in the page. `timeOut()` then ends each long timer, so that no test waits for one. */
function takeOverLongTimers() {
  const [timers, { setTimeout, clearTimeout }] = [new Map(), window];
  window.setTimeout = (action, ms) => {
    const id = setTimeout(action, ms);
    if (ms > 10_000) timers.set(id, action);
    return id;
  };
  window.clearTimeout = (id) => [timers.delete(id), clearTimeout(id)];
  window.timeOut = () => timers.forEach((action) => action());
}

browserTest('a map or a texture that never comes is shown as a wait, which ends', async (tab) => {
  await tab.takeOverDisplay();
  await tab.page.evaluateOnNewDocument(takeOverLongTimers);
  tab.site.add('/silent.cub', NEVER);
  tab.site.add('/p/a.cub', { body: MAP, type: 'text/plain' });
  tab.site.add('/p/art/north.xpm', NEVER);
  const waitFor = async (map, shown) => {
    await tab.visit(`<void-walker map="${map}" autostart></void-walker>`);
    await tab.sees('.loading', shown);
    assert.equal(await tab.shown('.hud'), '');
  };

  await waitFor('/silent.cub', /Opening \/silent\.cub/);
  await tab.run(() => [window.timeOut(), game.ready][1]);
  assert.match(await tab.shown('[role=alertdialog]'), /sent nothing for 15 seconds/);
  await tab.click(/try again/);
  await tab.click(/stop waiting/);
  await tab.sees('[role=alertdialog]', /the wait was stopped/);
  assert.equal(await tab.shown('.loading'), '');

  await waitFor('/p/a.cub', /a\.cub.*north\.xpm/);
  await tab.run(() => [window.timeOut(), game.ready][1]);
  assert.match(await tab.shown('[role=alert]'), /north\.xpm cannot be shown.*sent nothing/);
  assert.equal(await tab.phase(), 'playing');
  assert.ok(!tab.site.requests.includes('/art/north.xpm'));

  await waitFor('/p/a.cub', /north\.xpm/);
  const closed = [...tab.site.unfinished].map((response) => once(response, 'close'));
  assert.ok(closed.length > 0);
  const outcome = await tab.run(() => [game.ready.catch(({ name }) => name), game.remove()][0]);
  assert.equal(outcome, 'AbortError');
  await Promise.all(closed);
});

chromiumTest("a wait for the game's own files ends too", async (tab) => {
  tab.expectErrors(/sent nothing/);
  await tab.page.evaluateOnNewDocument(takeOverLongTimers);
  tab.site.add('/core/voidwalker_bg.wasm', NEVER);
  await tab.visit('<void-walker></void-walker>');
  await tab.until(() => window.timeOut() ?? /sent nothing/.test(game.shadowRoot.textContent));
});

chromiumTest('a redirected map finds its textures where it is, and where it was', async (tab) => {
  tab.expectErrors(/404/);
  tab.site.add('/old/a.cub', { status: 302, headers: { Location: '/new/maps/b.cub' } });
  tab.site.add('/new/maps/b.cub', { body: MAP.replace('north', 'left'), type: 'text/plain' });
  tab.site.add('/new/art/north.xpm', { body: xpm('red'), type: 'text/plain' });
  tab.site.add('/old/art/left.xpm', { body: xpm('red'), type: 'text/plain' });
  await tab.play('map=old/a.cub');
  assert.deepEqual([await tab.phase(), await tab.shown('[role=alert]')], ['playing', '']);
});

chromiumTest('a large drop counts its files, and can be stopped', async (tab) => {
  await tab.play();
  const before = await tab.state();
  await tab.run(() => {
    const batches = [
      Array.from({ length: 2000 }, (_, index) => ({ isFile: true, fullPath: `/${index}.cub` })),
    ];
    const readEntries = (give) => batches.length > 0 && give(batches.pop());
    const folder = { isDirectory: true, createReader: () => ({ readEntries }) };
    const items = [{ kind: 'file', webkitGetAsEntry: () => folder, getAsFile: () => null }];
    game.dispatchEvent(Object.assign(new Event('drop'), { dataTransfer: { types: ['Files'], items } }));
  });
  await tab.sees('.loading', /2000 files so far/);
  await tab.click(/stop waiting/);
  await tab.sees('.loading', /^$/);
  assert.deepEqual([await tab.state(), await tab.shown('.menu, [role=alert]')], [before, '']);
});

chromiumTest('step stops when the game is over', async (tab) => {
  await tab.play('mode=hunt&seed=ember');
  const states = await tab.run(() =>
    [1, 2].map(() => game.step([], Number.MAX_SAFE_INTEGER) ?? game.state()),
  );
  assert.equal(states[0].phase, 'over');
  assert.deepEqual(states[1], states[0]);
});
