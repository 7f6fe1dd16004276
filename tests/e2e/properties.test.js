// Attributes and their properties are live, as a built-in element's are.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { DIST } from '../../scripts/browser/launch.js';
import { browserTest, chromiumTest } from './harness/browsers.js';

const HALL = '#####\n#@.>#\n#####\n';
const LONG_HALL = '#######\n#@...>#\n#######\n';
const width = (tab) => tab.run(() => game.ready.then(() => game.grid()[0].length));

chromiumTest('each attribute has a property, and each follows the other', async (tab) => {
  await tab.visit('');
  const rows = await tab.run(() => {
    const element = document.createElement('void-walker');
    const values = { level: 3, rules: 1, loop: true, autostart: true };
    return element.constructor.observedAttributes.map((name) => {
      const property = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
      const read = () => (name === 'replay' ? String(element.replay) : element[property]);
      element[property] = values[name] ?? 'x';
      const set = [element.getAttribute(name), read()];
      element[property] = null;
      return [name, [...set, element.hasAttribute(name), read()]];
    });
  });
  const unusual = {
    level: ['3', 3, false, 1],
    rules: ['1', 1, false, null],
    loop: ['', true, false, false],
    autostart: ['', true, false, false],
  };
  for (const [name, row] of rows) assert.deepEqual(row, unusual[name] ?? ['x', 'x', false, ''], name);
  const documented = readFileSync('docs/authors/embedding.md', 'utf8').match(/\| attribute .*?\n\n/s)[0];
  assert.deepEqual(
    rows.map(([name]) => name).sort(),
    [...documented.matchAll(/^\| `(.+?)`/gm)].map(([, name]) => name).sort(),
  );
});

browserTest('changes start one new run, save the old one, and keep the focus', async (tab) => {
  await tab.play('mode=abyss&seed=ember');
  await tab.hold('KeyW', 20);
  const { tick } = await tab.state();
  const after = await tab.run(async () => {
    const before = game.ready;
    game.setAttribute('mode', 'descent');
    const { ready } = game;
    Object.assign(game, { seed: 'frost', level: 2 });
    await ready;
    const { mode, seed, level } = game.state();
    return [ready !== before, ready === game.ready, mode, seed, level];
  });
  assert.deepEqual(after, [true, true, 'descent', 'frost', 2]);

  await tab.keyboard.press('Escape');
  await tab.run(() => Object.assign(game, { mode: 'abyss', seed: '', level: null, autostart: false }).ready);
  assert.match(await tab.shown('.title :focus'), /Continue/);
  await tab.keyboard.press('Enter');
  const continued = await tab.state();
  assert.deepEqual([continued.seed, continued.tick], ['ember', tick]);
});

chromiumTest('the run goes on through a change that does not concern it', async (tab) => {
  await tab.play();
  await tab.hold('KeyW', 20);
  const before = await tab.state();
  for (const change of [
    () => (game.seed = 'ember'),
    () => Object.assign(Object.assign(game, { seed: 'frost' }), { seed: 'ember' }),
    () => (game.loop = true),
    () => (game.autostart = false),
    () => (game.autostart = true),
    () => game.append('Some fallback text'),
    () => (game.look = 'classic'),
  ]) {
    await tab.run(`void (${change})()`);
    assert.deepEqual(await tab.run(() => game.ready.then(() => game.state())), before, String(change));
  }
  assert.match(await tab.run(() => game.text()), /^[█░·♦☠◊\s]{160}\n/);
  await tab.run(() => Object.assign(game, { look: 'neon' }).ready);
  assert.match(await tab.shown('[role=alert]'), /look="neon"/);
});

chromiumTest('`source` and the child script are live, and `dungeon` outranks them', async (tab) => {
  tab.site.add('/host/wide.txt', { body: '#########\n#@.....>#\n#########\n' });
  await tab.embed(`<void-walker><script type="text/voidwalker">\n${HALL}</script></void-walker>`);
  const hall = await width(tab);
  await tab.run((text) => void (game.firstChild.firstChild.data = text), LONG_HALL);
  assert.equal(await width(tab), hall + 2);
  await tab.run((text) => void (game.source = text), HALL);
  assert.equal(await width(tab), hall);
  await tab.run(() => void (game.dungeon = 'wide.txt'));
  assert.equal(await width(tab), hall + 4);
  await tab.run(() => void Object.assign(game, { dungeon: null, source: '####' }).ready);
  await tab.sees('[role=alertdialog]', /@/);

  await tab.open('source=newsletter');
  assert.equal((await tab.state()).mode, 'abyss');
});

chromiumTest('the last change stands, whatever is still loading', async (tab) => {
  tab.site.add('/host/slow.txt', { body: new Promise(() => {}) });
  await tab.visit('<void-walker dungeon="slow.txt"></void-walker>');
  await tab.sees('.loading', /slow\.txt/);
  const mode = await tab.run(async () => {
    const { ready } = game;
    Object.assign(game, { dungeon: null, mode: 'hunt' });
    return ready.then(() => game.state().mode);
  });
  assert.equal(mode, 'hunt');

  await tab.run((text) => Object.assign(game, { mode: 'abyss' }).loadDungeon(text), HALL);
  assert.equal((await tab.state()).mode, 'custom');
});

chromiumTest('a listener may change an attribute, and a removal may follow a change', async (tab) => {
  await tab.embed('<void-walker seed="ember"></void-walker>');
  const outcome = await tab.run(async () => {
    game.addEventListener('levelchange', () => (game.seed = 'frost'));
    game.step(['next-level'], 3);
    await game.ready;
    const { seed } = game.state();
    const { ready } = Object.assign(game, { seed: 'ash' });
    game.remove();
    return [seed, await ready.catch(({ name }) => name)];
  });
  assert.deepEqual(outcome, ['frost', 'AbortError']);
});

chromiumTest('properties that were set before the module loaded are taken up', async (tab) => {
  tab.site.add('/early', { body: '<!doctype html><void-walker></void-walker>' });
  await tab.page.goto(tab.site.url('/early'));
  const outcome = await tab.run(async () => {
    Object.assign(game, { mode: 'hunt', seed: 'ember', replay: null });
    await import('/voidwalker.js');
    await game.ready;
    return [game.state().mode, game.getAttribute('seed'), typeof game.replay];
  });
  assert.deepEqual(outcome, ['hunt', 'ember', 'function']);
});

chromiumTest('a second copy of the module loads under Trusted Types, and shares the class', async (tab) => {
  tab.site.headers['Content-Security-Policy'] =
    "require-trusted-types-for 'script'; trusted-types voidwalker";
  tab.site.add('/copy.js', { type: 'text/javascript', body: readFileSync(`${DIST}/voidwalker.inline.js`) });
  await tab.embed('<void-walker></void-walker>');
  const phase = await tab.run(async () => {
    const { VoidWalker } = await import('/copy.js');
    const second = document.body.appendChild(new VoidWalker());
    return second.ready.then(() => second.state().phase);
  });
  assert.equal(phase, 'title');
});
