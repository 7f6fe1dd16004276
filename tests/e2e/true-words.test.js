// What the HUD and the menus say of a run is what its rules do.

import assert from 'node:assert/strict';
import { chromiumTest } from './harness/browsers.js';
import { holdPhone } from './harness/phone.js';
import { pretend } from './harness/scenes.js';

const LOG = '[role=log]';

/** Plays a dungeon of one row, facing east. */
async function playRow(tab, row, legend = '') {
  const wall = '#'.repeat(row.length + 2);
  await tab.run((text) => game.loadDungeon(text), `facing: east\n${legend}\n${wall}\n#${row}#\n${wall}`);
}

const step = (tab, actions, ticks) => tab.run((...step) => game.step(...step), actions, ticks);

async function tap(tab, action) {
  await step(tab, [action], 1);
  await step(tab, [], 10);
}

/** Lets time pass until `selector` shows `pattern`. */
const waitFor = (tab, selector, pattern) =>
  tab.until(
    (selector, source) =>
      game.step([], 30) ?? new RegExp(source).test(game.shadowRoot.querySelector(selector).textContent),
    selector,
    pattern.source,
  );

async function build(tab) {
  await tab.run(() => game.pause());
  return tab.shown('.relics li');
}

chromiumTest('the build lists every known spell, and an egg that is spent', async (tab) => {
  await tab.play();
  await playRow(tab, '@F>', 'F: frost');
  await tap(tab, 'interact');
  assert.match(await build(tab), /^Sword.*\nEmber.*\nFrost.*$/);

  await playRow(tab, 'B...@E>', 'E: phoenix egg');
  await tap(tab, 'interact');
  assert.match(await build(tab), /Phoenix Egg Once, you rise/);
  await waitFor(tab, LOG, /Death lets you go/);
  assert.match(await build(tab), /Phoenix Egg \(spent\) It has worked once, and will not again\.$/);
});

chromiumTest('a turned blow is told with what gets through', async (tab) => {
  await tab.play();
  for (const [row, words] of [
    ['@B>', /armour turns the blow\. Try a heavy one/],
    ['@K>', /^(?!.*heavy).*until the speech is over/],
  ]) {
    await playRow(tab, row);
    await step(tab, [], 3);
    await tap(tab, 'interact');
    assert.match(await tab.shown(LOG), words);
  }
  for (const defence of ['boss-armour', 'ward']) {
    await playRow(tab, '@..>');
    await pretend(tab, {}, { type: 'deflected', creature: 'warden', defence });
    assert.match(await tab.shown(LOG), /^(?!.*heavy).*(No blow gets through|turns every blow)/);
  }
});

chromiumTest('what would do nothing says so before it is paid for', async (tab) => {
  await tab.play();
  for (const [legend, selector, words] of [
    ['shrine, red draught, price 3 embers', '.offer', /wounds\. You are unhurt\.3 embers$/],
    ['sword', '.offer', /You have it already\.Free$/],
    ['maul', '.offer', /all round you\.Free$/],
    ['campfire', '.prompt', /Rest by the fire \(you are unhurt\)$/],
  ]) {
    await playRow(tab, '@X>', `X: ${legend}`);
    await tab.refresh(1);
    assert.match(await tab.shown(selector), words);
  }
  await tab.open('autostart&seed=ember');
  const descent = { embers: 6, mostEmbers: 6, offer: [], options: {}, tally: { ranked: true } };
  await pretend(tab, { prompt: { verb: 'take', object: 'ember' }, descent });
  assert.match(await tab.shown('.prompt'), /Take ember \(you can carry no more\)/);
});

chromiumTest('a corpse that explodes is no cask', async (tab) => {
  await tab.play('mode=abyss&seed=daily-2026-12-08');
  await pretend(tab, {}, { type: 'hurt', by: 'corpse' }, { type: 'hurt', by: 'cask' });
  assert.match(await tab.shown(LOG), /Powder.*An exploding corpse hurts you\.The cask hurts you\./);
  await pretend(tab, { phase: 'over', waiting: true, killer: 'corpse' });
  assert.equal(await tab.shown('.ending h1'), 'Killed by an exploding corpse');
});

chromiumTest('no words point to an exit, a key, a camp or a skip that is not there', async (tab) => {
  await tab.play('mode=abyss&seed=ember&level=10');
  await pretend(tab, {}, { type: 'exit-opened' }, { type: 'respawned', lost: 0 });
  assert.match(await tab.shown(LOG), /^(?!.*exit).*wake where you began\.$/);
  await tab.run(() => game.pause());
  assert.doesNotMatch(await tab.shown('.menu'), /Skip/);

  for (const [row, task] of [
    ['@r', ''],
    ['@r>', 'Find the exit ◊'],
  ]) {
    await playRow(tab, row);
    await tap(tab, 'interact');
    assert.deepEqual([(await tab.state()).enemies, await tab.shown('.task')], [[], task]);
  }
  await playRow(tab, '@X>', 'X: locked door');
  await step(tab, [], 2);
  assert.match(await tab.shown(LOG), /locked, and you have no key/);
});

chromiumTest('the lesson in casting names the button as it is labelled', async (tab) => {
  await holdPhone(tab, 844, 390);
  await tab.play();
  await playRow(tab, '@F>', 'F: frost');
  await tap(tab, 'interact');
  await pretend(tab, { abyss: { lesson: 'cast' } });
  assert.equal(await tab.shown('.lesson'), 'FrostCast your spell');
});

chromiumTest(
  'brightness works in the classic look, and the settings own up to reduced motion',
  async (tab) => {
    const frame = () => tab.run(() => game.shadowRoot.querySelector('.picture').innerHTML);
    await tab.play('seed=ember&look=classic');
    await tab.keyboard.press('Escape');
    await tab.click(/settings/);
    const usual = await frame();
    await tab.run(() => [...game.shadowRoot.querySelectorAll('.slider input')][2].focus());
    await tab.keyboard.press('End');
    assert.match(await tab.shown('.slider'), /Brightness180%/);
    assert.notEqual(await frame(), usual);

    assert.equal(await tab.shown('.for-reduced-motion'), '');
    await tab.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    assert.match(await tab.shown('.for-reduced-motion'), /stay off/);
  },
);
