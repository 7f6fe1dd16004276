// When the game cannot start or go on, it says why.

import assert from 'node:assert/strict';
import { browserTest } from './harness/browsers.js';

const WASM = '/core/voidwalker_bg.wasm';

const whyNotReady = (tab) => tab.run(() => game.ready.catch(({ message }) => message));

browserTest('a file that fails to load rejects ready and is named, and a retry works', async (tab) => {
  tab.expectErrors(/Could not load|Failed to load resource|downloadable font/);
  const failures = [
    [WASM, { status: 404 }],
    [WASM, { body: '<h1>Sign in to this network</h1>' }],
    ['/voidwalker.woff2', { body: 'not a font' }],
    ['/voidwalker.css', { status: 500 }],
  ];
  for (const [path, answer] of failures) {
    tab.site.add(path, answer);
    await tab.visit('<void-walker></void-walker>');
    const cause = await whyNotReady(tab);
    assert.ok(cause.includes(path), cause);
    assert.ok((await tab.shown('[role=alert]')).includes(cause));

    tab.site.remove(path);
    await tab.run(() => game.replaceWith(document.createElement('void-walker')) ?? game.ready);
    assert.equal(await tab.phase(), 'title');
  }
});

browserTest('a policy that forbids wasm is explained', async (tab) => {
  tab.expectErrors(/Content.Security.Policy|CSP/);
  tab.site.headers['Content-Security-Policy'] = "default-src 'self'";
  await tab.visit('<void-walker></void-walker>');
  const cause = await whyNotReady(tab);
  assert.match(cause, /Content.Security.Policy|CSP/);
  assert.ok((await tab.shown('[role=alert]')).includes(cause));
});

/** Makes one method of the core run into a real wasm trap. */
const plantTrap = (tab, method) =>
  tab.run(async (method) => {
    // (module (func (export "f") unreachable))
    const binary = atob('AGFzbQEAAAABBAFgAAADAgEABwUBAWYAAAoFAQMAAAs=');
    const { instance } = await WebAssembly.instantiate(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
    (await import('/core/voidwalker.js')).Engine.prototype[method] = instance.exports.f;
  }, method);

/** The message of what a method of the element throws. */
const thrownBy = (tab, method) =>
  tab.run((method) => {
    try {
      game[method]();
    } catch ({ message }) {
      return message;
    }
  }, method);

const TRAPS = [
  ['a frame', 'draw', (tab) => tab.refresh(1)],
  ['step()', 'tick', async (tab) => assert.match(await thrownBy(tab, 'step'), /unreachable/)],
  ['a key press', 'press', (tab) => tab.keyboard.press('KeyW')],
  ['a menu', 'free', (tab) => tab.keyboard.press('Escape').then(() => tab.click(/quit/))],
];

browserTest('a trap is shown readably and stops the game, wherever it comes from', async (tab) => {
  tab.expectErrors(/unreachable/);
  await tab.takeOverDisplay();
  for (const [where, method, trigger] of TRAPS) {
    await tab.open('autostart');
    await plantTrap(tab, method);
    await trigger(tab);
    assert.match(await tab.shown('[role=alert]'), /unreachable.*reload/is, where);
    assert.equal(await tab.run(() => display.waiting), 0, where);
    assert.match(await thrownBy(tab, 'state'), /unreachable/, where);
    await tab.run(() => game.remove());
  }
});

browserTest('a panic shows its message and its place, on the screen and in the console', async (tab) => {
  const panic = /panicked at crates\/\S+\.rs:\d+:\d+:\severy browser has `crypto`/;
  tab.expectErrors(panic);
  const logged = [];
  tab.page.on('console', (message) => logged.push(message.text()));
  await tab.play();
  // No input is known to cause a panic. The core expects this to work, when it names a run's first save.
  await tab.run(() => {
    crypto.getRandomValues = () => {
      throw new Error('broken');
    };
  });
  await tab.hold('KeyW', 10);
  await tab.keyboard.press('Escape');
  await tab.sees('[role=alert]', panic);
  assert.match(await tab.shown('[role=alert]'), panic);
  assert.match(logged.join('\n'), panic);
});
