// An embed in an article, on a phone.

import assert from 'node:assert/strict';
import { chromiumTest } from './harness/browsers.js';
import { assertThumbsHaveRoom, holdPhone, tap } from './harness/phone.js';

const VIEWPORT = '<meta name="viewport" content="width=device-width">';
/** Its transform would trap a fixed element, and its header would cover one. */
const article = (
  attributes,
) => `${VIEWPORT}<header style="position: fixed; inset: 0 0 auto; z-index: 9; height: 12px"></header>
  <article style="transform: translateX(0); margin: 16px"><void-walker seed="ember" ${attributes}></void-walker>
  <div style="height: 300vh"></div></article>`;

const shellSize = (tab) =>
  tab.run(() => {
    const { width, height } = game.shadowRoot.querySelector('.shell').getBoundingClientRect();
    return [width, height].map(Math.round);
  });
const untilPhase = (tab, phase) => tab.until((phase) => game.state().phase === phase, phase);

chromiumTest('an embed fits a phone, is played on the whole screen, and gives the page back', async (tab) => {
  await tab.takeOverDisplay();
  for (const [width, height] of [
    [390, 664],
    [844, 340],
  ]) {
    await holdPhone(tab, width, height);
    await tab.embed(article(''));
    const [inPage, pageHeight] = [await shellSize(tab), await tab.run(() => document.body.scrollHeight)];
    assert.ok(inPage[1] <= height);

    await tap(tab, /^play/);
    await untilPhase(tab, 'playing');
    assert.deepEqual(await shellSize(tab), [width, height]);
    assert.deepEqual(
      await tab.run(() => [document.elementFromPoint(5, 5) === game, document.body.scrollHeight]),
      [true, pageHeight],
    );
    await assertThumbsHaveRoom(tab.page);

    await tap(tab, /^menu$/);
    await untilPhase(tab, 'paused');
    await tap(tab, /settings/);
    await tap(tab, /done/);
    assert.deepEqual(await shellSize(tab), [width, height]);
    await tap(tab, /back to the page/);
    await tab.until(() => game.shadowRoot.querySelector('.shell').offsetWidth < innerWidth);
    assert.deepEqual([await shellSize(tab), await tab.phase()], [inPage, 'paused']);
    await tap(tab, /resume/);
    await untilPhase(tab, 'playing');
    assert.deepEqual(await shellSize(tab), [width, height]);
    await tab.run(() => game.blur());
    assert.deepEqual(await shellSize(tab), inPage);
  }
});

chromiumTest(
  'the first tap on a game that started itself locks no pointer, and Menu takes a second finger',
  async (tab) => {
    await holdPhone(tab, 390, 664);
    await tab.takeOverDisplay();
    await tab.embed(article('autostart'));
    assert.equal(await tab.shown('.touch button'), '');
    await tab.run(
      () => (Element.prototype.requestPointerLock = () => console.error('The pointer was locked.')),
    );
    const { touchscreen } = tab.page;
    await touchscreen.tap(200, 120);
    await tab.until(() => game.shadowRoot.querySelector('.shell').offsetHeight === innerHeight);

    const { player } = await tab.state();
    const stick = await touchscreen.touchStart(80, 580);
    await stick.move(80, 520);
    await tab.until(
      ({ x, y }) =>
        display.refresh(2) ?? Math.hypot(game.state().player.x - x, game.state().player.y - y) > 0.2,
      player,
    );
    const menu = await tab.find(/^menu$/);
    await (await touchscreen.touchStart(menu.x, menu.y)).end();
    await tab.sees('[role=dialog]', /Paused/);
    await stick.end();

    assert.doesNotMatch(await tab.shown('.help kbd'), /Esc/);
    await tab.keyboard.press('KeyX');
    assert.match(await tab.shown('.help kbd'), /Esc/, 'a keyboard has been attached');
  },
);

chromiumTest('a small frame goes fullscreen for play, or else keeps its buttons apart', async (tab) => {
  await holdPhone(tab, 390, 664);
  for (const allowed of ['fullscreen', "fullscreen 'none'"]) {
    const frameTag = `<iframe allow="${allowed}" src="/?seed=ember&autostart" width="358" height="224"></iframe>`;
    tab.site.add('/portal', { body: `<!doctype html>${VIEWPORT}${frameTag}` });
    await tab.page.goto(tab.site.url('/portal'));
    const frame = await (await tab.page.$('iframe')).contentFrame();
    await frame.evaluate(() => game.ready);
    await tab.page.touchscreen.tap(60, 60);
    await frame.waitForFunction(
      (height) => innerHeight === height && game.matches(':focus'),
      {},
      allowed === 'fullscreen' ? 664 : 224,
    );
    await assertThumbsHaveRoom(frame);
  }
});
