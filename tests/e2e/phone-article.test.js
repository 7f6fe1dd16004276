// Getting into an article's game on a phone, and out again.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { chromiumTest } from './harness/browsers.js';
import { holdPhone, tap } from './harness/phone.js';

const VIEWPORT = '<meta name="viewport" content="width=device-width">';
const article = (attributes = 'seed="ember"') => `${VIEWPORT}<article style="margin: 100px 8px 0">
  <void-walker ${attributes}></void-walker><div style="height: 300vh"></div></article>`;

const untilMaximized = (tab, wanted) =>
  tab.until((wanted) => Boolean(game.shadowRoot.querySelector('.maximized')) === wanted, wanted);
const scrolls = (tab) => tab.run(() => [scrollY, game.shadowRoot.querySelector('.menu-layer').scrollTop]);

async function play(tab, width = 390, height = 664) {
  await holdPhone(tab, width, height);
  await tab.takeOverDisplay();
  tab.site.add('/before', { body: '<!doctype html><title>Before</title>' });
  await tab.page.goto(tab.site.url('/before'));
  await tab.embed(article());
  await tab.run(() => {
    history.replaceState({ router: 7 }, '');
  });
  await tap(tab, /^play/);
  await untilMaximized(tab, true);
}

/** It rests before it lifts, so that nothing goes on scrolling. */
async function swipeUp(tab, x, y) {
  const finger = await tab.page.touchscreen.touchStart(x, y);
  for (const up of [20, 50, 90]) await finger.move(x, y - up);
  await setTimeout(300);
  await finger.end();
}

async function assertBackLeavesArticle(tab) {
  await tab.until(() => !history.state.voidwalkerMaximized);
  assert.deepEqual(await tab.run(() => history.state), { router: 7 });
  await tab.page.goBack();
  assert.equal(await tab.page.title(), 'Before');
}

chromiumTest(
  'the browser’s Back returns to the article with the game paused, and then leaves',
  async (tab) => {
    await play(tab);
    await tab.run(() => addEventListener('popstate', () => console.error('The page’s router ran.')));
    const address = tab.page.url();
    await tab.run(() => history.back());
    await untilMaximized(tab, false);
    assert.deepEqual([tab.page.url(), await tab.phase()], [address, 'paused']);
    await assertBackLeavesArticle(tab);
  },
);

chromiumTest('Back to the page works from Fullscreen too, and leaves no history behind', async (tab) => {
  await play(tab);
  await tab.run(() => Object.assign(game, { seed: 'frost', autostart: true }).ready);
  await untilMaximized(tab, true);
  await tap(tab, /^menu$/);
  await tap(tab, /fullscreen/);
  await tab.until(() => document.fullscreenElement === game);
  await tap(tab, /back to the page/);
  await tab.until(() => !document.fullscreenElement);
  await untilMaximized(tab, false);
  await assertBackLeavesArticle(tab);
});

chromiumTest('a double tap on Menu only pauses, either way up', async (tab) => {
  for (const size of [
    [390, 664],
    [568, 300],
  ]) {
    await play(tab, ...size);
    const { x, y } = await tab.find(/^menu$/);
    for (const down of [0, 20]) await tab.page.touchscreen.tap(x, y + down);
    await tab.sees('[role=dialog]', /Paused/);
    assert.ok(await tab.run(() => game.shadowRoot.querySelector('.maximized') !== null));
  }
});

chromiumTest(
  'a swipe scrolls the article while the game is in it, and never while it is covered',
  async (tab) => {
    await play(tab, 390, 1400);
    await tap(tab, /^menu$/);
    const [before] = await scrolls(tab);
    await swipeUp(tab, 200, 1300);
    assert.deepEqual(await scrolls(tab), [before, 0]);

    await holdPhone(tab, 390, 400);
    for (let swipe = 0; swipe < 2; swipe++) await swipeUp(tab, 200, 300);
    const [page, menu] = await scrolls(tab);
    assert.ok(page === before && menu > 0, `${page}, ${menu}`);

    await tap(tab, /back to the page/);
    await tab.until(() => !history.state.voidwalkerMaximized);
    const inPage = await scrolls(tab);
    await swipeUp(tab, 200, 250);
    const after = await scrolls(tab);
    assert.ok(after[0] > inPage[0] && after[1] === inPage[1], `${inPage} to ${after}`);
  },
);

chromiumTest('a frame that went fullscreen offers the way back', async (tab) => {
  await holdPhone(tab, 390, 664);
  const frameTag =
    '<iframe allow="fullscreen" src="/?seed=ember&autostart" width="358" height="224"></iframe>';
  tab.site.add('/portal', { body: `<!doctype html>${VIEWPORT}${frameTag}` });
  await tab.page.goto(tab.site.url('/portal'));
  const frame = await (await tab.page.$('iframe')).contentFrame();
  await frame.evaluate(() => game.ready);
  await tab.page.touchscreen.tap(60, 60);
  await frame.waitForFunction(() => innerHeight === 664 && game.shadowRoot.querySelector('.maximized'));
  await frame.evaluate(() => game.pause());
  await tab.page.touchscreen.tap(60, 20);
  await tab.until(() => !document.fullscreenElement);
});

chromiumTest('every control of a film is within a phone’s embed', async (tab) => {
  tab.site.add('/x.vwr', { body: readFileSync('tests/released/103e9b3/runs/cutthroat.vwr') });
  await tab.takeOverDisplay();
  await holdPhone(tab, 390, 664);
  await tab.embed(article('replay="/x.vwr" loop'));
  await tab.run(() => game.focus());
  assert.match(await tab.shown('.reel'), /Depth 2.*Race it/);
  const misfits = await tab.run(() =>
    [288, 320, 358, 390, 480, 559, 560].flatMap((width) => {
      game.style.width = `${width}px`;
      const box = game.getBoundingClientRect();
      return [...game.shadowRoot.querySelectorAll('.reel :is(button, select, input)')]
        .filter((control) => {
          const { left, right, top, bottom, width } = control.getBoundingClientRect();
          return width < 44 || left < box.left || right > box.right || top < box.top || bottom > box.bottom;
        })
        .map((control) => `${control.ariaLabel ?? control.textContent} at ${width}`);
    }),
  );
  assert.deepEqual(misfits, []);
});
