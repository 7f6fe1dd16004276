// Endurance. `scripts/soak` runs this for an hour of game time.

import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';

const MINUTES = Number(process.env.SOAK_MINUTES ?? 3);
/** It counts the game's own objects, which are the same in every browser. Only the long soak takes both. */
const soakTest = process.env.SOAK_MINUTES ? browserTest : chromiumTest;
/** The first rounds fill the cache of art. The rest play them again, and so must end as they did. */
const [ROUNDS, WARM_ROUNDS] = [12, 4];

/** Runs in the page. Counts the listeners that outlive an element, all that observes one, and the core's objects. */
function installCounters() {
  window.counts = { observers: 0, contexts: 0, coreObjects: 0 };
  window.listeners = new Set();
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const target = this ?? window;
    if (
      [Window, Document, MediaQueryList, HTMLElement].some((kind) => target instanceof kind) &&
      !options?.signal?.aborted
    ) {
      const entry = { target };
      window.listeners.add(entry);
      if (options?.signal)
        addEventListener.call(options.signal, 'abort', () => window.listeners.delete(entry));
    }
    addEventListener.call(target, type, listener, options);
  };
  // The core registers each of its objects until it is freed. Collecting one would hide that it never was.
  window.FinalizationRegistry = class {
    register = () => window.counts.coreObjects++;
    unregister = () => window.counts.coreObjects--;
  };
  for (const [name, count, end] of [
    ['ResizeObserver', 'observers', 'disconnect'],
    ['IntersectionObserver', 'observers', 'disconnect'],
    ['AudioContext', 'contexts', 'close'],
  ]) {
    window[name] = class extends window[name] {
      constructor(...args) {
        super(...args);
        window.counts[count]++;
      }
      [end]() {
        window.counts[count]--;
        return super[end]();
      }
    };
  }
}

const usage = (tab) =>
  tab.run(async () => {
    const { bytesInUse } = await import('/core/voidwalker.js');
    const nodes = [document, game?.shadowRoot].map(
      (root) => root?.querySelectorAll('*:not(.screen *, .hud *)').length,
    );
    // A menu takes its listeners with it when it goes, but a page may hold on to a removed game.
    const listeners = [...window.listeners].filter(
      ({ target }) => target.isConnected !== false || target.localName === 'void-walker',
    ).length;
    return {
      ...window.counts,
      listeners,
      nodes,
      frames: display.waiting,
      bytesInUse: bytesInUse(),
    };
  });

