// Where focus goes between menus, and what an Esc that was meant to pause may close.

import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { openWith, PROGRESS } from './harness/progress.js';
import { reachShop } from './harness/scenes.js';

const focused = (tab) =>
  tab.run(() => {
    const control = game.shadowRoot.activeElement;
    return control?.getAttribute('aria-label') ?? control?.textContent;
  });

/** Presses a button as a keyboard does. */
async function enter(tab, pattern) {
  await tab.run((source) => {
    const isNamed = (each) =>
      new RegExp(source, 'i').test(each.getAttribute('aria-label') ?? each.textContent);
    [...game.shadowRoot.querySelectorAll('.menu button')].find(isNamed).focus();
  }, pattern.source);
  await tab.keyboard.press('Enter');
}

async function escape(tab) {
  await tab.keyboard.press('Escape');
  return focused(tab);
}

/** Holds an interrupting menu's wait at its start, however slow the machine, or ends it. */
const setWait = (tab, isOver) =>
  tab.run((isOver) => {
    const [wait] = game.shadowRoot.querySelector('.interrupting').getAnimations();
    wait.pause();
    if (isOver) wait.finish();
    else wait.currentTime = 0;
  }, isOver);

browserTest('going back from a menu returns focus to the button that opened it', async (tab) => {
  await openWith(tab, PROGRESS);
  for (const name of ['Saves', 'Daily', 'Journal', 'Make', 'Controls']) {
    await enter(tab, new RegExp(`^${name}`));
    assert.equal(await escape(tab), name);
  }
  for (const name of [/^journal/, /^replays/]) await enter(tab, name);
  assert.deepEqual([await escape(tab), await escape(tab)], ['Replays', 'Journal']);
  for (const name of [/^make/, /^examples/]) await enter(tab, name);
  await tab.sees('.files', /Stepwell/);
  assert.deepEqual([await escape(tab), await escape(tab)], ['Examples', 'Make']);
  for (const name of [/^modes/, /^hunt/]) await enter(tab, name);
  assert.match(await escape(tab), /^Modes/);

  for (const name of [/^modes/, /^descent/]) await enter(tab, name);
  assert.equal(await focused(tab), 'Play');
  await enter(tab, /^play/);
  assert.equal(await escape(tab), 'Resume');
  for (const name of [/^settings/, /^keys/]) await enter(tab, name);
  assert.deepEqual([await escape(tab), await escape(tab)], ['Keys', 'Settings']);
  await escape(tab);
  assert.equal(await escape(tab), 'Resume');
});

browserTest('choosing in the calendar keeps focus there, and starts nothing', async (tab) => {
  await openWith(tab, {});
  await enter(tab, /^daily/);
  await enter(tab, /^1 february/);
  await tab.keyboard.press('Enter');
  assert.deepEqual(
    [await focused(tab), await tab.shown('h1')],
    ['1 February 2030', 'The daily of 1 February 2030'],
  );
  await enter(tab, /month before/);
  await tab.keyboard.press('Enter');
  assert.deepEqual([await focused(tab), await tab.shown('h2')], ['The month before', 'December 2029']);
  await enter(tab, /month after/);
  await tab.keyboard.press('Enter');
  assert.deepEqual([await focused(tab), await tab.phase()], ['1 February 2030', 'title']);
});

browserTest('an Esc that comes just after death leaves the end screen up', async (tab) => {
  await tab.play('mode=hunt&seed=ember');
  await tab.run(() => game.step([], 20_000) ?? game.pause());
  await setWait(tab, false);
  await escape(tab);
  assert.equal(await tab.shown('.ending h1'), 'Caught');
  await setWait(tab, true);
  await escape(tab);
  assert.equal(await tab.phase(), 'title');
});

chromiumTest('an Esc that comes just after the stairs does not send the pedlar away', async (tab) => {
  await tab.play();
  await reachShop(tab);
  await setWait(tab, false);
  await escape(tab);
  assert.match(await tab.shown('.menu h1'), /pedlar/);
  await setWait(tab, true);
  await escape(tab);
  assert.equal(await tab.phase(), 'playing');
});
