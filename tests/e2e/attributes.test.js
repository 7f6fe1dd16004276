import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';

/** Attaches a game for each set of attributes, and describes each as it starts. */
const startEach = (tab, attributeSets) =>
  tab.run(async (attributeSets) => {
    const started = [];
    for (const attributes of attributeSets) {
      const element = document.createElement('void-walker');
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      // Tall, so that a message above the picture leaves it its shape.
      element.style.cssText = 'width: 640px; height: 1600px';
      document.body.append(element);
      await element.ready;
      const problem = element.shadowRoot.querySelector('[role=alert]')?.textContent ?? '';
      started.push({ state: element.state(), grid: element.grid(), text: element.text(), problem });
      element.remove();
    }
    return started;
  }, attributeSets);

chromiumTest('with no attributes there is a title, Descent, level 1 and a random seed', async (tab) => {
  await tab.visit('');
  const games = await startEach(tab, [{}, {}, { seed: ' ' }]);
  for (const { state, problem } of games) {
    assert.deepEqual([state.phase, state.mode, state.level, problem], ['title', 'descent', 1, '']);
    assert.ok(state.seed);
  }
  assert.ok(new Set(games.map(({ state }) => state.seed)).size > 1);
});

browserTest("a seed's letter case, outer spaces and Unicode form are ignored", async (tab) => {
  await tab.visit('');
  const seeds = ['émber fall', '  ÉMBER Fall\t', 'e\u0301mber fall', 'émberfall'];
  const [plain, shouted, decomposed, other] = await startEach(
    tab,
    seeds.map((seed) => ({ seed })),
  );
  assert.deepEqual(shouted, plain);
  assert.deepEqual(decomposed, plain);
  assert.notDeepEqual(other.grid, plain.grid);
});

chromiumTest('a bad value is named in a message, and the default is used', async (tab) => {
  await tab.visit('');
  const bad = [
    ...['0', '-1', '2.5', '1e2', 'deep', '', '4294967297'].map((value) => ['level', value]),
    ...['neon', 'constructor', '<img src=x>'].map((value) => ['look', value]),
    ['mode', 'tetris'],
  ];
  const [normal, ...games] = await startEach(tab, [
    { seed: 'ember' },
    ...bad.map(([name, value]) => ({ seed: 'ember', [name]: value })),
  ]);
  games.forEach(({ problem, ...rest }, index) => {
    const [name, value] = bad[index];
    assert.ok(problem.includes(`${name}="${value}"`), `${name}=${value}: ${problem}`);
    assert.deepEqual({ ...rest, problem: '' }, normal);
  });
});

chromiumTest('starting at a level gives the dungeon that descending to it does', async (tab) => {
  await tab.embed('<void-walker seed="ember"></void-walker>');
  const descended = await tab.run(() => {
    game.step(['next-level']);
    game.step(['next-level']);
    return game.grid();
  });
  const [started] = await startEach(tab, [{ seed: 'ember', level: '3' }]);
  assert.equal(started.state.level, 3);
  assert.deepEqual(started.grid, descended);
});

chromiumTest('the page takes the attributes as query parameters, and nothing else', async (tab) => {
  await tab.open('seed=Ember+Fall&level=4&look=classic&mode=descent&autostart&hidden&onclick=x');
  const { seed, level, phase } = await tab.state();
  assert.deepEqual({ seed, level, phase }, { seed: 'ember fall', level: 4, phase: 'playing' });
  assert.match(await tab.run(() => game.text()), /^[█░·♦☠◊\s]{160}\n/);
  assert.deepEqual(await tab.run(() => [game.hidden, game.hasAttribute('onclick')]), [false, false]);
  assert.equal(await tab.shown('[role=alert]'), '');
});

browserTest('the message about bad query parameters can be dismissed, and play goes on', async (tab) => {
  await tab.play('level=x&look=y');
  assert.match(await tab.shown('[role=alert]'), /level="x".*look="y"/s);
  await tab.click(/dismiss/);
  assert.equal(await tab.shown('[role=alert]'), '');
  await tab.hold('Tab', 3);
  assert.equal((await tab.state()).level, 2);
});
