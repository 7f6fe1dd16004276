// What the page says of a race, a best and a ranked try is what the core's one ranking gives.

import assert from 'node:assert/strict';
import { chromiumTest } from './harness/browsers.js';
import { stopTheClock } from './harness/released.js';
import { beCaught, copy, follow, linkIn, stranger, walkOut } from './harness/sharing.js';

/** The second level has treasure, and then lava. */
const DUNGEON = 'L: lava\nlevel:\n@...>\nlevel:\n@$...LLL>\n';

const wait = (tab, ticks) => tab.run((ticks) => game.step([], ticks), ticks);

/** Only a run that the player has had a hand in is stored. */
async function touch(tab) {
  await tab.run(() => game.resume());
  await tab.keyboard.press('KeyM');
}

const walkToDeath = (tab) => tab.run(() => [game.step(['forward'], 1200), game.pause(), game.state()].at(-1));

chromiumTest(
  '“To beat”, the race line and the verdict go by treasure, then arrival',
  async (tab, context) => {
    await tab.takeOverDisplay();
    await tab.open();
    await tab.run((text) => game.loadDungeon(text), DUNGEON);
    await wait(tab, 120);
    await walkOut(tab, 2);
    await tab.run(() => game.step(['interact'], 1));
    await wait(tab, 600);
    const { phase, score } = await walkToDeath(tab);
    assert.deepEqual([phase, score], ['over', 10]);
    const link = linkIn(await copy(tab, /copy the result/));

    const friend = await stranger(tab, context);
    await follow(friend, link);
    await friend.click(/take the challenge/);
    await touch(friend);
    assert.equal(await friend.shown('.race'), 'To beat: depth 2 with 10 treasure, reached in 0:03');
    await walkOut(friend, 2);
    assert.equal(await friend.shown('.race'), '▼ 10 treasure behind at depth 2, where your rival fell');
    await friend.run(() => game.pause());
    assert.match(await friend.shown('.outcome'), /^Behind so far, by 10 treasure\. To beat: depth 2 with 10/);
    await friend.run(() => game.step(['interact'], 1));
    assert.equal(await friend.shown('.race'), '▲ 2.0 s ahead at depth 2, where your rival fell');
    await wait(friend, 1200);
    await walkToDeath(friend);
    assert.match(await friend.shown('.outcome'), /^Challenge beaten, by 2\.0 s\./);

    await follow(friend, link);
    assert.match(
      await friend.shown('.invitation'),
      /Your best here, depth 2 in 0:2\d, is ahead of it by 2\.0 s\./,
    );
    await follow(friend, link);
    await friend.run(() => [game.step([], 1), game.pause()]);
    await friend.click(/^replays/);
    assert.match(await friend.shown('.menu'), /Race your best: depth 2 with 10 treasure, reached in 0:01/);
  },
);

chromiumTest('in Hunt the longer life beats the challenge, and is the best and the record', async (tab) => {
  const hunt = async (actions) => {
    await touch(tab);
    await tab.run((actions) => game.step(actions, 20_000), actions);
    return beCaught(tab);
  };
  await tab.play('mode=hunt&seed=ember');
  const ticks = [(await hunt(['forward'])).tick];
  const links = [linkIn(await copy(tab, /copy the result/))];
  await tab.play('mode=hunt&seed=ember');
  ticks.push((await hunt([])).tick);
  links.push(linkIn(await copy(tab, /copy the result/)));
  const [short, long] = ticks[0] < ticks[1] ? [0, 1] : [1, 0];

  await follow(tab, links[short]);
  assert.match(
    await tab.shown('.invitation'),
    /Your best here, 0 gold in 0:\d\d, is ahead of it by [\d.]+ s/,
  );
  await tab.click(/take the challenge/);
  assert.match(await tab.shown('.race'), /^To beat: 0 gold, lasting 0:\d\d$/);
  await hunt([['forward'], []][long]);
  assert.match(await tab.shown('.outcome'), /^Challenge beaten/);
  await tab.click(/^again/);
  await hunt([['forward'], []][short]);
  assert.match(await tab.shown('.outcome'), /^A dead heat/);
  await follow(tab, links[long]);
  assert.match(await tab.shown('.invitation'), /is level with it/);
  const records = await tab.run(() => JSON.parse(localStorage.getItem('voidwalker:records')).values);
  assert.equal(records['hunt-small'].timedAt, ticks[long]);
});

chromiumTest('a sender who skipped is no contest, from the top or from below it', async (tab) => {
  for (const level of [1, 3]) {
    await tab.play(`mode=descent&seed=ember&level=${level}`);
    await tab.run(() => [game.step(['next-level']), game.pause()]);
    const result = await copy(tab, /copy the result/);
    assert.match(result, /skipped a level\nTry it: /);
    await follow(tab, linkIn(result));
    assert.match(await tab.shown('.invitation'), /^A run to try.*so it is no contest/);
    await tab.click(/take the challenge/);
    assert.equal(await tab.shown('.race'), 'No contest: the challenger skipped a level.');
    await tab.run(() => game.pause());
    assert.equal((await tab.shown('.outcome')).trim(), 'No contest: the challenger skipped a level.');
  }
});

chromiumTest('Save and quit on depth 1 keeps a best', async (tab) => {
  await tab.play('mode=abyss&seed=ember');
  await tab.run(() => [game.step(['turn-left'], 130), game.pause()]);
  for (const name of [/save and quit/, /^journal/, /^replays/]) await tab.click(name);
  assert.equal(await tab.shown('.best-runs li'), 'Depth 1 in 0:02 Abyss · seed ember');
});

chromiumTest('an imported older copy of the ranked try is practice, and the try goes on', async (tab) => {
  async function playFor(seconds) {
    await tab.run((ticks) => [game.step([], ticks), game.pause()], seconds * 60);
    await tab.click(/save and quit/);
  }
  await stopTheClock(tab);
  await tab.open();
  for (const name of [/^daily/, /begin the ranked try/]) await tab.click(name);
  await playFor(1);
  await tab.click(/^saves/);
  const older = await tab.download(/^export all/);
  for (const name of [/^done/, /^continue/]) await tab.click(name);
  await playFor(3);
  await tab.click(/^saves/);
  await tab.pick(/^import/, { 'older.json': older.text });
  await tab.sees('.saves', /Daily run: 2026-12-31, depth 1, 0:04.*Practice: 2026-12-31, depth 1, 0:01/);
  await tab.run(() => game.shadowRoot.querySelector('.saves li:last-child button').click());
  await tab.sees('[role=log]', /Practice, unranked/);
  await playFor(5);
  await tab.open();
  for (const name of [/^daily/, /continue the ranked try/]) await tab.click(name);
  assert.equal(Math.floor((await tab.state()).tick / 60), 4);
});
