// The editor's tools for painting, the grid's place on the screen, and a reload of the editor.

import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { drag, edit, middleOf, ROOM, text } from './harness/editor.js';
import { holdPhone, tap } from './harness/phone.js';

const lines = (...rows) => `${rows.join('\n')}\n`;
const HALL = lines('#########', '#@......#', '#.......#', '#.......#', '#......>#', '#########');

async function paintOn(tab, dungeon, ...controls) {
  await edit(tab, dungeon);
  for (const control of [/^paint/, ...controls]) await tab.click(control);
}

const moveTo = async (tab, ...spot) => tab.page.mouse.move(...(await middleOf(tab, ...spot)));
const scrollToTop = (tab) => tab.run(() => game.shadowRoot.querySelector('textarea').scrollTo(0, 0));
const selected = (tab) => tab.shown('.tints .selected');
const undo = (tab) => tab.chord('Control', 'KeyZ');

/** Checks what a drag makes of the text, and that one Undo takes it back. */
async function assertDrag(tab, from, to, expected) {
  const before = await text(tab);
  await drag(tab, from, to);
  assert.equal(await text(tab), expected);
  if (expected === before) return;
  await undo(tab);
  assert.equal(await text(tab), before);
}

browserTest(
  'shapes show during the drag, spare the start and the exit, and are one step each',
  async (tab) => {
    await paintOn(tab, HALL, /^line$/);
    await moveTo(tab, 2, 3);
    await tab.page.mouse.down();
    await moveTo(tab, 2, 6);
    assert.equal(await text(tab), HALL.replace('#@......#', '#@####..#'));
    await moveTo(tab, 5, 6);
    await tab.page.mouse.up();
    assert.equal(
      await text(tab),
      lines('#########', '#@#.....#', '#..#....#', '#...#...#', '#....#.>#', '#########'),
    );
    await undo(tab);
    assert.equal(await text(tab), HALL);

    await tab.click(/^rectangle$/);
    await tab.click(/^~ water/);
    await assertDrag(
      tab,
      [5, 8],
      [2, 2],
      lines('#########', '#@~~~~~~#', '#~.....~#', '#~.....~#', '#~~~~~~>#', '#########'),
    );
    await tab.click(/^block$/);
    await assertDrag(tab, [3, 3], [4, 5], HALL.replaceAll('#.......#', '#.~~~...#'));
    await moveTo(tab, 3, 3);
    await tab.page.mouse.down();
    await moveTo(tab, 4, 5);
    await tab.keyboard.press('Escape');
    await moveTo(tab, 4, 6);
    await tab.page.mouse.up();
    assert.deepEqual([await text(tab), await tab.phase()], [HALL, 'paused']);

    await tab.click(/^> exit/);
    await assertDrag(tab, [3, 3], [2, 5], HALL.replace('>', '.').replace('@...', '@..>'));
    await assertDrag(tab, [2, 2], [2, 2], HALL);

    await tab.click(/^# wall/);
    await tab.click(/^rectangle$/);
    await assertDrag(
      tab,
      [4, 9],
      [7, 12],
      lines(
        '#########',
        '#@......#',
        '#.......#',
        '#.......####',
        '#......>#..#',
        '#########..#',
        '############',
      ),
    );
  },
);

chromiumTest('painting keeps to its own grid, with its indentation and its comments', async (tab) => {
  const first = ['level: One', '  #####', '  #@..## // hall', '// a note', '   #..>#', '   #####'];
  const [layer, second] = [
    ['layer:', '..', '...', ''],
    ['level: Two', '#@.>#'],
  ];
  const dungeon = lines(...first, ...layer, ...second);
  await tab.page.setViewport({ width: 1280, height: 1100 });
  await paintOn(tab, dungeon, /^fill$/, /^~ water/);
  await scrollToTop(tab);
  await assertDrag(tab, [3, 5], [3, 5], dungeon.replace('@..#', '@~~#').replace('#..>', '#~~>'));
  await assertDrag(tab, [8, 1], [8, 1], dungeon.replace('\n..\n...\n', '\n~~\n~~~\n'));
  await assertDrag(tab, [12, 3], [12, 3], dungeon.replace('@.>', '@~>'));

  await tab.click(/^block$/);
  await scrollToTop(tab);
  await assertDrag(
    tab,
    [3, 3],
    [12, 3],
    lines(
      'level: One',
      '  #####',
      '  ~@..## // hall',
      '// a note',
      '  ~#..>#',
      '  ~#####',
      ...layer,
      ...second,
    ),
  );
  await assertDrag(tab, [3, 9], [3, 10], dungeon.replace('## //', '##~~ //'));
  // A layer grows no larger than its level.
  await assertDrag(
    tab,
    [9, 3],
    [13, 12],
    lines(...first, 'layer:', '..', '..~~~~', '..~~~~', '..~~~~', '', ...second),
  );
  await tab.click(/^brush$/);
  await assertDrag(tab, [12, 3], [2, 3], dungeon.replace('@.>', '@~>'));

  await tab.click(/^@ start/);
  await assertDrag(tab, [8, 1], [8, 1], dungeon);
  await tab.sees('.editor', /has its @ in another grid/);
  await assertDrag(tab, [12, 3], [12, 3], dungeon.replace('@.>', '.@>'));
});

chromiumTest(
  'rows stay where they are in the level when painting makes or unmakes a rectangle',
  async (tab) => {
    await paintOn(tab, lines(' #####', '  #@.>#', ' #####'), /^~ water/);
    await assertDrag(tab, [2, 5], [2, 5], lines(' #####', '  #@~>#', ' #####'));
    await assertDrag(tab, [1, 4], [1, 4], lines(' ##~##', ' #@.>#', ' #####'));
    await paintOn(tab, lines('#####', ' #@>', '#####'));
    await assertDrag(tab, [2, 5], [2, 6], lines('#####', '##@>##', '#####'));
  },
);

browserTest('a letter of several characters is one cell to every tool', async (tab) => {
  const letter = 'e\u0301\u0302';
  const room = (...rows) => lines(`${letter}: water`, '#######', ...rows, '#######').replaceAll('E', letter);
  await paintOn(tab, room('#@….#', '#.EE.>#'), /^fill$/, /^% lava/);
  /** Measured, since such a letter has a width of its own. */
  async function click(selector) {
    const box = await tab.run(
      (selector) => game.shadowRoot.querySelector(selector).getBoundingClientRect().toJSON(),
      selector,
    );
    await tab.page.mouse.click(box.right - 4, box.top + box.height / 2);
  }
  await click('.tints .is-water');
  assert.equal(await text(tab), room('#@….#', '#.%%.>#'));
  await tab.click(new RegExp(`^${letter} water`));
  await tab.click(/^block$/);
  await assertDrag(tab, [4, 2], [4, 5], room('#@….#', '#EEEE>#'));
  await drag(tab, [4, 2], [3, 2]);
  assert.equal(await text(tab), room('#@….#', '#E%%.>#'));
  await tab.click(/^select$/);
  await drag(tab, [4, 1], [4, 2]);
  assert.equal(await selected(tab), `#${letter}`);
  await drag(tab, [4, 1], [2, 4]);
  assert.equal(await text(tab), room('#@….#', '..%%.>#').replace('#######', `####${letter}##`));
});

browserTest('a selection is moved, copied, cleared and dropped', async (tab) => {
  const hall = (...rows) => lines('#########', ...rows, '#########');
  const start = hall('#@h.....#', '#kk.$...#', '#.......#', '#......>#');
  await paintOn(tab, start, /^select$/);
  await drag(tab, [2, 2], [3, 3]);
  assert.deepEqual([await selected(tab), await text(tab)], ['@h\nkk', start]);
  await drag(tab, [2, 2], [2, 4]);
  const first = hall('#..@h...#', '#..kk...#', '#.......#', '#......>#');
  assert.equal(await text(tab), first);
  await drag(tab, [3, 5], [3, 7]);
  const second = hall('#....@h.#', '#...$kk.#', '#.......#', '#......>#');
  assert.equal(await text(tab), second, 'What it was moved over comes back.');
  await assertDrag(tab, [2, 6], [5, 8], second);

  await tab.keyboard.down('Control');
  await drag(tab, [2, 6], [4, 2]);
  await tab.keyboard.up('Control');
  const copied = hall('#....@h.#', '#...$kk.#', '#.h.....#', '#kk....>#');
  assert.equal(await text(tab), copied);
  await tab.keyboard.press('Escape');
  assert.deepEqual([await selected(tab), await tab.phase()], ['', 'paused']);

  await drag(tab, [2, 5], [5, 8]);
  await tab.keyboard.press('Delete');
  assert.equal(await text(tab), hall('#....@..#', '#.......#', '#.h.....#', '#kk....>#'));
  for (const before of [copied, second, first, start]) {
    await undo(tab);
    assert.deepEqual([await text(tab), await selected(tab)], [before, '']);
  }
  await tab.keyboard.press('Escape');
  await tab.until(() => game.state().phase === 'playing');
});

chromiumTest('a finger draws shapes, and copies and clears a selection', async (tab) => {
  await holdPhone(tab, 844, 390);
  await edit(tab, HALL);
  const { touchscreen } = tab.page;
  async function swipe(from, to) {
    const finger = await touchscreen.touchStart(...(await middleOf(tab, ...from)));
    await finger.move(...(await middleOf(tab, ...to)));
    // Chromium would take the next tap as the end of a fling.
    await new Promise((resolve) => setTimeout(resolve, 200));
    await finger.end();
  }
  for (const control of [/^paint/, /^block$/]) await tap(tab, control);
  await swipe([3, 3], [4, 4]);
  assert.equal(await text(tab), HALL.replaceAll('#.......#', '#.##....#'));
  await tap(tab, /^select$/);
  await swipe([3, 3], [4, 4]);
  await tap(tab, /^copy$/);
  await swipe([3, 3], [3, 6]);
  const copied = HALL.replaceAll('#.......#', '#.##.##.#');
  assert.equal(await text(tab), copied);

  const first = await touchscreen.touchStart(...(await middleOf(tab, 3, 6)));
  await first.move(...(await middleOf(tab, 2, 4)));
  await tab.until((copied) => game.shadowRoot.querySelector('textarea').value !== copied, copied);
  const second = await touchscreen.touchStart(...(await middleOf(tab, 5, 2)));
  await new Promise((resolve) => setTimeout(resolve, 200));
  for (const finger of [first, second]) await finger.end();
  assert.deepEqual(
    [await text(tab), await selected(tab)],
    [copied, '##\n##'],
    'A second finger takes it back.',
  );

  await tap(tab, /^clear$/);
  assert.equal(await text(tab), HALL.replaceAll('#.......#', '#.##....#'));
  await touchscreen.tap(...(await middleOf(tab, 2, 3)));
  assert.equal(await selected(tab), '');
});

chromiumTest('the largest grid is filled whole, and grows no further', async (tab) => {
  const field = lines(`@>${'.'.repeat(254)}`, ...Array(255).fill('.'.repeat(256)));
  await paintOn(tab, field, /^fill$/, /^~ water/);
  await drag(tab, [3, 3], [3, 3]);
  assert.ok((await text(tab)) === field.replaceAll('.', '~'));
  const isStored = await tab.run(() => Object.values(localStorage).some((entry) => entry.includes('@>~~~')));
  assert.ok(isStored, 'The draft is kept once the drag has ended.');
  await undo(tab);
  assert.ok((await text(tab)) === field);
  assert.equal(await tab.run(() => game.shadowRoot.querySelector('textarea').scrollTop), 0);
  await tab.click(/^redo/);
  await tab.click(/^line$/);
  await tab.click(/^# wall/);
  await tab.run(() => game.shadowRoot.querySelector('textarea').scrollTo(0, 250 * 18));
  await drag(tab, [255, 2], [260, 2]);
  const rows = (await text(tab)).split('\n').map((row) => row.slice(0, 3));
  assert.deepEqual(rows.slice(253), ['~~~', '~#~', '~#~', '']);
});

browserTest('the grid stays in place as the legend grows', async (tab) => {
  const place = () =>
    tab.run(async () => {
      const area = game.shadowRoot.querySelector('textarea');
      const { left, top } = area.getBoundingClientRect();
      const line = area.value.split('\n').findIndex((row) => row.startsWith('#'));
      return [
        left - area.scrollLeft,
        top + line * parseFloat(getComputedStyle(area).lineHeight) - area.scrollTop,
      ];
    });
  await edit(tab, ROOM);
  // The second round passes the tenth line.
  for (const words of [
    ['lever', 'beacon'],
    ['idol', 'altar', 'cask'],
  ]) {
    const before = await place();
    for (const word of words) {
      await tab.click(/^more/);
      assert.deepEqual(await place(), before);
      await tab.click(new RegExp(`^${word}$`));
      assert.match(await text(tab), new RegExp(`: ${word}`));
      assert.deepEqual(await place(), before);
    }
    await tab.click(/^paint/);
  }
});

browserTest('a reload returns to the editor and its draft, until it is closed', async (tab) => {
  async function reload() {
    await tab.page.reload();
    await tab.run(() => game.ready);
  }
  await tab.play('mode=abyss&seed=ember');
  await tab.keyboard.press('Escape');
  await tab.click(/edit this level/);
  await tab.sees('.diagnostics', /sound/);
  const level = await text(tab);
  await reload();
  assert.equal(await text(tab), level, 'It was never changed, and so never stored.');

  await tab.chord('Control', 'KeyA');
  await tab.keyboard.type('@.>§');
  for (const typed of ['@.>§', '@.>§§']) {
    await reload();
    assert.deepEqual([await text(tab), await tab.shown('.menu')], [typed, '']);
    await tab.sees('.diagnostics', /^Line 1, column 4/);
    await tab.keyboard.sendCharacter('§');
  }
  const drafts = await tab.run(() => Object.keys(localStorage).filter((key) => key.includes(':draft:')));
  assert.equal(drafts.length, 1);

  await tab.click(/^close/);
  await reload();
  await tab.find(/^go on/);
  assert.equal(await tab.shown('.editor'), '');
});
