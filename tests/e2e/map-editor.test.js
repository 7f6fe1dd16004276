// From a refusal to a mended map: the list, the editor, its drafts, and textures given late.

import assert from 'node:assert/strict';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { MAP, xpm } from './harness/scenes.js';
import { pickMaps } from './harness/title.js';

const OPEN_MAP = MAP.replace('10N01', '10N00');

const text = (tab) => tab.run(() => game.shadowRoot.querySelector('textarea').value);

async function openTitle(tab) {
  await tab.takeOverDisplay();
  await tab.open('mode=map');
}

/** Runs in the page. Whether an element is within the one that scrolls it. */
function isInSight(selector, within) {
  const [inner, outer] = [selector, within].map((each) =>
    game.shadowRoot.querySelector(each).getBoundingClientRect(),
  );
  return (
    inner.top >= outer.top &&
    inner.bottom <= outer.bottom &&
    inner.left >= outer.left &&
    inner.right <= outer.right
  );
}

browserTest('the editor opens at the fault, numbers its line, and can lead back to it', async (tab) => {
  const row = `1${'0'.repeat(118)}1\n`;
  const [wall, faulty] = [`${'1'.repeat(120)}\n`, `1N${'0'.repeat(97)}x${'0'.repeat(19)}1\n`];
  const map = MAP.slice(0, MAP.indexOf('11111')) + wall + row.repeat(142) + faulty + row.repeat(60) + wall;
  await openTitle(tab);
  await pickMaps(tab, /open files/, { 'a.cub': map.replaceAll('\n', '\r\n'), 'north.xpm': xpm('red') });
  await tab.click(/mend/);
  await tab.sees('.diagnostics', /Line 151, column 100: bad-cell.*With Lenient on/);
  await tab.until(isInSight, '.highlight mark', 'textarea');
  const numberBesideMark = await tab.run(() => {
    const [numbers, mark] = ['.line-numbers pre', '.highlight mark'].map((each) =>
      game.shadowRoot.querySelector(each),
    );
    const [range, at] = [new Range(), numbers.textContent.indexOf('\n151\n') + 1];
    range.setStart(numbers.firstChild, at);
    range.setEnd(numbers.firstChild, at + 3);
    return Math.abs(range.getBoundingClientRect().top - mark.getBoundingClientRect().top) < 2;
  });
  assert.ok(numberBesideMark);

  await tab.click(/lenient/);
  await tab.sees('.diagnostics', /^The map plays only with Lenient on.*bad-cell/);
  await tab.run(() => game.shadowRoot.querySelector('textarea').setSelectionRange(0, 0));
  await tab.click(/^line 151/);
  await tab.keyboard.press('Delete');
  await tab.keyboard.type('0');
  await tab.sees('.diagnostics', /^The map is sound\./);
  assert.deepEqual([await text(tab), await tab.shown('.highlight')], [map.replace('0x', '00'), '']);
});

browserTest('a whole map that is pasted takes the place of the text, and a part does not', async (tab) => {
  const edit = (command) =>
    tab.keyboard.down('Control').then(async () => {
      await tab.keyboard.press(`Key${command}`);
      await tab.keyboard.up('Control');
    });
  await tab.takeOverDisplay();
  await tab.embed(
    `<textarea>${MAP}</textarea><input value="F 1,2,3"><void-walker mode="map" style="width: 700px"></void-walker>`,
  );
  for (const [field, expected] of [
    ['textarea', MAP],
    ['input', `${MAP}F 1,2,3`],
  ]) {
    await tab.run(
      (field) => [document.querySelector(field).focus(), document.querySelector(field).select()],
      field,
    );
    await edit('C');
    if (field === 'textarea') await tab.click(/edit or paste/).then(() => tab.sees('.diagnostics', /sound/));
    else await tab.run(() => game.shadowRoot.querySelector('textarea').focus());
    await edit('V');
    assert.equal(await text(tab), expected);
  }
});

chromiumTest('the list keeps its place and marks its maps, and Edit opens the one in view', async (tab) => {
  await openTitle(tab);
  const maps = Array.from({ length: 40 }, (_, index) => [`${index}.cub`, index === 31 ? OPEN_MAP : MAP]);
  await pickMaps(tab, /open files/, { ...Object.fromEntries(maps), 'north.xpm': xpm('red') });
  await tab.click(/^30\.cub/);
  await tab.until(() => game.state().phase === 'playing');
  await tab.keyboard.press('Escape');
  await tab.click(/other maps/);
  await tab.keyboard.press('ArrowDown');
  await tab.keyboard.press('Enter');
  await tab.sees('[role=alertdialog]', /31\.cub.*open-map/);
  await tab.click(/other maps/);
  assert.match(await tab.shown('.files'), /29\.cub30\.cubin view31\.cubrefused: open-map32\.cub/);
  assert.equal(await tab.shown('.files :focus'), '31.cub');
  assert.ok(await tab.run(isInSight, '.files :focus', '.files'));

  await tab.keyboard.press('Enter');
  await tab.click(/mend/);
  await tab.sees('.editor', /31\.cub.*open-map/);
  await tab.click(/^close$/);
  await tab.keyboard.press('Escape');
  await tab.click(/edit the map/);
  await tab.sees('.editor', /30\.cub.*sound/);
});

