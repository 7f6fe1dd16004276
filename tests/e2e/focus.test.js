// Sharing the keyboard with the page and the browser.

import assert from 'node:assert/strict';
import { browserTest } from './harness/browsers.js';

const PAGE = `<input id="before"><void-walker seed="ember" autostart></void-walker><input id="after">
  <div style="height: 300vh"></div>`;
const BOUND_KEYS = [...'WASDQEFM']
  .map((letter) => `Key${letter}`)
  .concat(' ', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Tab');

/** Plays in an embed, and records whether each keydown was cancelled. */
async function playEmbedded(tab) {
  await tab.takeOverDisplay();
  await tab.embed(PAGE);
  await tab.run(() => {
    game.addEventListener('keydown', (event) => (window.cancelled = event.defaultPrevented));
    game.focus();
    display.refresh();
  });
}

const wasCancelled = (tab) => tab.run(() => window.cancelled);
const focused = (tab) => tab.run(() => document.activeElement.id || document.activeElement.localName);

async function isTurning(tab) {
  const before = await tab.state();
  await tab.refresh(4);
  const after = await tab.state();
  assert.ok(after.tick > before.tick, 'the clock is running');
  return after.player.angle !== before.player.angle;
}

const INTERRUPTIONS = {
  'focus leaves': (tab) => tab.page.focus('#after'),
  'the tab hides': (tab) => tab.whileHidden(() => {}),
  'the element is moved': (tab) => tab.run(() => document.body.prepend(game)),
};

for (const [situation, interrupt] of Object.entries(INTERRUPTIONS)) {
  browserTest(`when ${situation}, the game pauses and held keys are dropped`, async (tab) => {
    await playEmbedded(tab);
    await tab.keyboard.down('KeyE');
    assert.ok(await isTurning(tab));
    await interrupt(tab);
    assert.equal(await tab.phase(), 'paused');
    await tab.click(/resume/);
    assert.equal(await isTurning(tab), false);
  });
}

browserTest('releasing Meta drops held keys', async (tab) => {
  await playEmbedded(tab);
  await tab.keyboard.down('KeyE');
  await tab.keyboard.down('Meta');
  assert.ok(await isTurning(tab));
  await tab.keyboard.up('Meta');
  assert.equal(await isTurning(tab), false);
});

browserTest('with Ctrl, Alt or Meta held, the browser keeps the shortcut', async (tab) => {
  await playEmbedded(tab);
  for (const modifier of ['Control', 'Alt', 'Meta']) {
    await tab.run(() => (window.cancelled = undefined));
    await tab.keyboard.down(modifier);
    await tab.keyboard.down('ArrowRight');
    assert.equal(await wasCancelled(tab), false, modifier);
    assert.equal(await isTurning(tab), false, modifier);
    await tab.keyboard.up('ArrowRight');
    await tab.keyboard.up(modifier);
  }

  await tab.open();
  await tab.run(() => game.focus());
  await tab.chord('Control', ' ');
  assert.equal(await tab.phase(), 'title');
});

browserTest('bound keys and their repeats are cancelled while playing, and only then', async (tab) => {
  await playEmbedded(tab);
  for (const key of BOUND_KEYS) {
    for (const press of ['first', 'repeat']) {
      await tab.keyboard.down(key);
      assert.equal(await wasCancelled(tab), true, `${key}, ${press}`);
    }
    await tab.keyboard.up(key);
  }
  await tab.keyboard.press('KeyZ');
  assert.equal(await wasCancelled(tab), false, 'an unbound key');
  await tab.keyboard.press('Escape');
  assert.equal(await wasCancelled(tab), true, 'Escape');

  await tab.run(() => game.step([], 0));
  for (const key of BOUND_KEYS) {
    await tab.keyboard.press(key);
    assert.equal(await wasCancelled(tab), false, `${key} while paused`);
  }
});

browserTest('Shift+Tab leaves the game, and the help says so', async (tab) => {
  await playEmbedded(tab);
  await tab.chord('Shift', 'Tab');
  assert.equal(await focused(tab), 'before');
  await tab.refresh(2);
  const { phase, level } = await tab.state();
  assert.deepEqual({ phase, level }, { phase: 'paused', level: 1 });
  assert.match(await tab.shown('.help'), /Shift\+Tab.*Esc.*Tab/s);
});

browserTest('after Esc, Tab goes through the menu and on to the page', async (tab) => {
  await playEmbedded(tab);
  await tab.keyboard.press('Escape');
  const stops = await tab.run(() => game.shadowRoot.querySelectorAll('button, input, select, a').length);
  for (let stop = 0; stop <= stops && (await focused(tab)) === 'void-walker'; stop++) {
    await tab.keyboard.press('Tab');
  }
  assert.equal(await focused(tab), 'after');
  assert.equal((await tab.state()).level, 1);
});

browserTest('an embedded game never takes focus, and ignores keys until it is clicked', async (tab) => {
  await tab.takeOverDisplay();
  await tab.embed(PAGE);
  assert.equal(await focused(tab), 'body');
  await tab.page.focus('#before');
  await tab.run(() => {
    game.pause();
    game.step(['next-level']);
    game.resume();
    display.refresh();
  });
  await tab.keyboard.down('e');
  assert.equal(await isTurning(tab), false);
  await tab.keyboard.up('e');
  assert.equal(await tab.run(() => document.activeElement.value), 'e');

  await tab.page.click('void-walker');
  await tab.keyboard.down('e');
  assert.ok(await isTurning(tab));
});
