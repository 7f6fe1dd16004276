// What an author is told of a dungeon, and what a visitor is not.

import assert from 'node:assert/strict';
import { deflateSync } from 'node:zlib';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { edit, ROOM, text } from './harness/editor.js';

const SHORT_OF_KEYS = 'title: Locks\n#########\n#@k.=.=>#\n#########\n';
const page = (tab) => tab.shown('[role=alert]');

chromiumTest('warnings are shown to one who opens a file or the text, and not to a visitor', async (tab) => {
  await tab.takeOverDisplay();
  await tab.embed(`<void-walker><script type="text/voidwalker">${SHORT_OF_KEYS}</script></void-walker>`);
  await tab.find(/^play: locks/);
  assert.equal(await page(tab), '');
  const { warnings } = await tab.run((text) => game.loadDungeon(text), SHORT_OF_KEYS);
  assert.match(warnings.join(), /^Line 3: No key is left/);
  assert.equal(await page(tab), '');

  await tab.open(`#dungeon=${deflateSync(SHORT_OF_KEYS).toString('base64url')}`);
  await tab.find(/^play: locks/);
  assert.equal(await page(tab), '');
  await tab.click(/^make$/);
  await tab.pick(/open a file/, { 'locks.txt': SHORT_OF_KEYS });
  await tab.sees('[role=alert]', /Line 3: No key is left/);
  await tab.run(() => game.pause());
  await tab.click(/edit this level/);
  await tab.sees('.diagnostics', /Line 3: No key is left/);
});

chromiumTest('a file in another encoding is refused, from disk and from an address', async (tab) => {
  const body = Buffer.from('title: Two\nä: rat\nö: treasure\n@.äö>\n', 'latin1');
  const refusal = /not-utf-8.*Save it again as UTF-8/s;
  tab.site.add('/host/old.txt', { body });
  await tab.takeOverDisplay();
  await tab.embed('<void-walker dungeon="old.txt"></void-walker>');
  await tab.sees('[role=alertdialog]', refusal);
  await tab.open('mode=custom');
  await tab.drop({ 'old.txt': body });
  await tab.sees('[role=alertdialog]', refusal);
  assert.match(await tab.shown('[role=alertdialog]'), /Line 2, column 1/);
});

chromiumTest('a comment that begins with # is mended by one press', async (tab) => {
  await edit(tab, ROOM);
  for (const [comment, remark] of [
    ['a crab', /is read as cells/],
    ['my room', /is not read as a comment/],
  ]) {
    await tab.chord('Control', 'Home');
    await tab.keyboard.type(`# ${comment}\n`);
    await tab.sees('.diagnostics', remark);
    await tab.click(/make it a comment/);
    await tab.sees('.diagnostics', /is sound/);
    assert.deepEqual((await tab.state()).enemies, []);
  }
  assert.equal(await text(tab), `// my room\n// a crab\n${ROOM}`);
});

browserTest('an emoji of several characters is one cell, to paint with and to paint over', async (tab) => {
  const ZOMBIE = '🧟\u200d♂\ufe0f';
  const room = (row) => `${ZOMBIE}: statue\n########\n${row}\n#......#\n#.....>#\n########\n`;
  await edit(tab, room(`#@${ZOMBIE}.t..#`));
  assert.equal((await tab.run(() => game.grid()))[1], '#.#....#');
  await tab.click(/^paint/);
  /** Presses the first cell of the row that has this letter, where the browser has laid it out. */
  async function press(letter) {
    const point = await tab.run((letter) => {
      const spans = [...game.shadowRoot.querySelectorAll('.tints span')];
      const { x, y, height } = spans
        .find((span) => span.textContent.startsWith(letter))
        .getBoundingClientRect();
      return [x + height / 2, y + height / 2];
    }, letter);
    await tab.page.mouse.click(...point);
  }
  await tab.click(/ statue$/);
  await press('t');
  assert.equal(await text(tab), room(`#@${ZOMBIE}.${ZOMBIE}..#`));
  await tab.click(/^\$ treasure/);
  await press(ZOMBIE);
  assert.equal(await text(tab), room(`#@$.${ZOMBIE}..#`));
  await press('..');
  assert.equal(await text(tab), room(`#@$.${ZOMBIE}$.#`));
});

chromiumTest('the ranked try at a daily does not offer its text', async (tab) => {
  await tab.takeOverDisplay();
  await tab.open();
  await tab.click(/^daily/);
  await tab.click(/begin the ranked try/);
  await tab.sees('[role=log]', /Your ranked try/);
  await tab.keyboard.press('Escape');
  await tab.find(/save and quit/);
  assert.doesNotMatch(await tab.shown('.menu'), /Edit this level/);
});
