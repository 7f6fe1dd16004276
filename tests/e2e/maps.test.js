// Each way into Map mode, its refusals, and the editor.

import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { MAP, xpm } from './harness/scenes.js';
import { pickMaps } from './harness/title.js';

const GRID = ['#####', '#...#', '#...#', '#####'];

const loadMap = (tab, files, options) =>
  tab.run(
    (files, options) =>
      game
        .loadMap(
          Object.entries(files).map(([name, text]) => new File([text], name)),
          options,
        )
        .catch((error) => ({
          isError: error instanceof Error,
          code: error.code,
          line: error.line,
          column: error.column,
        })),
    files,
    options,
  );

/** The strongest channel of the wall ahead: 0 for red, 1 for green and 2 for blue. */
const wallHue = (tab) =>
  tab.run(() => {
    let cells = 20 * 161 + 80;
    const nodes = [...game.shadowRoot.querySelector('.world').childNodes];
    const channels = getComputedStyle(nodes.find(({ textContent }) => (cells -= textContent.length) < 0))
      .color.match(/\d+/g)
      .map(Number);
    return channels.indexOf(Math.max(...channels));
  });

async function assertWalking(tab, hue) {
  await tab.until((grid) => String(game.grid()) === String(grid) && game.state().phase === 'playing', GRID);
  const { mode, player, enemies, exit } = await tab.state();
  assert.deepEqual(
    [mode, player.x, player.y, player.angle.toFixed(2), enemies, exit],
    ['map', 2.5, 2.5, '4.71', [], null],
  );
  assert.equal(await wallHue(tab), hue);
}

chromiumTest('the three samples load with their textures', async (tab) => {
  await tab.takeOverDisplay();
  const grids = new Set();
  for (const name of ['Keep', 'Garden', 'Gallery']) {
    await tab.open('mode=map');
    for (const button of [/^open a map/, new RegExp(name)]) await tab.click(button);
    await tab.until(() => game.state().phase === 'playing');
    grids.add(await tab.run(() => String(game.grid())));
    assert.equal(await tab.shown('[role=alert]'), '');
  }
  assert.equal(grids.size, 3);
});

chromiumTest('loadMap starts a map, and warns of each texture that is missing or broken', async (tab) => {
  await tab.play();
  assert.deepEqual(await loadMap(tab, { 'a.cub': MAP, 'NORTH.XPM': xpm('green') }), { warnings: [] });
  await assertWalking(tab, 1);
  await tab.hold('KeyW', 60);
  assert.equal((await tab.state()).player.y.toFixed(2), '1.25');

  const { warnings } = await loadMap(tab, {
    '<i>.cub': MAP.replace('north', '<b>gone'),
    'north.xpm': 'GIF89a',
  });
  assert.match(warnings[0], /<b>gone\.xpm.*not found/);
  assert.match(warnings[3], /north\.xpm.*neither/);
  assert.ok((await tab.shown('[role=alert]')).includes(warnings[0]));
  assert.equal(await tab.shown('.status .seed dd'), '<i>.cub');
  await assertWalking(tab, 2);
});

chromiumTest('loadMap refuses with a code and a place, and leaves the game as it was', async (tab) => {
  await tab.play();
  const before = await tab.state();
  for (const [files, code, line, column] of [
    [{ 'a.cub': MAP.replace('10N01', '10N00') }, 'open-map', 10, 5],
    [{ 'a.cub': MAP.replace('SO', 'so') }, 'unknown-line', 2, 1],
    [{ 'a.txt': MAP }, 'no-map', 1, 1],
    [{ 'a.cub': MAP, 'b.cub': MAP }, 'many-maps', 1, 1],
  ]) {
    assert.deepEqual(await loadMap(tab, files), { isError: true, code, line, column });
  }
  const huge = () =>
    game.loadMap([new File([new Uint8Array(2 ** 25 + 1)], 'huge.cub')]).catch(({ code }) => code);
  assert.equal(await tab.run(huge), 'too-large');
  assert.deepEqual(await tab.state(), before);
  assert.match(
    (await loadMap(tab, { 'a.cub': MAP.replace('SO', 'so'), 'north.xpm': xpm('red') }, { lenient: true }))
      .warnings[0],
    /"SO"/,
  );
});

browserTest('map="URL" fetches textures beside the map, and then in its parent folders', async (tab) => {
  tab.expectErrors(/404/);
  tab.site.add('/p/maps/good/a.cub', {
    body: MAP.replace('./art/north', '.\\art\\été 1'),
    type: 'text/plain',
  });
  tab.site.add('/p/maps/art/%C3%A9t%C3%A9%201.xpm', { body: '<h1>The front page</h1>' });
  tab.site.add('/p/art/%C3%A9t%C3%A9%201.xpm', { body: xpm('green'), type: 'image/x-xpixmap' });
  tab.site.add('/art/%C3%A9t%C3%A9%201.xpm', { body: xpm('red'), type: 'image/x-xpixmap' });
  await tab.play('map=p/maps/good/a.cub');
  await assertWalking(tab, 1);

  await tab.open('map=gone.cub');
  assert.match(await tab.shown('[role=alertdialog]'), /gone\.cub.*404/s);
  await tab.click(/back/);
  assert.match(await tab.shown('.title'), /The Keep/);
});

