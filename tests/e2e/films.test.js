import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { installPad } from './harness/devices.js';
import { holdPhone, tap } from './harness/phone.js';
import {
  beCaught,
  copy,
  DUNGEON,
  follow,
  gather,
  loadReplay,
  replayBytes,
  walkOut,
} from './harness/sharing.js';

/** Three levels, with a wait of four seconds on each. */
async function recordDungeon(tab) {
  await tab.takeOverDisplay();
  await tab.open();
  // A jump is made in slices of real time. With the clock stopped, one slice is enough.
  await tab.run(
    () =>
      (Date.now = (
        (now) => () =>
          now
      )(Date.now())),
  );
  await tab.run((text) => game.loadDungeon(text), DUNGEON);
  for (const level of [2, 3, undefined]) {
    await tab.run(() => game.step([], 240));
    await walkOut(tab, level);
  }
  return { end: await tab.state(), bytes: await replayBytes(tab) };
}

const place = async (tab) => {
  const { phase, level } = await tab.state();
  return `${phase} ${level}`;
};

chromiumTest(
  'a film is paused, hurried, jumped through and left by keys, and the run waits behind it',
  async (tab) => {
    const { end } = await recordDungeon(tab);
    await tab.run(() => game.addEventListener('gameover', () => (window.hasEndedAgain = true)));
    await tab.click(/last ten seconds/);
    assert.equal((await tab.state()).tick, end.tick - 600);
    const after = async (key) => {
      await tab.keyboard.press(key);
      await tab.refresh(2, 0);
      return place(tab);
    };
    assert.deepEqual(
      [
        await after(' '),
        await after('3'),
        await after('PageUp'),
        await after('Home'),
        await after('ArrowRight'),
      ],
      ['paused 2', 'paused 3', 'paused 2', 'paused 1', 'paused 1'],
    );
    assert.equal((await tab.state()).tick, 300);
    for (const key of ['Home', '+', '+', ' ']) await after(key);
    await tab.hold('KeyW', 1);
    await tab.refresh(2, 101);
    assert.equal((await tab.state()).tick, 4 * 13);

    await after('End');
    assert.deepEqual(await tab.state(), end);
    assert.match(await tab.shown('.film'), /^The way out in 0:1\d.*Again/s);
    await tab.keyboard.press('Escape');
    assert.match(await tab.shown('.ending .primary'), /^Again/);
    assert.deepEqual(await tab.run(() => [game.state(), Boolean(window.hasEndedAgain)]), [end, false]);
  },
);

chromiumTest('a picked replay is worked by a gamepad and by touch, on a phone', async (tab) => {
  const { bytes } = await recordDungeon(tab);
  await holdPhone(tab, 390, 844);
  await tab.page.evaluateOnNewDocument(installPad);
  await tab.open('mode=hunt&autostart');
  await tab.run(() => game.pause());
  await tab.click(/^replays/);
  await tab.pick(/open a replay/, { 'halls (1).vwr': bytes });
  await tab.sees('.menu', /ends this hunt/);
  await tap(tab, /open it/);
  assert.equal(await tab.shown('.primary'), 'Watch');
  await tab.refresh(1);
  await tab.run(() => [window.pad.plug(true), window.pad.tap(0), window.pad.tap(5)]);
  assert.equal(await place(tab), 'playing 2');
  await tab.run(() => window.pad.tap(9));
  assert.equal(await place(tab), 'paused 2');

  await tab.page.select('void-walker >>> [aria-label^=Jump]', 'Depth 3');
  await tab.page.touchscreen.tap(195, 300);
  await tab.refresh(1);
  assert.equal(await place(tab), 'playing 3');
  assert.equal(await tab.shown('.touch button'), '');
  await tab.run(() => window.pad.tap(1));
  await tab.sees('.invitation', /The way out/);
});