chromiumTest('a texture from another folder is a warning, and more can be added', async (tab) => {
  await openTitle(tab);
  await pickMaps(tab, /folder/, {
    'p/maps/a.cub': MAP.replace('art/north', 'south')
      .replace('art/north', 'art/gone')
      .replace('./art', '../art'),
    'p/art/north.xpm': xpm('red'),
    'p/maps/old/art/north.xpm': 'not this one',
    'p/old/south.xpm': xpm('red'),
  });
  const misplaced = 'Line 1: ./south.xpm is not there, so p/old/south.xpm is used.';
  await tab.sees('[role=alert]', /^Line 1.*Line 2: \.\.\/art\/gone\.xpm cannot be shown[^:]*$/);
  await tab.keyboard.press('Escape');
  await tab.pick(/add textures/, { 'gone.xpm': xpm('green') });
  await tab.sees('[role=alert]', /^[^2]*$/);
  assert.equal(await tab.shown('[role=alert]'), misplaced);

  await tab.pick(/add textures/, { 'notes.txt': '' });
  await tab.sees('[role=alert]', /Nor is there a texture that p\/maps\/a\.cub names/);
  await tab.click(/edit the map/);
  await tab.sees('.diagnostics', /^The map is sound, with a warning\..*p\/old\/south\.xpm is used/);
  assert.equal(await tab.shown('[role=alert]'), '');
  await tab.pick(/^textures/, { 'south.xpm': xpm('green') });
  await tab.sees('.diagnostics', /^The map is sound\./);
});

chromiumTest(
  'a file that is mended on disk is read anew if it was dropped, and asked for if not',
  async (tab, context) => {
    const folder = await mkdtemp(join(tmpdir(), 'voidwalker-drop-'));
    context.after(() => rm(folder, { recursive: true }));
    await mkdir(join(folder, 'p'));
    const write = (name, content) => writeFile(join(folder, 'p', name), content);
    await write('b.cub', MAP);
    const drop = async () => {
      const session = await tab.page.createCDPSession();
      const data = { items: [], files: [join(folder, 'p')], dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
    };
    const pick = async () => {
      await tab.click(/^open a map/);
      const [picker] = await Promise.all([tab.page.waitForFileChooser(), tab.click(/folder/)]);
      await picker.accept([join(folder, 'p')]);
    };
    await tab.takeOverDisplay();
    for (const [give, selector, outcome] of [
      [drop, '.status', /p\/a\.cub/],
      [pick, '[role=alertdialog]', /has changed or moved since it was chosen.*Open a folder/],
    ]) {
      await write('a.cub', `x${MAP}`);
      await tab.open('mode=map');
      await give();
      await tab.click(/a\.cub/);
      await tab.click(/other maps/);
      await write('a.cub', MAP);
      await tab.click(/a\.cub/);
      await tab.sees(selector, outcome);
    }
  },
);

browserTest("the editor's text outlasts other maps and a reload, and can be reverted", async (tab) => {
  await openTitle(tab);
  await pickMaps(tab, /open files/, {
    'a.cub': MAP.replace('NO', 'O'),
    'b.cub': OPEN_MAP,
    'north.xpm': xpm('red'),
  });
  const mend = async (name, fault) => {
    await tab.click(name);
    await tab.click(/mend/);
    await tab.sees('.diagnostics', fault);
  };
  const showList = () => tab.keyboard.press('Escape').then(() => tab.click(/other maps/));
  await mend(/a\.cub/, /unknown-line/);
  await tab.keyboard.type('X');
  await showList();
  await mend(/b\.cub/, /open-map/);
  await tab.keyboard.type('Y');
  await showList();
  await mend(/a\.cub/, /"XO"/);

  await tab.keyboard.press('Escape');
  await tab.click(/quit/);
  for (const name of [/^open a map/, /garden/]) await tab.click(name);
  await tab.sees('.status', /garden/);
  await tab.keyboard.press('Escape');
  await tab.click(/edit the map/);
  await tab.sees('.diagnostics', /sound/);
  await tab.keyboard.type('Z');
  await tab.sees('.editor', /Draft kept/);

  await tab.open('mode=map');
  for (const name of [/^open a map/, /garden/]) await tab.click(name);
  await tab.sees('.status', /garden/);
  await tab.keyboard.press('Escape');
  await tab.click(/edit the map/);
  await tab.sees('.diagnostics', /"ZNO"/);
  await tab.click(/^revert/);
  await tab.keyboard.press('Escape');
  await tab.click(/drafts/);
  await tab.sees('.files', /^garden\.cub.*b\.cub.*a\.cub/);
  await tab.click(/b\.cub/);
  await tab.sees('.diagnostics', /bad-cell/);
  await tab.click(/^revert/);
  assert.equal(await text(tab), OPEN_MAP);
  await tab.click(/undo revert/);
  assert.equal(await text(tab), MAP.replace('10N01', '10N0Y0'));
});
