// Nothing that is written in play covers the fight, the minimap, a button or other words.

import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { holdPhone } from './harness/phone.js';
import { pretend } from './harness/scenes.js';

const WINDOWS = ['1920×1080', '1280×800', '1000×560', '720×450', '374×234', '768×1024', '600×640'];
const TOUCH_SCREENS = [
  '390×844',
  '375×667',
  '360×560',
  '768×1024',
  '1024×768',
  '844×390',
  '667×320',
  '374×234',
];
/** As the left, top, right and bottom of the picture's characters. */
const AREAS = { picture: [0, 0, 160, 50], fight: [0, 17, 160, 50], head: [64, 9, 96, 17] };

const boss = { title: 'The Hollow King', hp: 45, maxHp: 90 };
const effect = 'An enemy that dies in the void, in lava or on spikes gives you back a heart.';
const ware = { text: { name: 'Phoenix Egg', effect }, price: 120, coin: 'treasure', canPay: true };
const line = 'Wet boots? They all have. Warm them, then look at what the last one left me.';
const SPEECH = { type: 'spoke', speaker: 'The Hollow King', line };
const behind = { inView: false, bearing: 3, distance: 2 };
const NEWS = [
  { type: 'deflected', creature: 'knight', defence: 'shield' },
  { type: 'warded' },
  { type: 'fizzled' },
  ...['cultist', 'skull', 'archer'].map((creature) => ({ type: 'wound-up', creature, place: behind })),
];

/** Runs in the page. The boxes of what can be seen. */
function measure() {
  const boxesOf = (selector) =>
    [...game.shadowRoot.querySelectorAll(selector)]
      .filter((each) => each.checkVisibility({ visibilityProperty: true }))
      .map((each) => {
        const { left, top, right, bottom } = each.getBoundingClientRect();
        const name = (each.closest('.banner, .speech, .captions') ?? each).classList[0];
        return { name, left, top, right, bottom };
      })
      .filter(({ left, right }) => right - left > 1);
  const [[picture], [shell]] = ['.picture', '.shell'].map(boxesOf);
  return {
    picture,
    shell,
    words: boxesOf('.hud p, .boss, .status'),
    others: boxesOf('.minimap, .touch > *'),
  };
}

const meet = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;

/** @returns The names of the parts that can be seen. */
async function assertClear(tab, size, ...areas) {
  const { picture, shell, words, others } = await tab.run(measure);
  const x = (column) => picture.left + (column * (picture.right - picture.left)) / 160;
  const y = (row) => picture.top + (row * (picture.bottom - picture.top)) / 50;
  const kept = [shell.bottom > shell.right ? 'picture' : 'fight', ...areas].map((name) => {
    const [left, top, right, bottom] = AREAS[name];
    return { name, left: x(left), top: y(top), right: x(right), bottom: y(bottom) };
  });
  assert.ok(
    others.some(({ name }) => name === 'minimap'),
    `no minimap at ${size}`,
  );
  words.forEach((box, index) => {
    const where = `at ${size}: ${JSON.stringify(box)}`;
    const isInside = box.left >= 0 && box.top >= 0 && box.right <= shell.right && box.bottom <= shell.bottom;
    assert.ok(isInside, `${box.name} is cut off ${where}`);
    for (const other of [...kept, ...others, ...words.slice(0, index)])
      assert.ok(!meet(box, other), `${box.name} is on ${JSON.stringify(other)} ${where}`);
  });
  return words.map(({ name }) => name);
}

function assertShows(shown, names, size) {
  for (const name of names) assert.ok(shown.includes(name), `${name} is not among ${shown} at ${size}`);
}

/** Starts Abyss, with the map showing and words that never fade. */
async function play(tab) {
  await tab.play('mode=abyss&seed=ember');
  await tab.run(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.hud p { animation: none !important }');
    game.shadowRoot.adoptedStyleSheets.push(sheet);
    // A run that is stepped shows the map only when told to.
    game.step(['map']);
    game.resume();
  });
}

