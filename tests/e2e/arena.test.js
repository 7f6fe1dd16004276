import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { copy, follow, linkIn, stranger } from './harness/sharing.js';

/** Fights until it has so many points, and then stands until the end. It begins with a key, so that it is stored. */
async function fight(tab, points) {
  await tab.keyboard.press('KeyF');
  return tab.run((points) => {
    for (let state; (state = game.state()).phase !== 'over';) {
      const { player, enemies, score, tick } = state;
      const far = ({ x, y }) => Math.hypot(x - player.x, y - player.y);
      const [foe = player] = enemies.sort((a, b) => far(a) - far(b));
      const side = Math.sin(Math.atan2(foe.y - player.y, foe.x - player.x) - player.angle);
      const actions = [side > 0 ? 'turn-right' : 'turn-left', ...(tick % 4 ? [] : ['interact'])];
      game.step(score < points ? actions : [], score < points ? 2 : 600, { draw: false });
    }
    game.pause();
    return game.state().score;
  }, points);
}

const written = (score) => score.toLocaleString('en');

chromiumTest(
  'it has the day’s seed, is at full strength in five seconds, and Enter races the best',
  async (tab) => {
    await tab.play('mode=arena');
    const { seed, mode } = await tab.state();
    assert.deepEqual([mode, seed], ['arena', await tab.run(() => new Date().toISOString().slice(0, 10))]);
    assert.equal(
      await tab.run(() => [game.step([], 300), game.resume(), game.state().enemies.length].at(-1)),
      4,
    );
    const best = await fight(tab, 300);
    assert.match(await tab.shown('.ending'), new RegExp(`^${written(best)} points.*A new record`));
    await tab.click(/^replays/);
    await tab.click(/^back/);
    assert.equal(
      await tab.run(
        () =>
          game.shadowRoot
            .querySelector('.ending')
            .getAnimations()
            .filter(({ playState }) => playState === 'running').length,
      ),
      0,
    );
    await tab.run(() => game.shadowRoot.querySelector('.ending .primary').focus());
    await tab.keyboard.press('Enter');
    await tab.refresh(2);
    const again = await tab.state();
    assert.deepEqual(
      [again.phase, again.seed, again.score, Boolean(again.ghost)],
      ['playing', seed, 0, true],
    );
    assert.equal(await tab.shown('.race'), `Even with the ghost · Best ${written(best)}`);
    await fight(tab, 0);
    assert.match(await tab.shown('.outcome'), new RegExp(`^Short of your best, by ${written(best)} points`));
    assert.doesNotMatch(await copy(tab, /copy the result/), /your best/i);
    assert.doesNotMatch(await tab.run(() => location.hash), /challenge/);
    await tab.run(() => [game.resume(), game.pause()]);
    await tab.find(/^again/);
    await tab.keyboard.press('Enter');
    assert.equal(await tab.phase(), 'playing');
  },
);

browserTest('a challenge goes from one profile to another and back', async (tab, context) => {
  await tab.play('mode=arena&seed=ember');
  const first = await fight(tab, 100);
  const result = await copy(tab, /copy the result/);
  assert.match(
    result,
    new RegExp(`^VOIDWALKER · Arena · seed ember\n${written(first)} points in \\d:\\d\\d, killed by`),
  );

  const friend = await stranger(tab, context);
  await follow(friend, linkIn(result));
  await friend.keyboard.press('Enter');
  assert.equal(await friend.shown('.race'), `▼ ${written(first)} behind your rival`);
  const second = await fight(friend, first + 1);
  const verdict = await copy(friend, /copy the verdict/);
  assert.match(verdict, new RegExp(`\nChallenge beaten, by ${written(second - first)} points`));

  await tab.page.bringToFront();
  await follow(tab, linkIn(verdict));
  await tab.sees(
    '.invitation',
    new RegExp(`${written(second)} points.*Your best here, ${written(first)} points.* is behind it`),
  );
});
