// What is dropped, pasted or picked goes to the reader of its content, whatever its name or the button.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { chromiumTest } from './harness/browsers.js';

const HALL = 'title: The Hall\n######\n#@.$>#\n######\n';
const MAP = readFileSync('assets/maps/garden.cub', 'utf8');
const EXPORT = readFileSync('tests/released/export.json', 'utf8');
const [HUNT, CUSTOM] = ['hunt', 'custom'].map((name) => readFileSync(`tests/fixtures/replays/${name}.vwr`));
const PICTURE = readFileSync('tests/fixtures/two-pixels.png');
const LINK = `https://example.org/#dungeon=${deflateSync(HALL.replace('Hall', 'Link')).toString('base64url')}`;

const plays = (tab, mode) =>
  tab.until((mode) => game.state().mode === mode && game.state().phase === 'playing', mode);

/** Each content, and how it is known to have been opened. */
const KINDS = [
  [HALL, (tab) => plays(tab, 'custom')],
  [MAP, (tab) => plays(tab, 'map')],
  [CUSTOM, (tab) => tab.sees('.invitation', /A replay/)],
  [EXPORT, (tab) => tab.sees('.menu [role=status]', /^Imported/)],
  [`[InternetShortcut]\r\nURL=${LINK}\r\n`, (tab) => tab.find(/^play: the link/)],
];

chromiumTest('each kind of file opens under any name, and each text when it is pasted', async (tab) => {
  await tab.takeOverDisplay();
  const utf16 = (content) =>
    typeof content === 'string' ? Buffer.from(`\ufeff${content}`, 'utf16le') : content;
  for (const [content, isOpened] of KINDS) {
    const ways = [
      // A map's own reader refuses UTF-16, as cub3D does.
      () => tab.drop({ download: content === MAP ? MAP : utf16(content) }),
      () => tab.drop({ [content === MAP ? 'a.vwr' : 'a.cub']: content }),
      ...(typeof content === 'string' ? [() => tab.paste(content)] : []),
    ];
    for (const way of ways) {
      await tab.open();
      await way();
      await isOpened(tab);
    }
  }
});

chromiumTest('each button that picks a file takes the other kinds too', async (tab) => {
  await tab.takeOverDisplay();
  const pickers = [
    ['mode=custom', [], /open a file/, KINDS[1]],
    ['mode=map', [/^open a map/], /open files/, KINDS[3]],
    ['', [/^saves/], /^import/, KINDS[2]],
    ['', [/^journal/, /^replays/], /open a replay/, KINDS[0]],
  ];
  for (const [query, buttons, picker, [content, isOpened]] of pickers) {
    await tab.open(query);
    for (const button of buttons) await tab.click(button);
    await tab.pick(picker, { 'a.cub': content });
    await isOpened(tab);
  }
});

chromiumTest('several files are listed to choose from, and a dropped import can be undone', async (tab) => {
  await tab.play();
  await tab.drop({
    'b.vwr': CUSTOM,
    'a.vwr': HUNT,
    'notes.md': '## Notes\nme@example.org wrote',
    'c.txt': HALL,
  });
  await tab.sees('.menu', /Open which file/);
  for (const key of ['KeyF', ' ', 'KeyW', ' ']) await tab.keyboard.press(key);
  assert.deepEqual(
    [await tab.shown('.files li'), await tab.phase()],
    ['a.vwrreplay\nb.vwrreplay\nc.txtdungeon', 'paused'],
  );
  await tab.click(/^b\.vwr/);
  await tab.sees('.invitation', /A replay/);

  await tab.drop({ 'voidwalker.json': EXPORT });
  await tab.sees('.saves', /[Dd]epth/);
  await tab.click(/^undo/);
  await tab.sees('.menu [role=status]', /undone/);
});

chromiumTest(
  'what is of no kind is called so and ends no run, and a faulty file gets its own reader’s fault',
  async (tab) => {
    await tab.play();
    await tab.drop({ 'photo.png': PICTURE });
    await tab.sees('.notices', /photo.png is not a dungeon, a map, a replay, an export or a link/);
    await tab.drop({ 'package.json': '{"name": "x"}', 'wall.xpm': '/* XPM */\n@@@\n' });
    await tab.sees('.notices', /None of those files is a dungeon/);
    await tab.paste('@zoé are you coming?');
    await tab.sees('.notices', /That text is not a dungeon/);
    assert.equal(await tab.phase(), 'playing');

    await tab.drop({ a: CUSTOM.subarray(0, -3) });
    await tab.sees('[role=alertdialog]', /a was not opened.*cut short/);
    await tab.drop({ b: `// From ${LINK}\n${HALL.replace('$', '§')}` });
    await tab.sees('[role=alertdialog]', /This dungeon is refused.*Line 4/);
    await tab.drop({ 'c.txt': MAP.replace(/^NO.*/m, '') });
    await tab.sees('[role=alertdialog]', /This map is refused/);
    await tab.drop({ d: EXPORT.slice(0, -50) });
    await tab.sees('.menu [role=status]', /d was not imported/);
    await tab.drop({ e: `\`\`\`json\n${EXPORT}\n\`\`\`` });
    await tab.sees('.menu [role=status]', /e was not imported: it is not JSON/);
  },
);
