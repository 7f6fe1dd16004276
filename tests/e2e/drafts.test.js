// No typed word is lost: not to another tab, Revert, a paste, a reload or a full store.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { edit, ROOM, text } from './harness/editor.js';
import { MAP } from './harness/scenes.js';

const storedTexts = (tab) =>
  tab.run(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith('voidwalker:draft:'))
      .map(([, entry]) => JSON.parse(entry).values.text)
      .sort(),
  );

const withRow = (start) => ROOM.replace('@', () => start);

async function openEditor(tab, control) {
  await tab.click(control);
  await tab.sees('.diagnostics', /./);
}

async function replaceAll(tab, replacement) {
  await tab.chord('Control', 'KeyA');
  await tab.keyboard.sendCharacter(replacement);
}

browserTest('two tabs that type in one draft keep both texts, and say so', async (tab, context) => {
  await edit(tab, ROOM);
  await tab.keyboard.type('r');
  const other = await tab.twin();
  context.after(() => other.page.close());
  await other.takeOverDisplay();
  await other.open('mode=custom');
  await openEditor(other, /go on making/);
  await other.keyboard.type('$$$');

  await tab.page.bringToFront();
  await tab.sees('.draft', /Changed in another tab/);
  await tab.keyboard.type('hh');
  await tab.sees('.notices', /yours goes on as a copy/);
  await tab.sees('.draft', /Draft kept/);
  assert.deepEqual(await storedTexts(tab), [withRow('@$$$r'), withRow('@rhh')]);
  await tab.click(/^close/);
  for (const name of [/^make$/, /^drafts/]) await tab.click(name);
  await tab.sees('.files', /Line 2: #@rhh.*Line 2: #@\$\$\$r/);
});

chromiumTest('Revert keeps the changes in their draft, whatever follows it', async (tab) => {
  await edit(tab, ROOM);
  await tab.keyboard.type('rr');
  await tab.click(/^revert/);
  assert.equal(await text(tab), ROOM);
  await tab.sees('.draft', /Changes are in Drafts/);
  await tab.click(/^undo revert/);
  assert.equal(await text(tab), withRow('@rr'));
  await tab.click(/^revert/);
  await tab.run(() => game.shadowRoot.querySelector('textarea').focus());
  await tab.keyboard.type('#');
  await tab.click(/^revert/);
  await tab.click(/^close/);
  assert.deepEqual(await storedTexts(tab), [`#${ROOM}`, withRow('@rr')].sort());
  assert.doesNotMatch(await tab.shown('.menu'), /Go on editing/);
});

browserTest('a text that is replaced whole stays in its draft, and Undo leads back to it', async (tab) => {
  await edit(tab, ROOM);
  await tab.keyboard.type('r');
  await tab.chord('Control', 'KeyA');
  await tab.keyboard.press('Backspace');
  assert.deepEqual(await storedTexts(tab), [withRow('@r')]);
  await tab.keyboard.type('@>');
  await tab.chord('Control', 'KeyA');
  await tab.keyboard.type('x');
  assert.deepEqual(await storedTexts(tab), [withRow('@r'), '@>', 'x']);
  await tab.keyboard.press('Backspace');
  await tab.click(/^open your draft/);
  assert.deepEqual([await text(tab), await tab.run(() => game.matches(':focus'))], ['@>', true]);
  for (let steps = 0; steps < 9 && (await text(tab)) !== withRow('@r'); steps++)
    await tab.chord('Control', 'KeyZ');
  assert.equal(await text(tab), withRow('@r'));
  await tab.keyboard.press('End');
  await tab.keyboard.type('#');
  const texts = await storedTexts(tab);
  assert.ok(texts.includes(await text(tab)) && !texts.includes(withRow('@r')), String(texts));
});

chromiumTest('a key that is typed and taken back leaves no draft', async (tab) => {
  await edit(tab, ROOM);
  await tab.keyboard.type('r');
  await tab.keyboard.press('Backspace');
  assert.deepEqual(await storedTexts(tab), []);
});

chromiumTest('each example has a title, and opens as it is, with a way to your changes', async (tab) => {
  const files = readdirSync('assets/dungeons').sort();
  const examples = files.map((file) => readFileSync(`assets/dungeons/${file}`, 'utf8'));
  for (const example of examples) assert.match(example, /^title: \w/m);
  await tab.takeOverDisplay();
  const openFirst = async () => {
    await tab.open('mode=custom');
    await tab.click(/^examples/);
    await openEditor(tab, /^edit first steps/);
    assert.deepEqual([await text(tab), await tab.shown('.editor bdi')], [examples[0], 'First Steps']);
  };
  await openFirst();
  await tab.keyboard.type('r');
  const changed = await text(tab);
  await openFirst();
  await tab.click(/^open your draft/);
  assert.deepEqual([await text(tab), await storedTexts(tab)], [changed, [changed]]);
});

chromiumTest('each map that is pasted has a draft of its own', async (tab) => {
  const maps = ['10N01', '1N001', '100N1'].map((row) => MAP.replace('10N01', row));
  await tab.takeOverDisplay();
  const paste = async (map) => {
    await tab.run((map) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', map);
      game.shadowRoot.querySelector('textarea').dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    }, map);
    await tab.keyboard.sendCharacter(map);
    await tab.sees('.draft', /^pasted\.cubDraft kept/);
  };
  for (const pasted of [maps.slice(0, 1), maps.slice(1)]) {
    await tab.open('mode=map');
    await openEditor(tab, /edit or paste/);
    assert.equal(await tab.shown('.editor bdi'), 'keep.cub');
    for (const map of pasted) await paste(map);
  }
  assert.deepEqual(await storedTexts(tab), maps.toSorted());
  await tab.click(/^close$/);
  await tab.keyboard.press('Escape');
  await openEditor(tab, /edit the map/);
  assert.equal(await text(tab), maps[2]);
  await tab.open('mode=map');
  for (const name of [/^open a map/, /^drafts/]) await tab.click(name);
  await openEditor(tab, /^pasted/);
  assert.equal(await text(tab), maps[2]);
});

