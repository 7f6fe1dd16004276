// Being a good guest on someone else's page.

import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { DIST } from '../../scripts/browser/launch.js';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { switchMode } from './harness/title.js';

const GAME = '<void-walker seed="ember"></void-walker>';

/** How everything in the game is laid out and styled. */
const looks = (tab) =>
  tab.run(async () => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const origin = game.getBoundingClientRect();
    return [...game.shadowRoot.querySelectorAll('.shell, .shell *')].map((element) => {
      const [{ left, top, width }, { color, font, letterSpacing, textTransform }] = [
        element.getBoundingClientRect(),
        getComputedStyle(element),
      ];
      return [
        width && [left - origin.left, top - origin.top, width].map(Math.round),
        color,
        font,
        letterSpacing,
        textTransform,
      ].join();
    });
  });

browserTest("it fits its container, and neither takes the page's styles nor changes them", async (tab) => {
  await tab.takeOverDisplay();
  const page = (style) =>
    `<style>${style}</style><div style="width: 640px; height: 400px">${GAME}</div><p class="title a00">Text</p>`;
  await tab.embed(page(''));
  const plain = await looks(tab);
  assert.deepEqual(
    await tab.run(() => [
      game.offsetWidth,
      game.offsetHeight,
      getComputedStyle(document.querySelector('p')).color,
    ]),
    [640, 400, 'rgb(0, 0, 0)'],
  );
  await tab.embed(
    page(
      '* { direction: rtl; font: italic 30px/3 serif; letter-spacing: 4px; color: red; text-transform: uppercase; word-spacing: 9px }',
    ),
  );
  assert.deepEqual(await looks(tab), plain);
  assert.equal(await tab.run(() => game.shadowRoot.querySelector('[part=screen]').translate), false);
});

browserTest('several games are independent, and share one download', async (tab) => {
  await tab.takeOverDisplay();
  await tab.embed(`${GAME}<void-walker mode="hunt"></void-walker>${GAME}`);
  const states = await tab.run(async () => {
    const games = [...document.querySelectorAll('void-walker')];
    await Promise.all(games.map(({ ready }) => ready));
    game.step(['next-level']);
    return games.map((each) => `${each.state().mode} ${each.state().level}`);
  });
  assert.deepEqual(states, ['descent 2', 'hunt 1', 'descent 1']);
  assert.deepEqual(tab.site.requests, [...new Set(tab.site.requests)]);
});

chromiumTest('hostile attribute and query values stay text', async (tab) => {
  tab.expectErrors(/404/);
  const hostile = '"><img src=x onerror="window.owned=1"></span><script>window.owned=1</script>';
  for (const names of [['seed', 'level', 'look', 'mode', 'difficulty', 'maze'], ['map']]) {
    await tab.open(new URLSearchParams([...names, 'autostart'].map((name) => [name, hostile])));
    assert.ok((await tab.shown('[role^=alert]')).includes(hostile));
    await tab.run(() => [game.step(['forward']), game.pause()]);
    assert.deepEqual(
      await tab.run(() => [game.shadowRoot.querySelectorAll('img, script').length, 'owned' in window]),
      [0, false],
    );
  }
});

browserTest(
  'voidwalker.html plays every mode from disk, makes no request, and shares no link to it',
  async (tab) => {
    const requests = [];
    tab.page.on('request', (request) => requests.push(request.url()));
    const url = `${pathToFileURL(`${DIST}/voidwalker.html`)}?seed=ember`;
    await tab.page.goto(url);
    await tab.run(() => game.ready);
    for (const mode of ['hunt', 'map', 'abyss', 'descent']) {
      await switchMode(tab, mode);
      await tab.sees('.caption b', new RegExp(mode.slice(1)));
      await tab.click(/^play/);
      await tab.keyboard.down('KeyW');
      await tab.until((mode) => game.state().mode === mode && game.state().tick > 10, mode);
      await tab.keyboard.up('KeyW');
      await tab.keyboard.press('Escape');
      assert.doesNotMatch(await tab.shown('.menu button'), /link/);
      assert.equal(await tab.shown('.menu a'), '');
      await tab.click(/quit/);
    }
    assert.equal(await tab.shown('[role=alert]'), '');
    assert.deepEqual(
      requests.filter((request) => request !== url && !request.startsWith('data:')),
      [],
    );
    await tab.run(() => localStorage.clear());
  },
);

browserTest("every mode's title fits an embed from 640 pixels wide", async (tab) => {
  await tab.page.setViewport({ width: 1300, height: 900 });
  await tab.takeOverDisplay();
  await tab.embed(GAME);
  // A run to continue makes the title taller.
  await tab.click(/^play/);
  await tab.hold('KeyW', 30);
  await tab.keyboard.press('Escape');
  await tab.click(/quit/);
  await tab.sees('.title', /Continue/);
  for (const mode of ['Hunt', 'Map', 'Descent']) {
    await switchMode(tab, mode);
    await tab.sees('.caption b', new RegExp(mode));
    const overflowing = await tab.run(() =>
      Array.from({ length: 33 }, (_, index) => 640 + 20 * index).filter((width) => {
        game.style.width = `${width}px`;
        const { scrollHeight, clientHeight } = game.shadowRoot.querySelector('.menu-layer');
        return scrollHeight > clientHeight;
      }),
    );
    assert.deepEqual(overflowing, [], mode);
  }
});
