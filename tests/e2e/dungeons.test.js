// Every way in for a typed dungeon, and what a page hears of one.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { deflateSync } from 'node:zlib';
import { browserTest, chromiumTest } from './harness/browsers.js';

const HALL = 'title: The Hall\n######\n#@.$>#\n######\n';
const HALL_GRID = ['######', '#....#', '######'];
const fragment = (text) => `#dungeon=${deflateSync(text).toString('base64url')}`;
const grid = (tab) => tab.run(() => game.grid());

browserTest('a child script is a game, and the page hears of the win', async (tab) => {
  await tab.takeOverDisplay();
  await tab.embed(`<void-walker><script type="text/voidwalker">
      #########
      #@....$>#
      #########
    </script></void-walker>`);
  await tab.click(/^play: untitled/);
  const heard = await tab.run(() => {
    const details = [];
    document.addEventListener('gameover', ({ detail: { mode, phase } }) => details.push([mode, phase]));
    game.step(['forward'], 300);
    game.pause();
    return details;
  });
  assert.deepEqual(heard, [['custom', 'won']]);
  await tab.click(/^title/);
  const { phase, tick } = await tab.state();
  assert.deepEqual([phase, tick], ['title', 0]);
});

browserTest(
  'an element that is attached before its child has been parsed waits for all of it',
  async (tab, context) => {
    // The harness's site sends a page whole.
    let page;
    const slow = createServer((request, response) => {
      if (request.url !== '/') return response.writeHead(204).end();
      response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' });
      response.write(`<!doctype html><script type="module" async src="${tab.site.url('/voidwalker.js')}"></script>
      <body>${' '.repeat(2000)}<void-walker autostart><script type="text/voidwalker">######\n#@.`);
      page = response;
    });
    context.after(() => slow.close().closeAllConnections());
    await once(slow.listen(0, '127.0.0.1'), 'listening');
    tab.site.headers['Access-Control-Allow-Origin'] = '*';
    await tab.takeOverDisplay();
    await tab.run(
      (url) => void setTimeout(() => location.assign(url)),
      `http://127.0.0.1:${slow.address().port}/`,
    );
    await tab.until(() => game?.ready && document.fonts.size > 0);
    page.write('$>#\n######</script></void-walker><p>The page goes on, and never ends.');
    await tab.run(() => game.ready);
    assert.deepEqual([await grid(tab), await tab.run(() => document.readyState)], [HALL_GRID, 'loading']);
  },
);

chromiumTest('dungeon="URL" plays, or says why not; loadDungeon resolves or rejects', async (tab) => {
  tab.expectErrors(/404/);
  tab.site.add('/host/hall.txt', { body: HALL });
  await tab.takeOverDisplay();
  await tab.embed(
    '<void-walker dungeon="hall.txt" autostart></void-walker><void-walker dungeon="gone.txt"></void-walker>',
  );
  assert.deepEqual([await grid(tab), await tab.phase()], [HALL_GRID, 'playing']);
  const refusal = await tab.run(async () => {
    await game.nextSibling.ready;
    return game.nextSibling.shadowRoot.querySelector('[role=alertdialog]').textContent;
  });
  assert.match(refusal, /cannot be read.*gone\.txt.*404/);

  const load = (text) =>
    tab.run(
      (text) => game.loadDungeon(text).catch(({ name, code, line, column }) => [name, code, line, column]),
      text,
    );
  assert.deepEqual(await load('####\n#@§>\n'), ['DungeonError', 'unknown-letter', 2, 3]);
  assert.deepEqual(await load('#'.repeat(1 << 20)), ['DungeonError', 'too-large', 1, 1]);
  assert.equal((await load(7))[0], 'TypeError');
  assert.deepEqual(await grid(tab), HALL_GRID);
  assert.match((await load('@.#>')).warnings.join(), /^Line 1: .*exit/i);
});

