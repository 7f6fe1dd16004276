// The game and the page around it keep out of each other's way.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { switchMode, typeSeed } from './harness/title.js';

// Its enemy is far off, since a near one slows a newcomer's clock.
const dungeon = (title) => `title: ${title}\n\n##########\n#@.....s>#\n##########\n`;
const ARTICLE = `<void-walker><script type="text/voidwalker">\n${dungeon('The Article')}</script></void-walker>`;

async function ticksIn(tab, frames) {
  const { tick } = await tab.state();
  await tab.refresh(frames);
  return (await tab.state()).tick - tick;
}

async function quit(tab) {
  await tab.until(() => game.state().phase === 'playing');
  await tab.keyboard.press('Escape');
  await tab.click(/quit/);
}

browserTest('the first key after a game is scrolled away scrolls the page, and not its menu', async (tab) => {
  await tab.embed('<void-walker style="width: 500px" mode="abyss"></void-walker><div style="height: 600vh">');
  await tab.click(/^play/);
  await tab.run(() => scrollTo(0, 1000));
  await tab.until(() => game.state().phase === 'paused');
  await tab.keyboard.press('ArrowDown');
  await tab.until(() => scrollY > 1000);
  assert.equal(await tab.run(() => game.shadowRoot.querySelector('.menu-layer').scrollTop), 0);
});

browserTest('what the page starts waits for the reader, or for resume()', async (tab) => {
  await tab.takeOverDisplay();
  await tab.embed('<input><void-walker seed="ember" autostart></void-walker>');
  assert.deepEqual([await ticksIn(tab, 30), await tab.phase()], [0, 'playing']);
  assert.equal(await tab.shown('.click-prompt'), 'Click or tap to play');
  await tab.page.focus('input');
  await tab.keyboard.press('Tab');
  assert.ok((await ticksIn(tab, 10)) > 5);
  assert.equal(await tab.shown('.click-prompt'), '');

  await tab.page.focus('input');
  await tab.run((text) => game.loadDungeon(text), dungeon('Loaded'));
  assert.equal(await ticksIn(tab, 30), 0);
  await tab.run(() => game.resume());
  assert.ok((await ticksIn(tab, 10)) > 5);
});

browserTest('the game’s own page takes no focus as a frame, and waits there too', async (tab) => {
  tab.site.add('/portal', { body: '<!doctype html><input autofocus><iframe src="/?autostart"></iframe>' });
  await tab.page.goto(tab.site.url('/portal'));
  const frame = await (await tab.page.$('iframe')).contentFrame();
  await frame.evaluate(() => game.ready);
  assert.notEqual(await tab.run(() => document.activeElement.localName), 'iframe');
  assert.match(await frame.evaluate(() => game.shadowRoot.textContent), /Click or tap to play/);
  await tab.run(() => frames[0].focus());
  await frame.waitForFunction(() => game.state().tick > 0);
});

browserTest('the page’s shortcuts hear no key that the game used, and every other', async (tab) => {
  await tab.takeOverDisplay();
  await tab.embed('<dialog style="width: 90vw"><void-walker></void-walker></dialog>');
  await tab.run(() => {
    window.heard = [];
    for (const type of ['keydown', 'keypress', 'keyup'])
      document.addEventListener(type, ({ key }) => window.heard.push(key));
    document.querySelector('dialog').showModal();
  });
  await typeSeed(tab, 's/ f');
  for (const key of ['Enter', 'ArrowRight', ' ', 'z', 'Escape', 'ArrowDown', 'Escape', 'Escape'])
    await tab.keyboard.press(key);
  assert.deepEqual(await tab.run(() => [window.heard, game.state().seed, game.parentNode.open]), [
    ['z', 'z', 'z'],
    's/ f',
    true,
  ]);
  await tab.click(/quit/);
  await tab.keyboard.press('Escape');
  await tab.until(() => !game.parentNode.open);
});

chromiumTest('the page’s dungeon comes back after an example, another mode or the editor', async (tab) => {
  await tab.takeOverDisplay();
  await tab.embed(ARTICLE);
  const tryExample = async () => {
    for (const name of [/^make$/, /^examples/]) await tab.click(name);
    await tab.click(/^the stepwell/);
  };
  const isBack = async (title) => {
    await tab.sees('.title', new RegExp(`(Play|Continue): ${title}`));
    assert.doesNotMatch(await tab.shown('.title'), /Back to this page/);
  };
  await tryExample();
  await quit(tab);
  await isBack('The Article');

  await switchMode(tab, 'Hunt');
  await tab.click(/back to this page’s dungeon/);
  await isBack('The Article');

  for (const name of [/^make$/, /^examples/]) await tab.click(name);
  await tab.click(/^edit the stepwell/);
  await tab.click(/^close/);
  await tab.sees('.title', /Stepwell/);
  await tab.click(/back to this page’s dungeon/);
  await isBack('The Article');

  await tab.run((text) => game.loadDungeon(text), dungeon('Loaded'));
  await quit(tab);
  await tryExample();
  await quit(tab);
  await isBack('Loaded');
});

chromiumTest('so do its map and its replay', async (tab) => {
  await tab.takeOverDisplay();
  await tab.embed('<void-walker map="/maps/garden.cub"></void-walker>');
  const grid = await tab.run(() => game.grid());
  await tab.drop({ 'other.cub': readFileSync('assets/maps/keep.cub') });
  await quit(tab);
  await tab.until((grid) => String(game.grid()) === grid && game.state().phase === 'title', String(grid));

  tab.site.add('/x.vwr', { body: readFileSync('tests/fixtures/replays/abyss.vwr') });
  await tab.embed('<void-walker replay="/x.vwr"></void-walker>');
  await tab.run(() => void (game.focus(), game.resume()));
  await quit(tab);
  await tab.click(/back to this page’s replay/);
  await tab.sees('.invitation', /Watch/);
});
