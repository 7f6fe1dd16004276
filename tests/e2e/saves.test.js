import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { browserTest } from './harness/browsers.js';

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const stored = (tab) => tab.run(() => ({ ...localStorage }));
const runsOf = (entries) => Object.keys(entries).filter((key) => key.startsWith('voidwalker:run:'));

async function playALittle(tab, query) {
  await tab.play(query);
  await tab.hold('KeyW', 20);
  await tab.hold('KeyM', 2);
  return tab.run(() => ({ ...game.state(), grid: game.grid() }));
}

browserTest('Continue restores the run that a closed tab was playing', async (tab) => {
  const before = await playALittle(tab);
  await tab.open();
  await tab.keyboard.press('Enter');
  assert.deepEqual(await tab.run(() => ({ ...game.state(), grid: game.grid() })), before);
  assert.match(await tab.run(() => game.text()), /@[→↓←↑]/);
  assert.ok(Object.keys(await stored(tab)).every((key) => key.startsWith('voidwalker:')));
});

browserTest(
  'a tab that dies without warning loses under five seconds, even at the slowest speed',
  async (tab) => {
    await tab.visit('');
    await tab.run(() => localStorage.setItem('voidwalker:settings', '{"version":1,"values":{"speed":50}}'));
    await tab.play();
    await tab.keyboard.down('KeyE');
    let last;
    for (let period = 0; period < 4; period++) {
      await tab.refresh(24, 200);
      const entries = await stored(tab);
      assert.equal(runsOf(entries).length, 1);
      assert.notEqual(entries[runsOf(entries)[0]], last);
      last = entries[runsOf(entries)[0]];
    }
  },
);

browserTest('no link, autostart or second tab destroys a saved run', async (tab) => {
  await playALittle(tab, 'seed=first');
  await tab.open('autostart');
  const first = await stored(tab);
  await playALittle(tab, 'seed=second');
  await tab.open();
  const [key] = runsOf(first);
  assert.deepEqual([runsOf(first).length, (await stored(tab))[key]], [1, first[key]]);

  const twin = await tab.twin();
  await twin.takeOverDisplay();
  await twin.open();
  for (const each of [twin, tab]) await each.page.bringToFront().then(() => each.click(/continue/));
  const known = Object.values(await stored(tab));
  await twin.run(() => [game.step(['next-level']), game.pause()]);
  await tab.until((known) => Object.values(localStorage).some((text) => !known.includes(text)), known);
  await tab.run(() => [game.step(['back'], 5), game.pause()]);
  await twin.page.close();
  await tab.open();
  await tab.click(/saves/);
  assert.deepEqual((await tab.shown('.list span')).split('\n').sort(), [
    'first, normal, depth 1, 0:00 (Descent)',
    'second, normal, depth 1, 0:00 (Descent)',
    'second, normal, depth 2, 0:00 (Descent)',
  ]);
});

browserTest('what is damaged or newer is reported and kept', async (tab) => {
  const bad = {
    'voidwalker:run:a': `1 ${fixture('save-1.txt').slice(0, 900)}`,
    'voidwalker:run:b': '1 voidwalker 999 0 AAAA',
    'voidwalker:settings': '{"version":1,"values":["<b>"]}',
    'voidwalker:records': '{"version":2}',
    'another-game': 'theirs',
  };
  await tab.visit('');
  await tab.run((bad) => void Object.assign(localStorage, bad), bad);
  await tab.takeOverDisplay();
  await tab.open();
  const notices = await tab.shown('[role=alert]');
  for (const words of [
    /run.*damaged \(its checksum/,
    /run[^.]*newer version/,
    /settings are damaged/,
    /records are from a newer/,
  ])
    assert.match(notices, words);
  await playALittle(tab);
  await tab.run(() => game.pause());
  const kept = Object.values(await stored(tab));
  for (const text of Object.values(bad)) assert.ok(kept.includes(text), text);
});

const OBSTACLES = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('No', 'SecurityError');
      },
    }),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException('No', 'QuotaExceededError');
    }),
};

for (const [word, obstruct] of Object.entries(OBSTACLES)) {
  browserTest(`where storage is ${word}, play goes on with a notice`, async (tab) => {
    await tab.page.evaluateOnNewDocument(obstruct);
    await playALittle(tab);
    await tab.refresh(15, 200);
    assert.match(await tab.shown('[role=alert]'), new RegExp(`storage is ${word}`));
    assert.equal(await tab.phase(), 'playing');
  });
}

browserTest(
  'a backup of version 1 is imported whole, adds to what is there, and is exported again',
  async (tab) => {
    await playALittle(tab, 'seed=mine');
    await tab.open();
    await tab.click(/saves/);
    const before = await stored(tab);
    for (const [text, reason] of [
      ['{"format"', /not JSON/],
      ['[]', /not an export/],
      ['{"format":"voidwalker-backup","version":2}', /newer/],
    ]) {
      await tab.pick(/import/, { 'a.json': text });
      await tab.sees('.menu [role=status]', reason);
    }
    assert.deepEqual(await stored(tab), before);

    for (const runs of [1, 0]) {
      await tab.pick(/import/, { 'a.json': `\ufeff${fixture('backup-1.json').replaceAll('\n', '\r\n')}` });
      await tab.sees('.menu [role=status]', new RegExp(`runs: ${runs}`));
    }
    assert.match(
      await tab.shown('[role=dialog]'),
      /mine.*ember, normal, depth 3, 2:18.*Hunt: Random 15×15340 gold in 2:31.*Descent: Normaldepth 3, 175 treasure/s,
    );
    const [ours, theirs] = [(await tab.download(/export/)).text, fixture('backup-1.json')].map(
      (text) => JSON.parse(text).entries,
    );
    assert.ok(Object.values(ours).includes(theirs['run:1']));
    assert.deepEqual(
      Object.keys(ours)
        .map((key) => key.replace(/run:[^:]+/, 'run'))
        .sort(),
      ['records', 'replay:run:bookmark', 'run', 'run', 'settings'],
    );
    assert.deepEqual(JSON.parse(ours.settings), JSON.parse(theirs.settings));
  },
);
