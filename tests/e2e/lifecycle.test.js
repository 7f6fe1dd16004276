// Attaching, moving and removing the element.

import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';

/** Plays, with the element also in `window.kept`, and counts the engines freed in `window.freed`. */
async function playAndWatch(tab) {
  await tab.play();
  await tab.run(async () => {
    const { prototype } = (await import('/core/voidwalker.js')).Engine;
    const { free } = prototype;
    prototype.free = function () {
      window.freed++;
      free.call(this);
    };
    Object.assign(window, { kept: game, freed: 0 });
  });
}

async function assertAllFreed(tab) {
  const left = await tab.run(() => {
    const key = new KeyboardEvent('keydown', { code: 'KeyW', cancelable: true });
    window.kept.dispatchEvent(key);
    const nodes = window.kept.shadowRoot.childNodes.length;
    return { freed: window.freed, frames: display.waiting, listening: key.defaultPrevented, nodes };
  });
  assert.deepEqual(left, { freed: 1, frames: 0, listening: false, nodes: 0 });
}

const REMOVALS = {
  'by the page': (tab) => tab.run(() => game.remove()),
  'by a levelchange listener in play': async (tab) => {
    await tab.run(() => game.addEventListener('levelchange', () => game.remove()));
    await tab.hold('Tab', 3);
  },
  'by a levelchange listener in step()': async (tab) => {
    await tab.run(() => game.addEventListener('levelchange', () => game.remove()));
    await tab.run(() => game.step(['next-level'], 3));
  },
};

for (const [how, remove] of Object.entries(REMOVALS)) {
  browserTest(`removal ${how} frees the loop, the listeners and the memory`, async (tab) => {
    await playAndWatch(tab);
    await remove(tab);
    await assertAllFreed(tab);
  });
}

browserTest('a move keeps the run, and attaching again later reads the attributes anew', async (tab) => {
  await playAndWatch(tab);
  await tab.run(() => game.step(['next-level'], 5));
  const before = await tab.state();
  await tab.run(() => document.body.append(game));
  assert.deepEqual(await tab.state(), before);

  await tab.run(() => game.remove());
  await tab.run(() => window.kept.setAttribute('seed', 'frost'));
  await tab.run(() => document.body.prepend(window.kept) ?? game.ready);
  const { seed, level } = await tab.state();
  assert.deepEqual({ seed, level }, { seed: 'frost', level: 1 });
  await tab.run(() => game.focus());
  await tab.until(() => display.waiting === 1);
});

chromiumTest('before ready, methods say to wait for it; removal then rejects it', async (tab) => {
  await tab.visit('');
  const outcome = await tab.run(async () => {
    const element = document.body.appendChild(document.createElement('void-walker'));
    const ready = element.ready.catch(({ name }) => name);
    try {
      element.state();
    } catch ({ message }) {
      element.remove();
      return { message, ready: await ready };
    }
  });
  assert.match(outcome.message, /ready/);
  assert.equal(outcome.ready, 'AbortError');
});
