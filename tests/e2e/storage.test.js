// Storage says what is true: what was released, no room, and several games at once.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { browserTest, chromiumTest } from './harness/browsers.js';

const released = (name) => readFileSync(`tests/released/${name}.json`, 'utf8');
const stored = (tab) => tab.run(() => ({ ...localStorage }));
const countRuns = async (tab) =>
  Object.keys(await stored(tab)).filter((key) => key.startsWith('voidwalker:run:')).length;

async function store(tab, entries) {
  await tab.visit('');
  await tab.run((entries) => {
    for (const [name, text] of Object.entries(entries)) localStorage.setItem(`voidwalker:${name}`, text);
  }, entries);
}

/** Runs in the page. Takes the browser's real quota, to the last character. */
function fillStorage() {
  for (let [size, count] = [1 << 20, 0]; size >= 1; count++) {
    try {
      localStorage.setItem(`filler${count}`, 'x'.repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

browserTest('what the first release stored opens whole, in place or from its export', async (tab) => {
  async function assertWhole() {
    assert.match(
      await tab.shown('[role=dialog]'),
      /ash fall, normal, depth 2, 2:00 \(Descent\)Saved 2\d Dec 2026, \d\d:\d\d:\d\d.*ember, easy, depth 11, 7:35.*King slain.*15×15660 gold in 3:48.*Normaldepth 2, 260 treasure.*Easyking slain, depth 11, 772 treasure.*2026-12-26depth 5, 300 treasure/s,
    );
    for (const control of [/done/, /settings/]) await tab.click(control);
    assert.match(await tab.shown('.slider'), /Volume35%.*view95°.*Sensitivity180%/s);
    await tab.click(/^keys/);
    assert.match(
      await tab.shown('.keys'),
      /ForwardM↑.*Look up--Look downGPage Down.*DashCSpace.*RPage Up.*behindT-Map--/,
    );
    assert.equal(await tab.shown('[role=alert]'), '');
    for (const control of [/done/, /done/]) await tab.click(control);
  }
  const { entries } = JSON.parse(released('export'));
  await store(tab, { ...entries, settings: released('settings'), records: released('records') });
  const before = await stored(tab);
  await tab.takeOverDisplay();
  await tab.open();
  await tab.click(/saves/);
  await assertWhole();
  assert.deepEqual(await stored(tab), before);

  await tab.run(() => localStorage.clear());
  await tab.open();
  await tab.click(/saves/);
  await tab.pick(/import/, { 'export.json': released('export') });
  await tab.sees('.menu [role=status]', /New saved runs: 2. Better records: 4. The settings are now/);
  await assertWhole();
  await tab.click(/continue/);
  assert.deepEqual(await tab.run(() => [game.state().seed, game.state().level]), ['ash fall', 2]);
});

chromiumTest('a setting of the wrong shape stops nothing, stored or imported', async (tab) => {
  const settings = JSON.stringify({ version: 1, values: { look: ['lit'], volume: 35 } });
  await store(tab, { settings });
  await tab.takeOverDisplay();
  await tab.open();
  assert.match(await tab.shown('[role=alert]'), /"look" cannot be read/);
  await tab.click(/saves/);
  const file = JSON.stringify({ format: 'voidwalker-backup', version: 1, entries: { settings } });
  await tab.pick(/import/, { 'odd.json': file });
  await tab.sees('.menu [role=status]', /Imported.*Unreadable settings, left out: look/);
  await tab.open();
  await tab.click(/settings/);
  assert.match(await tab.shown('[role=alert], .slider'), /^Volume35%/);
});

browserTest('with no room, a run is not dropped: it can be downloaded, or room made', async (tab) => {
  await store(tab, JSON.parse(released('export')).entries);
  await tab.run(() => localStorage.removeItem('voidwalker:settings'));
  await tab.play('seed=precious');
  await tab.run(fillStorage);
  await tab.hold('KeyW', 10);
  await tab.keyboard.press('Escape');
  const before = await tab.state();
  assert.match(await tab.shown('[role=alert]'), /storage is full/);
  await tab.paste('NO north.xpm');
  await tab.sees('[role=dialog]', /loses this run/);
  for (const control of [/back/, /save and quit/]) await tab.click(control);
  assert.match(await tab.shown('[role=alertdialog]'), /not saved.*full/);
  const { text } = await tab.download(/download/);
  assert.deepEqual(await tab.state(), before);

  await tab.click(/make room/);
  assert.doesNotMatch(await tab.shown('.saves'), /Continue/);
  await tab.pick(/import/, { 'run.json': text });
  await tab.sees('.menu [role=status]', /not imported.*full/);
  for (const control of [/discard$/, /discard$/, /done/]) await tab.click(control);
  assert.deepEqual([await tab.phase(), await tab.shown('[role=alert]')], ['title', '']);
  await tab.click(/saves/);
  await tab.pick(/import/, { 'run.json': text });
  await tab.sees('.menu [role=status]', /New saved runs: 0. Runs already here: 1/);
  await tab.click(/continue/);
  assert.deepEqual(await tab.state(), { ...before, phase: 'playing' });
});

browserTest('two games follow each other, and a dead daily run stays dead', async (tab) => {
  await tab.takeOverDisplay();
  await tab.embed('<void-walker></void-walker><void-walker></void-walker>');
  await tab.run(() => Promise.all([...document.querySelectorAll('void-walker')].map(({ ready }) => ready)));
  /** Puts the other game first, where the harness looks. */
  const swap = () => tab.run(() => void document.body.append(game));
  await tab.click(/daily/);
  await tab.hold('KeyW', 10);
  await tab.keyboard.press('Escape');
  const { tick } = await tab.state();
  await swap();
  assert.match(await tab.shown('.primary'), /^Continue: Daily run/);
  await tab.click(/^daily run \(saved/);
  assert.deepEqual([(await tab.state()).tick, await countRuns(tab)], [tick, 1]);
  await tab.hold('KeyS', 10);
  await tab.keyboard.press('Escape');
  for (const control of [/settings/, /^keys/, /Dash, key 1/]) await tab.click(control);
  await tab.keyboard.press('KeyX');
  const later = await tab.state();

  await swap();
  await tab.click(/resume/);
  assert.equal((await tab.state()).tick, later.tick);
  await tab.keyboard.press('Escape');
  assert.match(await tab.shown('.help'), /XDash/);
  await tab.run(async () => {
    const { walk } = await import('/pilot.js');
    for (let state = game.state(); state.phase !== 'over'; state = game.state())
      game.step(walk(state, game.grid(), state.enemies), 5);
    game.resume();
  });
  assert.match(
    await tab.shown('[role=dialog]'),
    /Killed bythe skull.*Best: depth 1, \d+ treasure, 1 death\./s,
  );

  await swap();
  await tab.run(() => game.resume());
  assert.match(await tab.shown('[role=alert]'), /has ended/);
  assert.deepEqual([await tab.phase(), await countRuns(tab)], ['title', 0]);
});

browserTest('a title follows another tab, and a page that calls step() piles up no saves', async (tab) => {
  await tab.takeOverDisplay();
  await tab.open();
  const twin = await tab.twin();
  await twin.play();
  await twin.run(() => [game.step(['forward'], 200), game.pause()]);
  assert.deepEqual(await stored(twin), {});
  await twin.keyboard.press('Escape');
  await twin.hold('Tab', 3);
  await twin.keyboard.press('Escape');
  await tab.sees('.primary', /Continue: ember, normal, depth 2/);
  await twin.page.close();
});
