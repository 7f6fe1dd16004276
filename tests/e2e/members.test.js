// The element's methods, events and part.

import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';

const GAME = '<void-walker seed="ember"></void-walker>';
const keys = (object) => Object.keys(object).sort().join(' ');

chromiumTest('state(), grid() and text() have the promised shapes, and agree', async (tab) => {
  await tab.embed(GAME);
  const { state, grid, text, shown } = await tab.run(async () => {
    const { shownCells, textOf } = await import('/layers.js');
    game.step(['map']);
    const shown = textOf(shownCells(game.shadowRoot.querySelector('[part=screen]')));
    return { state: game.state(), grid: game.grid(), text: game.text(), shown };
  });
  assert.equal(
    keys(state),
    'devices enemies exit exits friends ghost items level marks missiles mode phase player prompt region score seed sign signals speech task tick',
  );
  assert.equal(keys(state.player), 'angle canDash embers hp keys maxHp pitch relics spells x y z');
  assert.equal(keys(state.exit), 'x y');
  assert.equal(keys(state.enemies[0]), 'elite hp hunting id kind maxHp name pose x y z');
  assert.equal(keys(state.items[0]), 'kind x y');

  assert.equal(grid.length, 24);
  for (const row of grid) assert.match(row, /^#[#.+]{30}#$/);
  for (const { x, y } of [state.player, state.exit, ...state.enemies, ...state.items]) {
    assert.equal(grid[Math.floor(y)][Math.floor(x)], '.');
  }

  assert.deepEqual(
    text.split('\n').map((line) => [...line].length),
    Array(50).fill(160),
  );
  assert.equal(shown, text);
});

chromiumTest('step() pauses with no menu, plays the ticks asked for, and repeats exactly', async (tab) => {
  await tab.embed(GAME + GAME);
  const [before, whole, pieces] = await tab.run(async () => {
    const other = game.nextElementSibling;
    await other.ready;
    const before = game.state();
    game.step(['forward', 'turn-right'], 30);
    for (let tick = 0; tick < 30; tick++) other.step(['forward', 'turn-right']);
    return [before, ...[game, other].map((each) => ({ ...each.state(), text: each.text() }))];
  });
  assert.deepEqual([whole.phase, whole.tick], ['paused', 30]);
  assert.notEqual(whole.player.x, before.player.x);
  assert.notEqual(whole.player.angle, before.player.angle);
  assert.deepEqual(pieces, whole);
  assert.equal(await tab.shown('.menu'), '');
});

chromiumTest('step() fires map and next-level once a call', async (tab) => {
  await tab.embed(GAME);
  await tab.run(() => game.step(['map', 'next-level'], 10));
  assert.equal((await tab.state()).level, 2);
  assert.match(await tab.run(() => game.text()), /@[→↘↓↙←↖↑↗]/);
});

chromiumTest('step() refuses bad arguments, and leaves the game as it was', async (tab) => {
  await tab.play();
  const before = await tab.state();
  const errors = await tab.run(() =>
    [[['forward', 'jump']], [[null]], ['forward'], [[], -1], [[], 1.5], [[], Infinity]].map((args) => {
      try {
        return game.step(...args);
      } catch (error) {
        return `${error.name}: ${error.message}`;
      }
    }),
  );
  assert.match(errors[0], /jump.*forward/);
  for (const error of errors) assert.match(error, /^(Range|Type)Error/);
  assert.deepEqual(await tab.state(), before);
});

chromiumTest('pause() and resume() stop and restart the clock, however often called', async (tab) => {
  await tab.play();
  const before = await tab.state();
  await tab.run(() => [game.pause(), game.pause(), display.refresh(10)]);
  assert.deepEqual(await tab.state(), { ...before, phase: 'paused' });
  await tab.run(() => [game.resume(), game.resume(), display.refresh(11, 17)]);
  const { phase, tick } = await tab.state();
  assert.deepEqual({ phase, tick }, { phase: 'playing', tick: before.tick + 10 });
});

chromiumTest('levelchange bubbles, once a level, with state() as its detail', async (tab) => {
  await tab.play();
  await tab.run(() => {
    window.heard = [];
    document.addEventListener('levelchange', ({ detail }) => window.heard.push([detail, game.state()]));
  });
  await tab.hold('Tab', 5);
  await tab.run(() => game.step(['next-level'], 5));
  const heard = await tab.run(() => window.heard);
  assert.deepEqual(
    heard.map(([detail]) => detail.level),
    [2, 3],
  );
  for (const [detail, state] of heard) assert.deepEqual(detail, state);
});

chromiumTest('a levelchange listener may call back into the element', async (tab) => {
  await tab.play();
  await tab.run(() => game.addEventListener('levelchange', () => game.pause(), { once: true }));
  await tab.hold('Tab', 5);
  assert.deepEqual(await tab.run(() => [game.state().phase, display.waiting]), ['paused', 0]);

  await tab.embed(GAME + GAME);
  const [meddledWith, leftAlone] = await tab.run(async () => {
    await game.nextElementSibling.ready;
    game.addEventListener('levelchange', () => [game.grid(), game.text(), game.pause(), game.step([], 0)]);
    return [game, game.nextElementSibling].map((each) => {
      each.step(['next-level', 'turn-left'], 20);
      return each.state();
    });
  });
  assert.deepEqual(meddledWith, leftAlone);
});

browserTest('a page can style ::part(screen)', async (tab) => {
  await tab.embed(`<style>void-walker::part(screen) { filter: sepia(1) }</style>${GAME}`);
  const filter = await tab.run(() => getComputedStyle(game.shadowRoot.querySelector('[part=screen]')).filter);
  assert.equal(filter, 'sepia(1)');
});