browserTest('files can be dropped or picked, and text pasted', async (tab) => {
  tab.expectErrors(/404/);
  await tab.play();
  await tab.drop({ 'a.cub': MAP, 'north.xpm': xpm('green') });
  await assertWalking(tab, 1);

  await tab.open('mode=map');
  await pickMaps(tab, /open files/, { 'a.cub': MAP, 'north.xpm': xpm('red') });
  await assertWalking(tab, 0);

  await tab.open();
  await tab.paste(MAP);
  await assertWalking(tab, 2);
});

const PROJECT = {
  'p/maps/b.cub': MAP.replace('10N01', '10N0'),
  'p/maps/a.cub': MAP,
  'p/old/north.xpm': xpm('red'),
  'p/Art/north.xpm': xpm('green'),
};

browserTest('a folder of several maps, picked or dropped, offers a list', async (tab) => {
  await tab.takeOverDisplay();
  /** A script cannot put a folder in a real DataTransfer. */
  const dropFolder = (files) => {
    const entry = (fullPath) => {
      const [name, text] = [fullPath.split('/').at(-1), files[fullPath.slice(1)]];
      if (text) return { name, fullPath, isFile: true, file: (give) => give(new File([text], name)) };
      const inside = Object.keys(files).filter((path) => `/${path}`.startsWith(`${fullPath}/`));
      const names = [...new Set(inside.map((path) => path.slice(fullPath.length).split('/')[0]))];
      const readEntries = (give) => give(names.splice(0, 1).map((child) => entry(`${fullPath}/${child}`)));
      return { name, isDirectory: true, createReader: () => ({ readEntries }) };
    };
    const items = [{ kind: 'file', webkitGetAsEntry: () => entry('/p'), getAsFile: () => null }];
    game.dispatchEvent(Object.assign(new Event('drop'), { dataTransfer: { types: ['Files'], items } }));
  };
  const [pick, drop] = [() => pickMaps(tab, /folder/, PROJECT), () => tab.run(dropFolder, PROJECT)];
  for (const give of tab.canPickFolders ? [pick, drop] : [drop]) {
    await tab.open('mode=map');
    await give();
    await tab.sees('.files', /^p\/maps\/a\.cubp\/maps\/b\.cub$/);
    await tab.click(/b\.cub/);
    await tab.sees('[role=alertdialog]', /Line 10, column 4: open-map.*leaks.*10N0/);
    assert.equal(await tab.shown('mark'), '0');
    await tab.click(/other maps/);
    await tab.click(/a\.cub/);
    await assertWalking(tab, 1);
  }
});

chromiumTest('a map whose only fault is letter case can be played anyway', async (tab) => {
  await tab.takeOverDisplay();
  await tab.open('mode=map');
  await pickMaps(tab, /open files/, { 'a.cub': MAP.replace('NO', 'no'), 'north.xpm': xpm('red') });
  await tab.sees('[role=alertdialog]', /write "NO"/);
  await tab.click(/play anyway/);
  await assertWalking(tab, 0);
  assert.match(await tab.shown('[role=alert]'), /Line 1.*read as "NO"/);
});

browserTest(
  'the editor follows each key, keeps the last sound level, and downloads its text',
  async (tab) => {
    await tab.play();
    await loadMap(tab, { 'a.cub': MAP, 'north.xpm': xpm('green') });
    await tab.hold('KeyA', 10);
    await tab.keyboard.press('Escape');
    await tab.click(/edit/);
    await tab.sees('.diagnostics', /sound/);
    const { player } = await tab.state();
    await tab.run(
      (at) => game.shadowRoot.querySelector('textarea').setSelectionRange(at, at + 1),
      MAP.indexOf('10001') + 3,
    );
    await tab.keyboard.type('w');
    await tab.sees('.diagnostics', /Line 9, column 4: bad-cell/);
    assert.deepEqual(await tab.run(() => display.refresh(5) ?? game.grid()), GRID);

    await tab.keyboard.press('Backspace');
    await tab.keyboard.type('1');
    await tab.until(() => game.grid()[1] === '#..##');
    assert.deepEqual([(await tab.state()).player.y, await wallHue(tab)], [player.y, 1]);
    assert.ok((await tab.state()).player.x < 2.2);
    assert.deepEqual(await tab.download(/download/), { name: 'a.cub', text: MAP.replace('10001', '10011') });
  },
);

chromiumTest('a paste asks before it ends a hunt', async (tab) => {
  await tab.play('mode=hunt');
  const before = await tab.state();
  await tab.paste(MAP);
  await tab.click(/back/);
  assert.deepEqual(await tab.state(), { ...before, phase: 'paused' });
  await tab.paste(MAP);
  await tab.click(/open it/);
  await assertWalking(tab, 2);
});

chromiumTest('a level of Descent or Hunt is exported as a map with the same grid', async (tab) => {
  for (const mode of ['descent', 'hunt']) {
    await tab.open(`autostart&mode=${mode}`);
    const grid = await tab.run(() => game.pause() ?? game.grid());
    const { name, text } = await tab.download(/export/);
    assert.deepEqual(await loadMap(tab, { [name]: text }), { warnings: [] });
    assert.deepEqual(await tab.run(() => [game.state().mode, game.grid()]), ['map', grid]);
  }
});