/** Runs in the page. Mashes keys through each mode in turn, watches and races that, and ends on the title. */
async function mash(round, ticksPerMode) {
  let seed = round + 1;
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  // A new run's seed is the same whenever the round is.
  crypto.getRandomValues = (values) => {
    values.set(values.map(() => random(2 ** 31)));
    return values;
  };
  const keys = [...[...'WWWASDQEFCRVXBM'].map((letter) => `Key${letter}`), 'Digit1'];
  const send = (type, code) => game.dispatchEvent(new KeyboardEvent(type, { code, key: code }));
  const click = (pattern) =>
    [...game.shadowRoot.querySelectorAll('button')].find((each) => pattern.test(each.textContent))?.click();
  const until = async (condition) => {
    while (!condition()) await new Promise((resolve) => setTimeout(resolve));
  };
  let played = 0;
  function play(length, levels) {
    for (let ticks = 0, skips = 0, menus = 0; ticks < length;) {
      const { tick, phase } = game.state();
      if (phase !== 'playing') {
        if (++menus > 10) throw new Error(`${game.state().mode} is stuck in the phase "${phase}".`);
        // Esc on an end screen leads to the title.
        click(/^Again|^Resume|^Keep|^Go deeper|^New run|^Skip \(|^Play/);
        continue;
      }
      menus = 0;
      const held = [keys[random(keys.length)], keys[random(keys.length)]];
      // Every round reaches the same depth, so that its largest level is no larger.
      if (skips < (levels * ticks) / length) held.push((skips++, 'Tab'));
      for (const code of held) send('keydown', code);
      display.refresh(1 + random(4), 67);
      for (const code of held) send('keyup', code);
      if (random(50) === 0) send('keydown', 'Escape');
      ticks += game.state().tick - tick;
      played += game.state().tick - tick;
      if (game.shadowRoot.querySelectorAll('.hud *').length > 126) throw new Error('The HUD is growing.');
    }
    game.pause();
    click(/^Keep/);
    game.pause();
  }

  for (const [tab, mode] of Object.entries({
    Map: 'map',
    Make: 'custom',
    Hunt: 'hunt',
    Arena: 'arena',
    Descent: 'descent',
    Abyss: 'abyss',
  })) {
    click(/^Modes/);
    click(new RegExp(`^${tab}$`));
    await until(
      () =>
        game.state().mode === mode &&
        game.shadowRoot.querySelector(/map|custom/.test(mode) ? '.title' : '.modes'),
    );
    if (mode === 'custom') {
      click(/^Make$/);
      click(/^Make a dungeon/);
      await until(() => game.shadowRoot.querySelector('.editor'));
      click(/^Close/);
      const file = ['2-short-handed', '6-a-symbol-short', '2-short-handed', '7-the-owls-examination'][round];
      await game.loadDungeon(await (await fetch(`dungeons/${file}.txt`)).text());
    } else click(/^Play/);
    play(ticksPerMode, 12);
    if (mode !== 'map') {
      const replay = await game.replay();
      await game.loadReplay(replay);
      display.refresh(3, 67);
      await game.loadReplay(replay, { as: 'ghost' });
      play(20, 0);
    }
    localStorage.clear();
    click(/quit|Quit|^Title/);
  }
  return played;
}

soakTest(
  `${MINUTES} minutes of random play across modes, levels, films and ghosts leave nothing behind`,
  async (tab, context) => {
    await tab.page.evaluateOnNewDocument(installCounters);
    await tab.takeOverDisplay();
    await tab.open('seed=soak');
    const usages = [];
    let ticks = 0;
    for (let round = 0; round < ROUNDS; round++) {
      ticks += await tab.run(mash, round % WARM_ROUNDS, (MINUTES * 3600) / ROUNDS / 6);
      usages.push(await usage(tab));
    }
    const memorySize = await tab.run(async () => {
      const exports = await (await import('/core/voidwalker.js')).default();
      return Object.values(exports).find((part) => part instanceof WebAssembly.Memory).buffer.byteLength;
    });
    context.diagnostic(
      `${ticks} ticks in ${memorySize} bytes. In use by round: ${usages.map(({ bytesInUse }) => bytesInUse)}`,
    );
    assert.ok(ticks >= MINUTES * 3600);
    const warm = usages[WARM_ROUNDS - 1];
    for (const later of usages.slice(WARM_ROUNDS)) assert.deepEqual(later, warm);
  },
);

soakTest('two hundred games are attached, played and removed, and leak nothing', async (tab) => {
  await tab.page.evaluateOnNewDocument(installCounters);
  await tab.takeOverDisplay();
  await tab.visit('');
  const cycle = (count) =>
    tab.run(async (count) => {
      for (let index = 0; index < count; index++) {
        document.body.innerHTML = `<void-walker seed="ember" autostart mode="${['abyss', 'descent', 'hunt', 'map', 'custom', 'arena'][index % 6]}"></void-walker>`;
        await game.ready;
        if (index % 20 === 0) game.click();
        game.step(['forward'], 2);
        game.remove();
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, count);
  await cycle(21);
  const before = await usage(tab);
  await cycle(200);
  assert.deepEqual(await usage(tab), before);
  assert.deepEqual([before.observers, before.contexts, before.coreObjects, before.frames], [0, 0, 0, 0]);
});
