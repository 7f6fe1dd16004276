import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { beCaught, copy, DUNGEON, follow, gather, linkIn, stranger, walkOut } from './harness/sharing.js';

browserTest(
  'a challenge goes from one profile to another, and the verdict comes back',
  async (tab, context) => {
    await tab.play('mode=hunt&seed=ember&maze=coil');
    const grid = await tab.run(() => game.grid());
    assert.match(await tab.run(() => game.link()), /#seed=ember&mode=hunt&maze=coil&v=2$/);
    await gather(tab, 10);
    const first = await beCaught(tab);
    const result = await copy(tab, /copy the result/);
    assert.match(
      result,
      new RegExp(
        `^VOIDWALKER · Hunt · seed ember · The Coil\n${first.score} gold in 0:\\d\\d, caught by the monster\nBeat it: \\S+$`,
      ),
    );
    assert.equal(await tab.run(() => game.link()), linkIn(result));
    assert.ok(linkIn(result).length < 300);

    const friend = await stranger(tab, context);
    await follow(friend, linkIn(result));
    assert.match(await friend.shown('.menu'), new RegExp(`^Can you beat this.*ember.*${first.score} gold`));
    assert.doesNotMatch(await friend.shown('.menu'), /Your best/);
    await friend.keyboard.press('Enter');
    assert.deepEqual(await friend.run(() => [game.state().phase, game.grid()]), ['playing', grid]);
    assert.match(await friend.shown('.race'), new RegExp(`To beat: ${first.score} gold`));
    await gather(friend, first.score + 10);
    assert.match(await friend.shown('.race'), /Richer than your rival/);
    const second = await beCaught(friend);
    const verdict = await copy(friend, /copy the verdict/);
    assert.match(
      verdict,
      new RegExp(`\nChallenge beaten, by ${second.score - first.score} gold.\n.*\nYour turn: `),
    );
    await friend.click(/^again/);
    assert.match(await friend.shown('.race'), new RegExp(`To beat: ${first.score} gold`));
    assert.deepEqual(await friend.unexpectedErrors(), []);

    // The page is still open, so only its fragment changes.
    await tab.page.bringToFront();
    await tab.run((link) => (location.hash = new URL(link).hash), linkIn(verdict));
    await tab.sees(
      '.invitation',
      new RegExp(`${second.score} gold.*Your best here, ${first.score} gold in 0:\\d\\d, is behind it`),
    );
  },
);

chromiumTest(
  'a typed dungeon rides in its link, each level is timed, and the race outlasts a reload',
  async (tab) => {
    await tab.takeOverDisplay();
    await tab.open();
    await tab.run((text) => game.loadDungeon(text), DUNGEON);
    assert.match(await tab.run(() => game.link()), /#dungeon=[\w%-]+&rules=\d+&v=2$/);
    await tab.run(() => game.step([], 120));
    await walkOut(tab, 2);
    await walkOut(tab, 3);
    await walkOut(tab);
    const result = await copy(tab, /copy the result/);
    assert.match(result, /^VOIDWALKER · <b>Three halls\nThe way out in 0:0\d\n/);

    await follow(tab, linkIn(result));
    await tab.click(/take the challenge/);
    await walkOut(tab, 2);
    assert.equal(await tab.shown('.race .exit'), '▲ 2.0 s ahead at depth 2');
    await tab.run(() => game.resume());
    await tab.keyboard.press('KeyM');
    await tab.run(() => game.step([], 300));

    await follow(tab, linkIn(result));
    assert.match(await tab.shown('.primary'), /^Continue: depth 2/);
    await tab.keyboard.press('Enter');
    assert.equal(await tab.shown('.race .exit'), '▲ 2.0 s ahead at depth 2');
    await walkOut(tab, 3);
    assert.match(await tab.shown('.race .enemy'), /^▼ 3\.\d s behind at depth 3$/);
    await walkOut(tab);
    assert.match(await tab.shown('.outcome'), /^The challenge stands, by 3\.\d s\./);

    await follow(tab, linkIn(result).replace(/&dungeon=.*/, ''));
    assert.match(await tab.shown('.menu'), /The way out in.*lost its dungeon/s);
  },
);

chromiumTest('Abyss and Descent are sent on their terms, in a short link whatever the seed', async (tab) => {
  const seed = 'a seed as long as a sentence, '.repeat(12);
  for (const query of ['mode=abyss&difficulty=hard&seed=ember', `mode=descent&level=3&seed=${seed}`]) {
    await tab.play(query);
    const start = () => ({ ...game.state(), seed: '', grid: game.grid() });
    const sent = await tab.run(start);
    await tab.run(() => [game.step(['turn-left'], 70), game.pause()]);
    const result = await copy(tab, /copy the result/);
    assert.match(
      result,
      sent.mode === 'abyss'
        ? /seed ember · Hard\n▓░{9} Depth 1 in 0:01.*\n.*\nSword\n/i
        : /… · from depth 3\n██▓/,
    );
    assert.ok(linkIn(result).length < 300, result);
    await follow(tab, `${linkIn(result)}).`);
    await tab.keyboard.press('Enter');
    assert.deepEqual(await tab.run(start), sent);
  }
  await tab.play('mode=descent&seed=ember');
  await tab.run(() => game.pause());
  await follow(tab, linkIn(await copy(tab, /copy the result/)));
  await tab.run(() => [game.step(['next-level']), game.pause()]);
  assert.match(await tab.shown('.outcome'), /^No contest/);
});

chromiumTest('yesterday’s link plays yesterday’s daily, and says so', async (tab) => {
  const setClock = (time) =>
    tab.page.evaluateOnNewDocument((time) => (Date.prototype.toISOString = () => time), time);
  await setClock('2031-02-28T23:59:00.000Z');
  await tab.play('mode=abyss&seed=daily-2031-02-28');
  const sent = await tab.state();
  await tab.run(() => game.pause());
  const result = await copy(tab, /copy the result/);
  assert.match(result, /^VOIDWALKER · Abyss daily 2031-02-28 · Twist: /);

  await setClock('2031-03-01T00:01:00.000Z');
  await follow(tab, linkIn(result));
  assert.match(await tab.shown('.menu'), /This is yesterday’s daily, not today’s/);
  await tab.keyboard.press('Enter');
  assert.deepEqual(await tab.state(), sent);

  await follow(tab, linkIn(result).slice(0, -9));
  assert.match(await tab.shown('[role=alertdialog]'), /The link was not opened.*cut short/s);
  await tab.keyboard.press('Escape');
  assert.ok(await tab.shown('.title'));
});
