// Someone who is reading the page around the game keeps their keys.

import assert from 'node:assert/strict';
import { browserTest } from './harness/browsers.js';

const PAGE = `<input id="before"><void-walker seed="ember" autostart></void-walker>
  <div style="height: 500vh"></div><input id="after">`;
const focused = (tab) => tab.run(() => document.activeElement.id || document.activeElement.localName);

async function levelOnReturn(tab) {
  // A smooth scroll that a key began may still be under way, and carry the game off again.
  await tab.until(() => {
    scrollTo(0, 0);
    game.resume();
    display.refresh(3);
    return game.state().tick > 0;
  });
  return (await tab.state()).level;
}

browserTest('a game that is scrolled out of sight pauses, and gives up the keys', async (tab) => {
  await tab.takeOverDisplay();
  await tab.embed(PAGE);
  await tab.run(() => game.focus());
  await tab.page.waitForSelector('void-walker', { visible: true });
  await tab.run(() => scrollTo(0, 1000));
  await tab.until(() => game.state().phase === 'paused');
  await tab.keyboard.press(' ');
  await tab.until(() => scrollY > 1000);
  await tab.keyboard.press('Tab');
  assert.equal(await tab.phase(), 'paused');
  assert.equal(await levelOnReturn(tab), 1);
});

browserTest('Tab passes through a game that started itself, until another key is used', async (tab) => {
  await tab.takeOverDisplay();
  await tab.embed(PAGE);
  const arrive = async () => {
    await tab.page.focus('#before');
    await tab.run(() => game.resume());
    await tab.keyboard.press('Tab');
    assert.equal(await focused(tab), 'void-walker');
  };
  await arrive();
  await tab.keyboard.press('Tab');
  assert.equal(await focused(tab), 'after');
  assert.equal(await levelOnReturn(tab), 1);

  await arrive();
  await tab.keyboard.press('KeyW');
  await tab.keyboard.press('Tab');
  await tab.until(() => display.refresh(3) ?? game.state().level === 2);
});
