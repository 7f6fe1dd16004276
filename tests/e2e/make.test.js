// Making a dungeon: typing, painting, trying and sharing it.

import assert from 'node:assert/strict';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { drag, edit, middleOf, ROOM, text } from './harness/editor.js';
import { holdPhone, tap } from './harness/phone.js';

browserTest(
  'typing, the legend and painting change the view, and one history undoes them all',
  async (tab) => {
    await edit(tab, ROOM);
    const steps = [ROOM];
    async function expect(expected) {
      assert.equal(await text(tab), expected);
      steps.push(expected);
    }
    await tab.keyboard.type('§§');
    await tab.sees('.diagnostics', /Line 2, column 3: .*§/);
    assert.equal(await tab.shown('.highlight .fault mark'), '§');
    await tab.chord('Control', 'KeyZ');
    await tab.click(/^r rat/);
    await expect(ROOM.replace('@', '@r'));
    await tab.until(() => game.state().enemies[0]?.kind === 'rat');

    await tab.click(/^paint/);
    await tab.click(/^# wall/);
    await drag(tab, [2, 5], [4, 5]);
    await expect('#######\n#@r.#..#\n#...#.#\n#...#>#\n#######\n');
    await tab.sees('.diagnostics', /^Line 4: The exit cannot be reached/);
    assert.equal(await tab.shown('.highlight .warning mark'), '>');
    await drag(tab, [3, 5], [6, 5], 'right');
    await expect('#######\n#@r.#..#\n#.....#\n#....>#\n####.##\n####.##\n');
    await tab.click(/^@ start/);
    await drag(tab, [3, 2], [3, 3]);
    await expect('#######\n#.r.#..#\n#.@...#\n#....>#\n####.##\n####.##\n');
    await tab.click(/^more/);
    await tab.click(/^lever/);
    await expect(`l: lever, signal 1\n${steps.at(-1)}`);

    for (const before of steps.slice(0, -1).reverse()) {
      await tab.chord('Control', 'KeyZ');
      assert.equal(await text(tab), before);
    }
    await tab.click(/^redo/);
    assert.equal(await text(tab), steps[1]);
  },
);

chromiumTest(
  'the view stands still until a try, which begins at the caret and is never saved',
  async (tab) => {
    await edit(tab, `${ROOM}level:\n@..>\n`);
    await tab.refresh(10);
    assert.equal((await tab.state()).tick, 0);
    await tab.run(() => {
      const area = game.shadowRoot.querySelector('textarea');
      area.selectionStart = area.selectionEnd = area.value.lastIndexOf('@') + 1;
    });
    await tab.click(/play from here/);
    const { level, player, exit } = await tab.state();
    assert.deepEqual([level, exit.x - player.x], [2, 2]);
    await tab.hold('KeyW', 3);
    await tab.keyboard.press('Escape');
    assert.deepEqual([await tab.phase(), await tab.shown('.menu')], ['paused', '']);
    await tab.keyboard.type('.');
    assert.match(await text(tab), /@\.\.\.>/);

    await tab.click(/^play from here/);
    await tab.until(() => game.state().phase === 'playing');
    await tab.run(() => [game.step(['forward'], 200), game.pause()]);
    await tab.sees('.menu', /You are through/);
    await tab.keyboard.type('wasd');
    await tab.click(/back to the text/);
    assert.match(await text(tab), /\n@\.\.\.>\n$/);
    assert.deepEqual(await tab.run(() => Object.keys(localStorage).map((key) => key.split(':')[1])), [
      'draft',
    ]);
  },
);

chromiumTest('a draft outlasts a reload, and is not among the maps', async (tab) => {
  await tab.takeOverDisplay();
  await tab.open();
  await tab.click(/^make$/);
  await tab.click(/make a dungeon/);
  await tab.sees('.diagnostics', /^The dungeon is sound\./);
  await tab.keyboard.type('§');
  const typed = await text(tab);
  await tab.open('mode=map');
  await tab.click(/^open a map/);
  assert.doesNotMatch(await tab.shown('.menu'), /Drafts/);
  await tab.open();
  await tab.click(/^make$/);
  await tab.click(/go on making: my dungeon/);
  await tab.sees('.diagnostics', /^Line 11, column 3/);
  assert.equal(await text(tab), typed);
});

chromiumTest('a level of Abyss or Descent opens as its text', async (tab) => {
  await tab.takeOverDisplay();
  for (const mode of ['abyss', 'descent']) {
    await tab.open(`mode=${mode}&seed=ember&level=3&autostart`);
    const solid = () =>
      tab.run(() => game.terrain().map((row) => row.map((cell) => (cell ? '.' : '#')).join('')));
    const before = await solid();
    await tab.keyboard.press('Escape');
    await tab.click(/edit this level/);
    await tab.sees('.diagnostics', /is sound/);
    assert.deepEqual([(await tab.state()).mode, await solid()], ['custom', before]);
  }
});

browserTest(
  "a link, an embed and a download carry the dungeon, and the author's words stay words",
  async (tab, context) => {
    const words = '</script></title><!--<script>alert(1)</script>$&';
    const dungeon = `title: ${words}\n${ROOM}`;
    await tab.page.evaluateOnNewDocument(() => {
      window.alert = () => console.error('The text was run.');
      Object.defineProperty(navigator, 'clipboard', {
        value: { writeText: (text) => (window.copied = text) },
      });
    });
    await edit(tab, dungeon);
    const showSharing = async () => (await tab.shown('.publishing')) || tab.click(/^share/);
    const download = () => tab.download(/^download/).then(() => tab.until(() => window.downloaded));
    const copy = async (control) => {
      await tab.run(() => delete window.copied);
      await tab.click(control);
      return tab.until(() => window.copied);
    };
    await showSharing();
    const [link, embed] = [await copy(/copy link/), await copy(/copy embed/)];
    const rules = new URLSearchParams(new URL(link).hash.slice(1)).get('rules');
    assert.match(rules, /^\d+$/);
    assert.ok(embed.includes(`<void-walker rules="${rules}">`), 'The embed has the rules of the link.');
    const file = await download();
    async function assertHasDungeon() {
      await tab.until(() => game?.ready?.then(() => true));
      await tab.click(/edit its text/);
      await tab.sees('.diagnostics', /sound/);
      assert.deepEqual([await text(tab), await tab.shown('.editor bdi')], [dungeon, words]);
    }

    // The address bar holds this link already, and going to it would load nothing.
    assert.equal(new URL(tab.page.url()).hash, new URL(link).hash);
    await tab.page.goto('about:blank');
    await tab.page.goto(link);
    await assertHasDungeon();
    tab.site.add('/blog', { body: `<!doctype html>${embed}` });
    await tab.page.goto(tab.site.url('/blog'));
    await assertHasDungeon();

    const folder = await mkdtemp(join(tmpdir(), 'voidwalker-game-'));
    context.after(() => rm(folder, { recursive: true }));
    await writeFile(join(folder, file.name), file.text);
    await tab.page.goto(pathToFileURL(join(folder, file.name)).href);
    await assertHasDungeon();
    assert.equal(await tab.page.title(), words);
    await showSharing();
    assert.doesNotMatch(await tab.shown('.publishing'), /link/);
    assert.ok((await download()).text === file.text, 'The file gives itself again.');
  },
);

chromiumTest('on a phone, one finger paints, two scroll, and a try has the whole screen', async (tab) => {
  await holdPhone(tab, 390, 844);
  const wide = ROOM.replaceAll(
    /(.)(.)\n/g,
    (_, last, wall) => `${last}${(last === '#' ? '#' : '.').repeat(30)}${wall}\n`,
  );
  await edit(tab, wide);
  await tap(tab, /^paint/);
  const { touchscreen } = tab.page;
  const finger = await touchscreen.touchStart(...(await middleOf(tab, 3, 2)));
  await finger.move(...(await middleOf(tab, 3, 4)));
  await finger.end();
  const painted = await text(tab);
  assert.match(painted, /\n####\./);

  const [x, y] = await middleOf(tab, 2, 9);
  const fingers = [await touchscreen.touchStart(x, y), await touchscreen.touchStart(x, y + 30)];
  for (const each of fingers) await each.move(x - 100, y);
  // They rest before they lift. Chromium would take the next tap as the end of a fling.
  await new Promise((resolve) => setTimeout(resolve, 200));
  for (const each of fingers) await each.end();
  await tab.until(() => game.shadowRoot.querySelector('textarea').scrollLeft > 50);
  assert.equal(await text(tab), painted);

  await tap(tab, /play from here/);
  await tab.sees('.editor', /Choose the cell/);
  await touchscreen.tap(...(await middleOf(tab, 3, 10)));
  await tab.until(() => game.state().phase === 'playing');
  const { player } = await tab.state();
  assert.deepEqual(
    [player.x, player.y, await tab.shown('.editor'), await text(tab)],
    [9.5, 2.5, '', painted],
  );
  await tap(tab, /^menu/);
  assert.match(await tab.shown('.editor'), /Play from here/);
});

chromiumTest('a try does not start in a wall, and says where it starts if not at the caret', async (tab) => {
  await edit(tab, `title: Room\n${ROOM}`);
  const playFrom = async (offset) => {
    await tab.run(
      (offset) => game.shadowRoot.querySelector('textarea').setSelectionRange(offset, offset),
      offset,
    );
    await tab.click(/^play from here/);
  };
  await playFrom(14);
  await tab.sees('.editor', /No one can stand at line 2, column 3/);
  await tab.click(/^paint/);
  await tab.click(/^play from here/);
  await drag(tab, [4, 1], [4, 1]);
  await tab.sees('.editor', /No one can stand at line 4, column 1/);
  assert.equal(await tab.phase(), 'paused');
  await drag(tab, [4, 3], [4, 3]);
  await tab.until(() => game.state().phase === 'playing' && game.state().player.x === 2.5);

  await tab.click(/^paint/);
  await playFrom(2);
  await tab.sees('.editor', /on no cell, so the try starts at @/);
  assert.deepEqual([await tab.phase(), (await tab.state()).player.x], ['playing', 1.5]);
});

chromiumTest('what was said of a copy goes when the text is painted', async (tab) => {
  await edit(tab, ROOM);
  await tab.run(() => (navigator.clipboard.writeText = async () => {}));
  await tab.click(/^paint/);
  if (!(await tab.shown('.publishing'))) await tab.click(/^share/);
  await tab.click(/copy embed/);
  await tab.sees('.editor', /Copied/);
  await drag(tab, [3, 3], [3, 3]);
  assert.doesNotMatch(await tab.shown('.editor'), /Copied/);
});

chromiumTest('on a phone, a brush can be chosen before Paint, and warnings are shown whole', async (tab) => {
  await holdPhone(tab, 390, 844);
  await edit(tab, ROOM);
  await tap(tab, /^r rat/);
  await tab.sees('.editor', /Turn Paint on/);
  assert.deepEqual([await text(tab), await tab.shown('.legend [aria-pressed=true]')], [ROOM, 'r rat']);
  await tap(tab, /^paint/);
  await tab.page.touchscreen.tap(...(await middleOf(tab, 3, 3)));
  assert.equal(await text(tab), ROOM.replace('#.....#', '#.r...#'));

  await tap(tab, /^paint/);
  await tab.page.touchscreen.tap(...(await middleOf(tab, 4, 20)));
  await tap(tab, /^# wall/);
  assert.match(await text(tab), />##\n/);

  await tab.chord('Control', 'KeyA');
  await tab.keyboard.sendCharacter('g: gate, on 7\n#@.g.#>#\nlevel:\n#@.#>#\n');
  await tab.sees('.diagnostics', /Line.*Line.*Line/);
  for (const size of [
    [390, 844],
    [844, 390],
  ]) {
    await holdPhone(tab, ...size);
    const { scrollHeight, clientHeight } = await tab.run(() => {
      const { scrollHeight, clientHeight } = game.shadowRoot.querySelector('.diagnostics');
      return { scrollHeight, clientHeight };
    });
    assert.ok(
      clientHeight > 60 && scrollHeight <= clientHeight,
      `${clientHeight} of ${scrollHeight} at ${size}`,
    );
  }
});