async function checkScenes(tab, size) {
  const [width, height] = size.split('×').map(Number);
  await play(tab);
  assertShows(await assertClear(tab, size), ['status', 'lesson', 'banner'], size);

  await pretend(tab, { abyss: { boss, lesson: 'guard' } }, ...NEWS);
  assertShows(await assertClear(tab, size), ['boss', 'lesson'], size);
  await pretend(tab, { abyss: { boss, lesson: 'guard' } }, SPEECH);
  assertShows(await assertClear(tab, size, ...(width >= 720 ? ['head'] : [])), ['speech'], size);

  const prompt = { verb: 'use', object: 'stall' };
  await pretend(tab, { prompt, abyss: { boss, ware } }, SPEECH, ...NEWS);
  // Stand-ins for a race and a prize, which take whole runs to come by.
  await tab.run(() => {
    const part = (className, textContent) =>
      Object.assign(document.createElement('p'), { className, textContent });
    game.shadowRoot
      .querySelector('.task')
      .after(part('race', '▼ 10 treasure behind at depth 2, where your rival fell'));
    game.shadowRoot.querySelector('.hints').prepend(part('prize', 'A new kit: The Breaker'));
  });
  const shown = await assertClear(tab, size);
  assertShows(shown, ['offer'], size);
  if (width >= 1920 || height >= 1024)
    assertShows(shown, ['boss', 'prompt', 'speech', 'lesson', 'prize', 'captions', 'message'], size);
}

browserTest('in a window of any size, words keep clear of the fight and of each other', async (tab) => {
  for (const size of WINDOWS) {
    const [width, height] = size.split('×').map(Number);
    await tab.page.setViewport({ width, height });
    await checkScenes(tab, size);
  }
});

chromiumTest('on a touch screen, words keep clear of the buttons too', async (tab) => {
  for (const size of TOUCH_SCREENS) {
    await holdPhone(tab, ...size.split('×').map(Number));
    await checkScenes(tab, size);
    assert.match(await tab.shown('.touch button'), /Guard/);
  }
});

chromiumTest('a message that has no room is in the log, and waits to be seen', async (tab) => {
  await tab.page.setViewport({ width: 374, height: 234 });
  await tab.play('mode=abyss&seed=ember');
  const state = () =>
    tab.run(() => {
      const message = game.shadowRoot.querySelector('[role=log] > :last-child');
      return [message.offsetWidth > 1, getComputedStyle(message).animationPlayState];
    });
  await pretend(tab, { abyss: { ware } }, NEWS[0]);
  assert.match(await tab.shown('[role=log]'), /Its shield turns the blow/);
  assert.deepEqual(await state(), [false, 'paused']);
  await tab.page.setViewport({ width: 1280, height: 800 });
  await tab.until(() => !game.shadowRoot.querySelector('.has-no-room'));
  assert.deepEqual(await state(), [true, 'running']);
});

chromiumTest('what the picture shows is told to screen readers alone', async (tab) => {
  await play(tab);
  const ahead = { inView: true, bearing: 0, distance: 2 };
  for (const [event, words, isSeen] of [
    [{ type: 'blocked' }, 'You guarded too soon.', true],
    [{ type: 'hurt', by: 'rat' }, 'The rat hurts you.', false],
    [{ type: 'parried' }, 'Parried!', false],
    [{ type: 'gate-opened', place: ahead }, 'A gate opens.', false],
    [{ type: 'woke', creature: 'king', place: ahead }, 'The Hollow King wakes.', false],
    [{ type: 'gate-opened', place: behind }, 'A gate opens.', true],
  ]) {
    await pretend(tab, {}, event);
    const last = await tab.run(() => {
      const { textContent, offsetWidth } = game.shadowRoot.querySelector('[role=log] > :last-child');
      return [textContent, offsetWidth > 1];
    });
    assert.deepEqual(last, [words, isSeen]);
    assert.equal(await tab.shown('[role=log] > :last-child'), words);
  }
  assert.match(await tab.shown('[role=log]'), /guarded too soon/, 'narration pushes out no message');
});
