// The parts of a run that the page shows: lessons, the shop, the daily run and the ending.

import assert from 'node:assert/strict';
import { chromiumTest } from './harness/browsers.js';
import { reachShop, stepUntil } from './harness/scenes.js';

chromiumTest('the first level teaches walking, and then turning', async (tab) => {
  await tab.play();
  assert.equal(await tab.shown('.lesson'), 'W A S DWalk');
  await tab.hold('KeyW', 3);
  assert.equal(await tab.shown('.lesson'), 'Q ETurn');
});

chromiumTest('between levels the clock stops for three relics, and a digit buys one', async (tab) => {
  await tab.play();
  await reachShop(tab);
  const before = await tab.state();
  await tab.keyboard.press(' ');
  await tab.refresh(5);
  assert.deepEqual(await tab.state(), { ...before, phase: 'paused' });

  // The offer outlasts the tab.
  await tab.open();
  await tab.click(/continue/);
  const wares = await tab.run(() =>
    [...game.shadowRoot.querySelectorAll('.wares button')].map(
      ({ disabled, textContent }) => !disabled && textContent,
    ),
  );
  const [, key, price] = wares.find(Boolean).match(/^(\d).*♦ (\d+)$/);
  await tab.keyboard.press(`Digit${key}`);
  const after = await tab.state();
  assert.deepEqual([wares.length, after.phase, after.score], [3, 'playing', before.score - price]);
  await tab.keyboard.press('Escape');
  assert.ok(wares.find(Boolean).includes(await tab.shown('.relics b')));
});

chromiumTest(
  "the daily run has the UTC day's seed, no Tab and one life, and keeps the day's best",
  async (tab) => {
    await tab.page.evaluateOnNewDocument(
      () => (Date.prototype.toISOString = () => '2030-02-03T23:59:59.000Z'),
    );
    await tab.takeOverDisplay();
    await tab.open('seed=daily-2030-02-03');
    assert.equal(await tab.shown('.primary'), 'Daily run');
    await tab.click(/daily/);
    assert.match(await tab.shown('[role=log]'), /one life/);
    await tab.keyboard.press('Escape');
    assert.doesNotMatch(await tab.shown('[role=dialog]'), /skip/i);
    await tab.keyboard.press('Escape');
    await tab.hold('Tab', 3);
    const { seed, level } = await tab.state();
    assert.deepEqual([seed, level], ['daily-2030-02-03', 1]);
    await tab.run(async () => {
      const { walk } = await import('/pilot.js');
      for (let state = game.state(); state.phase !== 'over'; state = game.state())
        game.step(walk(state, game.grid(), state.enemies), 5);
      game.resume();
    });
    assert.match(await tab.shown('[role=dialog]'), /You die.*Deaths1.*Best: depth 1/s);
    await tab.click(/title/);
    await tab.click(/saves/);
    assert.match(await tab.shown('[role=dialog]'), /No run is saved.*Daily run: 2030-02-03/s);
  },
);

chromiumTest(
  "the king's fall shows a summary with a link to the same dungeon, and the run goes on",
  async (tab) => {
    await tab.play('seed=ember&level=10&difficulty=easy');
    const grid = await tab.run(
      () => game.addEventListener('gameover', ({ detail }) => (window.ended = detail.phase)) ?? game.grid(),
    );
    const king = ({ enemies }) => enemies.filter(({ kind }) => kind === 'king');
    await stepUntil(tab, king, ({ enemies }) => enemies.length === 0);
    await tab.run(() => game.resume());
    await tab.until(() => display.refresh(5, 200) ?? game.state().phase === 'won');
    assert.equal(await tab.run(() => window.ended), 'won');
    assert.match(
      await tab.shown('[role=dialog]'),
      /King falls.*Depth10Time.*Kills.*Treasure.*Secrets.*Deaths.*Seedember.*sets no record/s,
    );
    const link = await tab.run(() => game.shadowRoot.querySelector('a').href);

    await tab.keyboard.press('Enter');
    await stepUntil(
      tab,
      ({ exit }) => [exit],
      ({ level }) => level === 11,
    );
    await tab.page.goto(link);
    assert.match(link, /difficulty=easy&level=10/);
    assert.deepEqual(await tab.run(() => game.ready.then(() => game.grid())), grid);
  },
);
