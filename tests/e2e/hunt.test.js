import assert from 'node:assert/strict';
import { chromiumTest } from './harness/browsers.js';
import { playUntilDone } from './harness/player.js';
import { switchMode } from './harness/title.js';

chromiumTest('a hunt goes from the title to the end screen, and one key starts another', async (tab) => {
  await tab.takeOverDisplay();
  await tab.open('seed=ember');
  await tab.run(() =>
    game.addEventListener('gameover', ({ detail }) => (window.ended = [...(window.ended ?? []), detail])),
  );
  await switchMode(tab, 'Hunt');
  assert.match(await tab.shown('.pitch'), /gold/);
  await tab.click(/^play/);
  const start = await tab.state();
  assert.deepEqual(
    [start.mode, start.phase, start.exit, start.enemies.map(({ kind }) => kind)],
    ['hunt', 'playing', null, ['monster']],
  );
  assert.deepEqual(await tab.run(() => [game.grid().length, /@[→↓←↑]/.test(game.text())]), [15, true]);

  await tab.hold('Tab', 3);
  assert.deepEqual((await tab.state()).items, start.items);
  await playUntilDone(
    tab,
    ({ pilot, state, grid }) => state.score === 0 && [...pilot.walk(state, grid, state.items), 'interact'],
  );
  await tab.until(
    () =>
      display.refresh(3, 200) ??
      /[↑↗→↘↓↙←↖] footsteps/.test(game.shadowRoot.querySelector('.captions').textContent),
  );
  await tab.keyboard.down(' ');
  await tab.until(() => display.refresh(10, 200) ?? game.state().phase === 'over');
  await tab.keyboard.up(' ');
  await tab.keyboard.press(' ');

  const end = await tab.state();
  assert.deepEqual(await tab.run(() => window.ended), [end]);
  assert.match(
    await tab.shown('[role=dialog]'),
    new RegExp(`Caught.*Gold${end.score}.*Survived0:\\d\\d.*ember.*new record.*Best: ${end.score} gold`, 's'),
  );
  await tab.keyboard.press('Enter');
  assert.deepEqual(await tab.state(), start);
  await tab.open('mode=hunt');
  assert.match(await tab.shown('.menu'), new RegExp(`Best: ${end.score} gold`));
});

chromiumTest('each maze can be chosen, and the link names it', async (tab) => {
  await tab.takeOverDisplay();
  await tab.open('mode=hunt&seed=ember');
  await tab.click(/^modes/);
  const grids = await tab.run(() => {
    const list = game.shadowRoot.querySelector('select');
    return [...list.options].map(({ value }) => {
      Object.assign(list, { value }).dispatchEvent(new Event('change'));
      return game.grid();
    });
  });
  assert.deepEqual(
    grids.map(({ length }) => length),
    [15, 21, 31, 17, 17, 17],
  );
  assert.equal(new Set(grids.map(String)).size, 6);
  await tab.run(() => [game.resume(), game.pause()]);
  await tab.page.goto(await tab.run(() => game.shadowRoot.querySelector('a').href));
  assert.deepEqual(await tab.run(() => game.ready.then(() => game.grid())), grids.at(-1));
});