chromiumTest('your own link leads to its draft, however that has changed since', async (tab) => {
  await edit(tab, ROOM);
  await tab.keyboard.type('r');
  await tab.run(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  if (!(await tab.shown('.publishing'))) await tab.click(/^share/);
  await tab.click(/copy link/);
  const link = await tab.until(() => window.copied);
  for (const [typed, expected] of [
    ['$', '@$r'],
    ['h', '@h$r'],
  ]) {
    await tab.page.goto('about:blank');
    await tab.page.goto(link);
    await tab.run(() => game.ready);
    await openEditor(tab, /go on editing/);
    await tab.keyboard.type(typed);
    assert.deepEqual(await storedTexts(tab), [withRow(expected)]);
  }
  await tab.page.reload();
  await tab.run(() => game.ready);
  assert.equal(await text(tab), withRow('@h$r'));
  await tab.page.goto('about:blank');
  await tab.page.goto(link);
  await tab.run(() => game.ready);
  await tab.sees('.menu', /Go on editing/);
  await openEditor(tab, /edit this version/);
  assert.equal(await text(tab), withRow('@r'));
});

chromiumTest(
  'a draft is deleted only from the list, and that can be undone after leaving it',
  async (tab) => {
    await edit(tab, ROOM);
    await tab.keyboard.type('r');
    await tab.click(/^close/);
    for (const name of [/^make$/, /^drafts/]) await tab.click(name);
    const { x, y } = await tab.find(/^delete untitled/);
    await tab.page.mouse.click(x, y, { count: 2 });
    assert.deepEqual([await storedTexts(tab), await tab.shown('.files :focus')], [[], 'Undo']);
    await tab.click(/^back/);
    await tab.click(/^drafts/);
    await tab.click(/^undo deleting/);
    assert.deepEqual(await storedTexts(tab), [withRow('@r')]);
    await openEditor(tab, /^untitled/);
    await tab.sees('.draft', /Draft kept/);
  },
);

chromiumTest('a draft that cannot be stored says so, guards the page, and waits for room', async (tab) => {
  const guardOnLeaving = () =>
    tab.run(() => {
      const event = new Event('beforeunload', { cancelable: true });
      Object.defineProperty(event, 'returnValue', { value: '', writable: true });
      return [!dispatchEvent(event), Boolean(event.returnValue)];
    });
  await edit(tab, ROOM);
  await tab.keyboard.type('$');
  await tab.run(() => {
    const { setItem, removeItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    Storage.prototype.removeItem = function (key) {
      Storage.prototype.setItem = setItem;
      removeItem.call(this, key);
    };
  });
  await replaceAll(tab, 'title: Late\n@.>');
  await tab.sees('.editor', /Not stored: download it/);
  await tab.click(/^close$/);
  assert.match(await tab.shown('.notices'), /A draft is not stored, for lack of room/);
  assert.deepEqual(await guardOnLeaving(), [true, true]);
  await tab.click(/^saves/);
  assert.match((await tab.download(/^export all/)).text, /title: Late/);
  await tab.click(/^done/);
  await openEditor(tab, /^go on editing/);
  await tab.sees('.draft', /^LateNot stored/);
  await tab.click(/^close$/);
  for (const name of [/^make$/, /^drafts/]) await tab.click(name);
  assert.equal((await tab.download(/^download/)).text, 'title: Late\n@.>');

  await tab.click(/^delete untitled/);
  assert.deepEqual(await storedTexts(tab), ['title: Late\n@.>']);
  assert.deepEqual([await guardOnLeaving(), await tab.shown('.notices')], [[false, false], '']);
});
