// The title screen, the pause menu, and the flicker that they switch.

import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { typeSeed } from './harness/title.js';

const REDUCED_MOTION = {
  args: ['--force-prefers-reduced-motion'],
  firefoxPrefs: { 'ui.prefersReducedMotion': 1 },
};

/** The screen's opacity at each of these times into its animations. */
const opacities = (tab, times) =>
  tab.run((times) => {
    const screen = game.shadowRoot.querySelector('.picture');
    return times.map((time) => {
      for (const animation of screen.getAnimations()) animation.currentTime = time;
      return Number(getComputedStyle(screen).opacity);
    });
  }, times);
const EACH_100_MS = Array.from({ length: 20 }, (_, index) => 50 + 100 * index);
const flickers = async (tab) => (await opacities(tab, EACH_100_MS)).some((opacity) => opacity !== 1);

chromiumTest('Controls, on the title, shows the legend and the keys, and the run waits', async (tab) => {
  await tab.takeOverDisplay();
  await tab.open('seed=ember');
  await tab.click(/^controls/);
  const help = await tab.shown('.help');
  for (const word of ['◊', '☠', '♦', 'W', 'Space', 'Tab', 'Esc']) assert.ok(help.includes(word), word);

  const before = await tab.state();
  await tab.hold('KeyW', 10);
  assert.deepEqual(await tab.state(), before);
  assert.deepEqual([before.phase, before.tick], ['title', 0]);
});

browserTest('the Space that starts a run does nothing in it', async (tab) => {
  await tab.takeOverDisplay();
  const framesAfter = async (start) => {
    await tab.open('seed=ember');
    await tab.run(() => game.focus());
    await start();
    assert.equal(await tab.phase(), 'playing');
    await tab.refresh(6);
    return tab.run(() => game.text());
  };
  const withEnter = await framesAfter(() => tab.keyboard.press('Enter'));
  assert.equal(await framesAfter(() => tab.keyboard.press(' ')), withEnter);
});

browserTest('a seed typed on the title, game keys and all, starts that dungeon', async (tab) => {
  await tab.open();
  await typeSeed(tab, 'Mad few ');
  await tab.keyboard.press('Enter');
  const { phase, seed } = await tab.state();
  assert.deepEqual({ phase, seed }, { phase: 'playing', seed: 'mad few' });
  await tab.keyboard.press('Escape');
  assert.equal(await tab.phase(), 'paused');
});

chromiumTest('the pause menu stops the clock, resumes, and quits to the title', async (tab) => {
  await tab.play();
  await tab.hold('Tab', 3);
  await tab.keyboard.press('Escape');
  assert.match(await tab.shown('[role=dialog]'), /paused/i);
  const paused = await tab.state();
  await tab.hold('KeyW', 10);
  assert.deepEqual(await tab.state(), paused);

  await tab.keyboard.press('Enter');
  assert.equal(await tab.shown('[role=dialog]'), '');
  await tab.refresh(5);
  assert.ok((await tab.state()).tick > paused.tick);

  await tab.keyboard.press('Escape');
  await tab.click(/quit/);
  const { phase, level, tick } = await tab.state();
  assert.deepEqual({ phase, level, tick }, { phase: 'title', level: 1, tick: 0 });
});

browserTest('a Space still down from play does not close the pause menu', async (tab) => {
  await tab.play();
  await tab.keyboard.down(' ');
  await tab.keyboard.press('Escape');
  await tab.keyboard.down(' ');
  await tab.keyboard.up(' ');
  assert.equal(await tab.phase(), 'paused');
});

browserTest('by default the opacity changes every 100 ms, between 0.95 and 1', async (tab) => {
  await tab.play();
  const samples = await opacities(tab, EACH_100_MS);
  assert.deepEqual([Math.min(...samples), Math.max(...samples)], [0.95, 1]);
  samples.slice(1).forEach((opacity, index) => assert.notEqual(opacity, samples[index]));
  const later = EACH_100_MS.map((time) => time + 45);
  assert.deepEqual(await opacities(tab, later), samples);
});

browserTest('the flicker can be switched off on the title, and on again', async (tab) => {
  await tab.takeOverDisplay();
  await tab.open();
  await tab.click(/flicker/);
  await tab.click(/^play/);
  assert.equal(await flickers(tab), false);
  await tab.keyboard.press('Escape');
  await tab.click(/flicker/);
  await tab.click(/resume/);
  assert.equal(await flickers(tab), true);
});

browserTest(
  'under reduced motion there is no flicker',
  async (tab) => {
    await tab.play();
    assert.equal(await flickers(tab), false);
  },
  REDUCED_MOTION,
);

browserTest(
  'at any size, the title fits across, and neither it nor the view lies under anything',
  async (tab) => {
    await tab.takeOverDisplay();
    await tab.embed('<void-walker look="bad"></void-walker>');
    for (const width of [320, 400, 560, 640, 760, 790]) {
      const faults = await tab.run((width) => {
        game.style.width = `${width}px`;
        const box = (selector) => game.shadowRoot.querySelector(selector).getBoundingClientRect();
        const overlap = (a, b) =>
          a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        const pairs = [
          ['.logo', '.asides'],
          ['.logo', '.title > label'],
          ['.asides', '.main'],
          ['.notices', '.viewport'],
        ];
        const tooWide = ['.logo', '.asides', '.title > label', '.to-modes'].filter(
          (part) => box(part).right > box('.shell').right,
        );
        return [...tooWide, ...pairs.filter(([a, b]) => overlap(box(a), box(b)))];
      }, width);
      assert.deepEqual(faults, [], `${width}px`);
    }
  },
);
