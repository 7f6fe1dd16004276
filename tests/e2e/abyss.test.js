// Abyss on the page: the ways in, the HUD, the skip and the end.

import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { dieInAbyss, pretend } from './harness/scenes.js';

const QUERY = 'mode=abyss&seed=ember';
/** For tests that count on which place comes where. */
const FIXED_ROUTE = `${QUERY}&rules=1`;
const modeOf = async (tab, query) => (await tab.open(query).then(() => tab.state())).mode;

chromiumTest('Abyss is first, and the bare page has it; released links and elements do not', async (tab) => {
  await tab.takeOverDisplay();
  for (const query of ['', 'utm_source=chat']) assert.equal(await modeOf(tab, query), 'abyss');
  await tab.click(/^modes/);
  assert.equal(await tab.shown('.tabs button'), 'Abyss\nArena\nDescent\nHunt\nMap\nMake');
  for (const query of ['seed=x', 'level=2', 'difficulty=hard', 'autostart', 'look=classic'])
    assert.equal(await modeOf(tab, query), 'descent', query);
  await tab.embed('<void-walker></void-walker>');
  const { mode, player } = await tab.state();
  assert.deepEqual([mode, 'weapon' in player], ['descent', false]);
});

browserTest('it takes its attributes, and tells of its weapon and its ground', async (tab) => {
  await tab.play(`${QUERY}&level=9&difficulty=hard`);
  const { mode, seed, level, phase, player } = await tab.state();
  assert.deepEqual([mode, seed, level, phase, player.weapon], ['abyss', 'ember', 9, 'playing', 'sword']);
  const [grid, terrain] = await tab.run(() => [game.grid(), game.terrain()]);
  assert.match(grid.join(''), /^[#.+]+$/);
  assert.equal(grid[Math.floor(player.y)][Math.floor(player.x)], '.');
  terrain.forEach((row, y) =>
    row.forEach((cell, x) => assert.ok(grid[y][x] === '#' || (cell && cell.ground !== 'void'), `${x}, ${y}`)),
  );

  await tab.open(`${QUERY}&level=11`);
  assert.match(await tab.shown('[role=alert]'), /level="11" is not a whole number from 1 to 10/);
});

chromiumTest(
  'a link carries the rules number, and one from another says that the run may differ',
  async (tab) => {
    await tab.play(`${QUERY}&difficulty=easy`);
    const grid = await tab.run(() => game.grid());
    await tab.keyboard.press('Escape');
    const { hash } = new URL(await tab.run(() => game.shadowRoot.querySelector('a').href));
    assert.match(hash, /^#seed=ember&mode=abyss&difficulty=easy&rules=\d+&v=2$/);
    await tab.open(hash);
    assert.deepEqual([await tab.run(() => game.grid()), await tab.shown('[role=alert]')], [grid, '']);
    await tab.open(`${QUERY}&rules=0`);
    assert.match(await tab.shown('[role=alert]'), /rules 0.*may differ/);
  },
);

chromiumTest('Continue offers the latest save, whatever its mode, and a link its own', async (tab) => {
  const states = {};
  for (const mode of ['descent', 'abyss']) {
    await tab.play(`mode=${mode}&seed=ember`);
    await tab.hold('KeyW', 10);
    states[mode] = await tab.state();
    for (const tabName of ['abyss', 'descent']) {
      await tab.open(`mode=${tabName}`);
      await tab.keyboard.press('Enter');
      assert.deepEqual(await tab.state(), states[mode]);
    }
  }
  await tab.open('seed=ember');
  await tab.keyboard.press('Enter');
  assert.deepEqual(await tab.state(), states.descent);
});

chromiumTest('each place is proclaimed, and the HUD gives the task, the arms and a lesson', async (tab) => {
  await tab.play(FIXED_ROUTE);
  assert.match(await tab.shown('.banner'), /Depth 1.*Cellars/);
  assert.match(await tab.shown('.task'), /Find|Light/);
  assert.match(await tab.shown('.status'), /sword.*Ember.*3/is);
  assert.match(await tab.shown('.lesson'), /Walk/);
  await pretend(tab, { abyss: { lesson: 'guard' } });
  await tab.run(() => game.step(['back'], 70) ?? game.resume());
  assert.match(await tab.shown('.lesson'), /^VGuard/, 'it stays long enough to be read');
  await tab.run(() => game.step([], 120));
  assert.doesNotMatch(await tab.shown('.lesson'), /Guard/);
  for (const place of [/Depth 2.*Cellars/, /Camp/, /Depth 3.*Ruins/]) {
    await tab.run(() => game.step(['next-level']));
    assert.match(await tab.shown('.banner'), place);
  }
});

chromiumTest('a death on Easy is told at once, beside the name of the camp', async (tab) => {
  await tab.play(`${QUERY}&difficulty=easy`);
  await pretend(tab, { abyss: { inCamp: true } }, { type: 'respawned', lost: 0 });
  assert.match(await tab.shown('.banner'), /Camp/);
  assert.match(await tab.shown('[role=log]'), /You die, and wake where you last rested\.$/);
});

chromiumTest('the prompt to attack goes with the first kill, and the bar with its boss', async (tab) => {
  await tab.play(`${QUERY}&level=10`);
  const shown = async (kills, hp) => {
    const abyss = { tally: { kills }, boss: { title: 'The Hollow King', hp, maxHp: 90 } };
    await pretend(tab, { prompt: { verb: 'attack' }, abyss });
    return (await tab.shown('.prompt, .boss, .task')).match(/Slay|Attack|[█▌]/g)?.slice(0, 3);
  };
  assert.deepEqual(await shown(0, 1), ['▌', 'Attack', 'Slay']);
  assert.deepEqual(await shown(1, 1), ['▌', 'Slay']);
  assert.equal(await shown(1, 0), undefined);
});

chromiumTest("a stall's ware is named, explained and priced to someone who cannot pay", async (tab) => {
  await tab.play(`${FIXED_ROUTE}&level=2`);
  await tab.run(async () => {
    const { distance, steer, walk, wayTo } = await import('/pilot.js');
    game.step(['next-level']);
    const [grid, terrain] = [game.grid(), game.terrain()];
    const isPriced = () => /treasure/.test(game.shadowRoot.querySelector('.offer').textContent);
    // Whatever stands free in the camp, with floor to its west.
    const stands = grid.flatMap((row, y) =>
      [...row.matchAll(/(?<=\.)#(?=\.)/g)].map(({ index }) => ({ x: index + 0.5, y: y + 0.5 })),
    );
    for (const stand of stands) {
      const before = { ...stand, x: stand.x - 1 };
      for (let moves = 0; moves < 60 && !isPriced(); moves++) {
        const state = game.state();
        const isThere = wayTo(grid, state.player, [before], terrain).length === 0;
        const actions = isThere ? steer(state.player, stand) : walk(state, grid, [before], terrain);
        if (isThere && distance(state.player, stand) < 1.5 && String(actions) === 'forward') break;
        game.step(actions, actions.length > 1 || actions[0] !== 'forward' ? 4 : 10);
      }
    }
    game.step(['interact'], 2);
  });
  const [name, effect, price] = (await tab.shown('.offer > *')).split('\n');
  assert.ok(name && effect.endsWith('.'), effect);
  assert.match(price, /^\d+ treasure \(too dear\)$/);
  assert.deepEqual([await tab.shown('.prompt'), (await tab.state()).score], ['', 0]);
});

browserTest(
  'Tab asks before it skips, fight keys do not answer, and the run is then unranked',
  async (tab) => {
    await tab.play(`${QUERY}&difficulty=hard`);
    for (const key of ['Tab', ' ', 'KeyF', 'ArrowUp', ' ']) await tab.keyboard.press(key);
    assert.match(await tab.shown('[role=dialog]'), /Skip this level.*no record/);
    await tab.keyboard.press('Escape');
    assert.deepEqual(await tab.run(() => [game.state().phase, game.state().level]), ['playing', 1]);
    for (const key of ['Tab', 'Enter']) await tab.keyboard.press(key);
    assert.deepEqual(await tab.run(() => [game.state().phase, game.state().level]), ['playing', 2]);
    await dieInAbyss(tab);
    assert.match(await tab.shown('.ending'), /sets no record/);
    assert.equal(await tab.shown('.grade'), '');
  },
);

chromiumTest(
  'the end names the killer, grades the run, shows the build, and Enter starts again',
  async (tab) => {
    await tab.play(`${QUERY}&difficulty=hard`);
    await dieInAbyss(tab);
    assert.match(await tab.shown('.ending'), /^Killed by the \w+.*GradeE.*sword/is);
    // As if no time had passed, however slow the machine.
    await tab.run(() => {
      const [wait] = game.shadowRoot.querySelector('.interrupting').getAnimations();
      wait.pause();
      wait.currentTime = 0;
    });
    for (const key of [' ', 'KeyF', 'KeyV', 'KeyX', 'ArrowDown', ' ']) await tab.keyboard.press(key);
    assert.equal(await tab.phase(), 'over');
    await tab.keyboard.press('Enter');
    const { mode, phase, tick, player } = await tab.state();
    assert.deepEqual([mode, phase, tick, player.hp], ['abyss', 'playing', 0, 10]);
  },
);

chromiumTest("the King's line is shown, and a victory has an ending with no way deeper", async (tab) => {
  await tab.play(`${QUERY}&level=10`);
  await pretend(tab, {}, { type: 'spoke', speaker: 'The Hollow King', line: 'Kneel.' });
  assert.equal(await tab.shown('.speech'), 'The Hollow KingKneel.');
  await pretend(tab, { phase: 'won', waiting: true });
  assert.match(await tab.shown('.ending'), /King is no more.*morning/);
  assert.doesNotMatch(await tab.shown('.ending button'), /deeper/);
  await tab.run(() => game.resume());
  assert.match(await tab.shown('.primary'), /^Again/);
});

chromiumTest("the title does not scroll at a phone's width, in a page or embedded", async (tab) => {
  await tab.play();
  await tab.hold('KeyW', 3);
  await tab.page.setViewport({ width: 374, height: 667 });
  const overflow = () =>
    tab.run(() => {
      const layer = game.shadowRoot.querySelector('.menu-layer');
      return [layer.scrollWidth - layer.clientWidth, layer.scrollHeight - layer.clientHeight];
    });
  for (const mode of ['abyss', 'descent', 'hunt']) {
    await tab.embed(`<void-walker mode="${mode}" style="width: 374px"></void-walker>`);
    assert.deepEqual(await overflow(), [0, 0], mode);
  }
  await tab.page.setViewport({ width: 374, height: 667, hasTouch: true });
  await tab.open();
  assert.deepEqual(await overflow(), [0, 0]);
});