chromiumTest('a short run rides in its link as a ghost, and one’s own best can be raced', async (tab) => {
  await tab.play('mode=hunt&seed=ember');
  await gather(tab, 10);
  const end = await beCaught(tab);
  const bytes = await replayBytes(tab);
  await tab.click(/^replays/);
  const link = await copy(tab, /link with the replay/);
  assert.ok(link.length < 2000);
  assert.equal((await tab.download(/download the replay/)).name, 'voidwalker-hunt-ember.vwr');

  const stepped = (ticks) => tab.run((ticks) => game.step([], ticks) ?? game.state(), ticks);
  await tab.click(/race your best/);
  const ghosts = [(await stepped(60)).ghost];
  await follow(tab, link);
  await tab.click(/race the ghost/);
  ghosts.push((await stepped(60)).ghost);
  await loadReplay(tab, bytes, 'ghost');
  ghosts.push((await stepped(60)).ghost);
  await loadReplay(tab, bytes, 'film');
  const { x, y } = (await stepped(60)).player;
  assert.deepEqual(ghosts, Array(3).fill({ x, y }));
  assert.deepEqual(await stepped(1e9), end);

  await follow(tab, link.slice(0, -20));
  assert.match(await tab.shown('.notices, .primary'), /Take the challenge.*there is no ghost/s);
});

chromiumTest('what is no whole replay is refused by name, and the game stays as it was', async (tab) => {
  await tab.play('seed=ember');
  await tab.run(() => game.step(['forward'], 30));
  const [before, bytes] = [await tab.state(), await replayBytes(tab)];
  const refusals = [
    await loadReplay(tab, Buffer.from('hello')),
    await loadReplay(tab, bytes.subarray(0, -3)),
    await tab.run(() => game.loadReplay(new Blob([new Uint8Array(3 << 20)])).catch(({ code }) => code)),
    await loadReplay(tab, bytes, 'dream'),
  ];
  assert.deepEqual(refusals, ['not-a-replay', 'damaged', 'too-large', 'RangeError']);
  await tab.drop({ '<i>.vwr': 'hello' });
  await tab.sees('[role=alertdialog]', /<i>.vwr was not opened.*not a replay/);
  assert.deepEqual(await tab.state(), before);
});

chromiumTest('a replay that is dropped on a hunt asks first, and fight keys keep the hunt', async (tab) => {
  await tab.play('seed=ember');
  await tab.run(() => game.step(['forward'], 30));
  const bytes = await replayBytes(tab);
  await tab.play('mode=hunt&seed=ember');
  await gather(tab, 1);
  const before = await tab.state();
  const drop = async () => {
    await tab.drop({ 'run.vwr': bytes });
    await tab.sees('.menu', /Opening it ends this hunt/);
  };
  await drop();
  for (const key of ['KeyF', ' ', 'KeyW', ' ']) await tab.keyboard.press(key);
  assert.deepEqual({ ...(await tab.state()), phase: before.phase }, before);
  await drop();
  await tab.click(/open it/);
  assert.match(await tab.shown('.menu'), /A replay.*Descent.*Race the ghost/s);
});

browserTest('an embed loops a film in silence, and takes no focus', async (tab) => {
  await tab.play('seed=ember');
  await tab.run(() => game.step(['forward'], 30));
  tab.site.add('/host/run.vwr', { type: 'application/octet-stream', body: await replayBytes(tab) });
  await tab.page.evaluateOnNewDocument(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.sounds = 0;
    AudioScheduledSourceNode.prototype.start = function (...args) {
      window.sounds++;
      start.apply(this, args);
    };
  });
  await tab.embed('<input autofocus><void-walker replay="run.vwr" loop style="width:400px"></void-walker>');
  await tab.page.focus('input');
  const ticks = [];
  for (let frame = 0; frame < 12; frame++)
    ticks.push(await tab.refresh(1, 200).then(async () => (await tab.state()).tick));
  assert.ok(ticks.includes(30) && ticks.at(-1) < 30, String(ticks));
  assert.deepEqual(await tab.run(() => [document.activeElement.localName, window.sounds]), ['input', 0]);

  await tab.page.focus('void-walker');
  await tab.page.focus('input');
  assert.equal(await tab.phase(), 'playing');
});