browserTest('a link opens its dungeon and its text; a huge or a broken one is refused', async (tab) => {
  await tab.takeOverDisplay();
  await tab.open(fragment(HALL));
  await tab.find(/^play: the hall/);
  assert.deepEqual(await grid(tab), HALL_GRID);
  for (const [hash, reason] of [
    [fragment(Buffer.alloc(32 << 20, '#')), /too-large.*256 KiB/],
    [fragment(HALL).slice(0, -6), /bad-link.*cut short/],
    [fragment(HALL.replace('$', '§')), /Line 3, column 4.*#@\.§>#/],
  ]) {
    await tab.run((hash) => (location.hash = hash), hash);
    await tab.sees('[role=alertdialog]', reason);
    assert.deepEqual(await grid(tab), HALL_GRID);
  }
  await tab.click(/mend/);
  await tab.sees('.diagnostics', /Line 3, column 4/);
  await tab.keyboard.press('Delete');
  await tab.keyboard.type('..');
  await tab.until(() => game.grid()[1] === '#.....#');
});

chromiumTest('a dungeon can be dropped, pasted or picked, as people have it', async (tab) => {
  const titled = (title) => HALL.replace('The Hall', title);
  const give = (type, text, name) =>
    tab.run(
      (type, text, name) => {
        const data = new DataTransfer();
        if (name) data.items.add(new File([text], name));
        else data.setData('text/plain', text);
        const event =
          type === 'drop'
            ? new DragEvent(type, { dataTransfer: data })
            : new ClipboardEvent(type, { clipboardData: data, bubbles: true });
        game.dispatchEvent(event);
      },
      type,
      text,
      name,
    );
  await tab.takeOverDisplay();
  await tab.open();
  const ways = [
    (text) => give('drop', text, 'a.txt'),
    (text) => give('drop', text),
    (text) => give('paste', text, 'a.TXT'),
    (text) => give('paste', text),
    (text) => give('paste', `<void-walker><script type="text/voidwalker">\n${text}</script></void-walker>`),
    (text) => give('paste', `Try this (${tab.site.url(fragment(text))}).`),
    async (text) => {
      await tab.click(/^make$/);
      await tab.pick(/open a file/, {
        'a.txt': Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
      });
    },
  ];
  for (const [index, way] of ways.entries()) {
    await way(titled(`Tür ${index}`));
    await tab.sees('.status', new RegExp(`Tür ${index}`));
    assert.deepEqual(await grid(tab), HALL_GRID);
  }
});

chromiumTest('a run is saved, and its own dungeon offers to continue it', async (tab) => {
  await tab.takeOverDisplay();
  await tab.open(`autostart${fragment(HALL)}`);
  await tab.hold('KeyW', 10);
  await tab.keyboard.press('Escape');
  const { player } = await tab.state();
  await tab.click(/save and quit/);
  await tab.open(`other${fragment(HALL.replace('$', '.'))}`);
  assert.doesNotMatch(await tab.shown('.menu'), /Continue/);
  await tab.open(fragment(HALL));
  await tab.click(/^continue: the hall/);
  assert.deepEqual((await tab.state()).player, player);
});

chromiumTest('each example and each region plays, with its music', async (tab) => {
  await tab.play();
  const regions = ['cellars', 'ruins', 'mines', 'ossuary', 'void', 'sanctum', 'labyrinth'];
  const examples = await tab.run(async () => {
    const list = await (await fetch('dungeons/index.json')).json();
    return Promise.all(list.map(async ({ file }) => (await fetch(`dungeons/${file}`)).text()));
  });
  assert.equal(examples.length, 8);
  await tab.run(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (...args) {
      window.sounds++;
      start.apply(this, args);
    };
  });
  await tab.keyboard.press('KeyM');
  for (const text of [...examples, ...regions.map((region) => `region: ${region}\n@...>`)]) {
    assert.deepEqual(await tab.run((text) => game.loadDungeon(text), text), { warnings: [] });
    await tab.run(() => (window.sounds = 0));
    await tab.until(() => (display.refresh(1), game.state().phase === 'playing' && window.sounds > 0));
  }
});
