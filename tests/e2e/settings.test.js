import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';

const slide = (tab, label, value) =>
  tab.run(
    (label, value) => {
      const input = [...game.shadowRoot.querySelectorAll('.slider')].find((each) =>
        each.textContent.startsWith(label),
      ).control;
      Object.assign(input, { value }).dispatchEvent(new Event('input'));
    },
    label,
    value,
  );
const picture = (tab) => tab.run(() => game.shadowRoot.querySelector('[part=screen]').innerHTML);

browserTest('settings apply at once and are remembered', async (tab) => {
  await tab.play();
  await tab.run(() => game.pause());
  await tab.click(/settings/);
  const pictures = [await picture(tab)];
  for (const [label, value] of [
    ['Field of view', 100],
    ['Brightness', 150],
  ])
    pictures.push(await slide(tab, label, value).then(() => picture(tab)));
  assert.equal(new Set(pictures).size, 3);
  await slide(tab, 'Game speed', 50);

  await tab.open('seed=ember&autostart');
  assert.equal(await picture(tab), pictures[2]);
  await tab.refresh(21, 17);
  assert.equal((await tab.state()).tick, 10);
});

chromiumTest('the look attribute outranks the stored look, and does not replace it', async (tab) => {
  const isClassic = () => tab.run(() => /^[█░·]{160}\n/.test(game.text()));
  await tab.open('look=classic');
  await tab.click(/flicker/);
  assert.equal(await isClassic(), true);
  await tab.open();
  assert.equal(await isClassic(), false);
});

browserTest('a key can be remapped: the conflict is named, and help and prompts follow', async (tab) => {
  await tab.takeOverDisplay();
  await tab.open('seed=ember');
  for (const control of [/settings/, /^keys$/, /Forward, key 1/]) await tab.click(control);
  await tab.keyboard.press('KeyM');
  assert.match(
    await tab.shown('[role=status]'),
    /M is now "Forward".*taken from "Map", which now has no key/,
  );
  await tab.click(/Dash, key 2/);
  await tab.keyboard.press(' ');
  await tab.click(/Back, key 1/);
  await tab.keyboard.press('Escape');
  assert.match(await tab.shown('.keys'), /ForwardM↑BackS↓.*takeF-GuardV-DashCSpace/);

  await tab.open('seed=ember');
  await tab.click(/^controls/);
  assert.match(await tab.shown('.help'), /MASD↑↓Move.*no keyMap/);
  for (const name of [/^done/, /^play/]) await tab.click(name);
  assert.equal(await tab.shown('.lesson kbd'), 'M A S D');
  const { player } = await tab.state();
  await tab.hold('KeyW', 5);
  assert.deepEqual((await tab.state()).player, player);
  await tab.hold('KeyM', 5);
  assert.notDeepEqual((await tab.state()).player, player);
});

browserTest('the frame is copied as plain text, or offered where the clipboard is denied', async (tab) => {
  await tab.play();
  await tab.keyboard.press('Escape');
  await tab.run(() => void (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await tab.click(/copy the frame/);
  assert.ok(await tab.until(() => window.copied === game.text()));
  await tab.run(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error('denied'))));
  await tab.click(/copy the frame/);
  assert.ok(await tab.until(() => game.shadowRoot.querySelector('textarea')?.value === game.text()));
});
