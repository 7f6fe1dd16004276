// The title screen shows its scene, has one obvious button, and keeps all else a step away.

import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { edit, ROOM } from './harness/editor.js';
import { openWith, PROGRESS, saved } from './harness/progress.js';
import { chooseOptions, typeSeed } from './harness/title.js';

const SIZES = [
  [1920, 1080],
  [1280, 800],
  [720, 450],
  [844, 390],
  [560, 350],
  [390, 844],
  [375, 667],
  [374, 234],
];
/** What a title can open on, and its obvious button for a newcomer. */
const TITLES = {
  'mode=abyss': 'Play',
  'mode=arena': 'Play',
  'mode=descent': 'Play',
  'mode=hunt&maze=coil': 'Play: The Coil',
  'mode=map': 'Play: The Keep',
  'mode=custom': 'Make a dungeon',
  'mode=abyss&seed=Ember&difficulty=hard&level=3': 'Play: Hard, depth 3, seed ember',
  [`mode=abyss&seed=${'long'.repeat(15)}`]: `Play: seed ${'long'.repeat(15)}`,
  'mode=abyss&seed=daily-2030-02-03': 'Begin the ranked try',
  'seed=daily-2030-02-03': 'Daily run',
  'dungeon=dungeons/2-short-handed.txt': 'Play: Short-Handed',
};

/** Runs in the page. What is wrong with the title at each size of the element. */
function faultsAt(sizes) {
  const all = (selector) =>
    [...game.shadowRoot.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return sizes.flatMap(([width, height]) => {
    Object.assign(game.style, {
      position: 'fixed',
      width: `${width}px`,
      height: `${height}px`,
      maxHeight: 'none',
    });
    const [[layer], [shell, view]] = [all('.menu-layer'), all('.shell, .viewport').map(box)];
    const middle = {
      left: view.left,
      right: view.right,
      top: view.top + 0.25 * view.height,
      bottom: view.top + 0.65 * view.height,
    };
    const controls = all('.title :is(button, label, .logo)');
    const isCut = (each) =>
      box(each).left < shell.left || box(each).right > shell.right || each.scrollWidth > each.clientWidth + 1;
    const faults = [
      layer.scrollHeight > layer.clientHeight && 'it scrolls',
      all('.primary').length !== 1 && 'not one obvious button',
      ...all('.title > *').map(
        (each) => overlap(box(each), middle) && `${each.textContent} covers the middle`,
      ),
      ...controls.map((each) => isCut(each) && `${each.textContent} is cut off`),
      ...controls.map(
        (each, index) =>
          controls.slice(0, index).some((other) => overlap(box(each), box(other))) &&
          `${each.textContent} is on another control`,
      ),
    ];
    return faults.filter(Boolean).map((fault) => `${width}×${height}: ${fault}`);
  });
}

browserTest(
  'every title fits, leaves the middle of the picture clear, and has one obvious button',
  async (tab) => {
    await openWith(tab, {});
    for (const [query, primary] of Object.entries(TITLES)) {
      await tab.open(query);
      assert.equal(await tab.shown('.primary'), primary);
      assert.deepEqual(await tab.run(faultsAt, SIZES), [], query);
    }
  },
);

browserTest('a saved run leads, and a new run with its terms is second', async (tab) => {
  await openWith(tab, { ...PROGRESS, ...saved('king') });
  await chooseOptions(tab, 'hard', 'witch', '2');
  assert.match(
    await tab.shown('.actions button'),
    /^Continue: sketch.*\nNew run: Hard, Witch, Rung 2\nDaily\nArena\nMake\nModes/,
  );
  assert.match(await tab.shown('.primary'), /^Continue/);
  assert.deepEqual(await tab.run(faultsAt, SIZES), []);
  await tab.open('mode=abyss&seed=other');
  assert.match(await tab.shown('.actions button'), /^Play: seed other\nContinue: sketch/);
  assert.deepEqual(await tab.run(faultsAt, SIZES), []);
});

browserTest('a dungeon’s title still fits with a save, a draft and both offers on it', async (tab) => {
  await edit(tab, ROOM);
  await tab.keyboard.type('h');
  await tab.click(/^close/);
  // The editor has a Play of its own, and closes only when it has read the text.
  await tab.sees('.title', /Play/);
  await tab.click(/^play/);
  await tab.hold('KeyQ', 30);
  await tab.run(() => game.pause());
  for (const name of [/quit/, /^make$/, /^go on making/, /^close/]) await tab.click(name);
  await tab.sees('.title', /Continue.*New run.*Go on editing.*Back to this page.*Back up/);
  const faults = await tab.run(faultsAt, SIZES);
  // In the lowest sizes, the offers take their room from the picture.
  assert.deepEqual(
    faults.filter((fault) => !/×[23]\d\d: .* covers the middle$/s.test(fault)),
    [],
  );
});

chromiumTest('the modes, the difficulty, the seed, the kit and the rung are one step away', async (tab) => {
  await openWith(tab, PROGRESS);
  assert.equal(await tab.shown('.title :is(select, input:not([type]), .help)'), '');
  await typeSeed(tab, 'ash');
  assert.equal(await tab.shown('.tabs button'), 'Abyss\nArena\nDescent\nHunt\nMap\nMake');
  assert.equal(await tab.shown('.modes label span'), 'Difficulty\nSeed\nKit\nRung');
  for (const key of ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowRight'])
    await tab.keyboard.press(key);
  assert.match(await tab.shown('.modes .note'), /^Witch: Every spell/);
  await tab.click(/^play/);
  await tab.keyboard.press('Escape');
  assert.match(await tab.shown('.facts'), /TermsWitchSeedash/);
  assert.match(await tab.run(() => game.shadowRoot.querySelector('.facts a').href), /difficulty=hard/);
});

browserTest('the arrow keys go along the title, in its order of importance', async (tab) => {
  await openWith(tab, {});
  const stops = [];
  for (let presses = 0; presses < 10; presses++) {
    stops.push(await tab.run(() => game.shadowRoot.activeElement.closest('button, label').textContent));
    await tab.keyboard.press('ArrowRight');
  }
  assert.equal(
    stops.join('|'),
    'Play|Daily|Arena|Make|Modes: difficulty, seed|Journal|Saves|Settings|Controls|CRT flicker',
  );
});

browserTest(
  'in a 720 px embed, each mode says where the controls are, and they need no scrolling',
  async (tab) => {
    const isInView = (selector) => {
      const [inner, outer] = [selector, '.shell'].map((each) =>
        game.shadowRoot.querySelector(each).getBoundingClientRect(),
      );
      return inner.top >= outer.top && inner.bottom <= outer.bottom;
    };
    await tab.takeOverDisplay();
    for (const mode of ['abyss', 'descent', 'hunt', 'map', 'custom']) {
      await tab.embed(`<void-walker mode="${mode}" style="width: 720px"></void-walker>`);
      await tab.run(() => void (game.focus(), game.resume()));
      await tab.refresh(2);
      await tab.sees('[role=log]', /Esc shows the controls/);
      for (const key of ['Escape', 'ArrowDown']) await tab.keyboard.press(key);
      assert.equal(await tab.shown('.menu :focus'), 'Controls');
      assert.ok(await tab.run(isInView, '.menu h1 + .row'), mode);
      await tab.keyboard.press('Enter');
      assert.match(await tab.shown('.controls .help'), /WASD.*Move/);
      assert.ok(await tab.run(isInView, '.controls'), mode);
    }
  },
);
