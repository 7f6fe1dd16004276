// The status bar, the prompt and messages, and the keys that the prompt offers.

import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { playUntilDone } from './harness/player.js';

async function assertStatusMatchesState(tab) {
  const { player, score, level, seed } = await tab.state();
  assert.match(await tab.shown('.status .health dd'), new RegExp(`\\b${player.hp}/\\d+`));
  assert.equal(await tab.shown('.status .treasure dd'), String(score));
  assert.equal(await tab.shown('.status .depth dd'), String(level));
  assert.equal(await tab.shown('.status .seed dd'), seed);
}

chromiumTest('the status bar appears with the run, and follows it', async (tab) => {
  await tab.takeOverDisplay();
  await tab.open('seed=<b>ember</b>&level=3');
  assert.equal(await tab.shown('.status'), '');
  await tab.keyboard.press('Enter');
  await assertStatusMatchesState(tab);
  await tab.hold('Tab', 3);
  await assertStatusMatchesState(tab);
  assert.match(await tab.shown('[role=log]'), /\b4\b/);
});

chromiumTest('the first skip says that it forfeits the record', async (tab) => {
  await tab.play();
  await tab.hold('Tab', 3);
  assert.match(await tab.shown('[role=log] > :last-child'), /no record/);
  await tab.hold('Tab', 3);
  assert.match(await tab.shown('[role=log] > :last-child'), /depth 3/);
});

for (const [name, key] of Object.entries({ F: 'KeyF', Space: ' ' })) {
  chromiumTest(`beside treasure there is a prompt, and ${name} collects it`, async (tab) => {
    await tab.play();
    assert.equal(await tab.shown('.prompt'), '');
    await playUntilDone(tab, ({ pilot, state, grid }) => {
      const treasures = state.items.filter(({ kind }) => kind === 'treasure');
      if (treasures.some((treasure) => pilot.distance(state.player, treasure) < 0.5))
        return pilot.fight(state, grid);
      return pilot.fight(state, grid) ?? pilot.walk(state, grid, treasures);
    });
    assert.match(await tab.shown('.prompt'), /treasure/i);
    const before = await tab.state();

    await tab.keyboard.press(key);
    await tab.refresh(2);
    const after = await tab.state();
    assert.equal(after.items.length, before.items.length - 1);
    assert.ok(after.score > before.score);
    assert.match(await tab.shown('[role=log]'), new RegExp(`${after.score - before.score} treasure`));
    await assertStatusMatchesState(tab);
  });
}

chromiumTest('an enemy hurts, there is a prompt to attack, and F destroys it', async (tab) => {
  await tab.play();
  const { player, enemies } = await tab.state();
  await playUntilDone(
    tab,
    ({ pilot, state, grid }, fullHealth) =>
      state.player.hp === fullHealth && pilot.walk(state, grid, state.enemies),
    player.hp,
  );
  await assertStatusMatchesState(tab);
  const afterWound = await tab.shown('[role=log] > :last-child');
  assert.match(afterWound, new RegExp(enemies[0].kind));

  await playUntilDone(
    tab,
    ({ pilot, state, grid }) =>
      !/attack/i.test(game.shadowRoot.querySelector('.prompt').textContent) && [
        ...pilot.walk(state, grid, state.enemies).filter((action) => action !== 'forward'),
      ],
  );
  assert.match(await tab.shown('.prompt'), /attack/i);
  assert.doesNotMatch(await tab.shown('.lesson'), /Strike/, 'the prompt says as much');

  await playUntilDone(
    tab,
    ({ pilot, state, grid }, count) =>
      state.enemies.length === count && (pilot.fight(state, grid) ?? pilot.walk(state, grid, state.enemies)),
    enemies.length,
  );
  assert.notEqual(await tab.shown('[role=log] > :last-child'), afterWound);
});

browserTest('messages are three at most, and go away by themselves', async (tab) => {
  await tab.play();
  const count = await tab.run(() => {
    for (let level = 0; level < 10; level++) game.step(['next-level']);
    game.resume();
    const messages = game.shadowRoot.querySelector('[role=log]').children;
    for (const message of messages) message.getAnimations().forEach((fade) => fade.finish());
    return messages.length;
  });
  assert.equal(count, 3);
  await tab.until(() => game.shadowRoot.querySelector('[role=log]').childElementCount === 0);
});
