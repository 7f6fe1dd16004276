// Stories, puzzles and places to visit, as a player and a page meet them.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { follow, loadReplay, replayBytes } from './harness/sharing.js';

/** With no weapon, and facing east. */
async function play(tab, text) {
  await tab.play();
  await tab.run((text) => game.loadDungeon(`weapon: none\nfacing: east\n${text}`), text);
  await tab.refresh(60);
}

async function use(tab) {
  await tab.hold('KeyF', 2);
  await tab.refresh(15);
}

/** Each as its type and its id or signal. */
const listen = (tab) =>
  tab.run(() => {
    window.heard = [];
    for (const type of ['enter', 'leave', 'use', 'signal'])
      game.addEventListener(type, ({ detail }) => window.heard.push(`${type} ${detail.id ?? detail.signal}`));
  });

browserTest(
  'speech goes by pages, the goal follows it, and an author’s words are never markup',
  async (tab) => {
    await play(
      tab,
      `goal: Talk <i>now</i>\ngoal on 1: Again\nending: <b>Fin</b> | 終わり
M: cultist, friendly, name "<u>Мама"\nM speaks, signal 1: <img src=x> | cœur\nM speaks on 1, signal win: Bye\n@M`,
    );
    assert.match(await tab.shown('.task, .prompt'), /Talk to <u>Мама\nTalk <i>now<\/i>/);
    await use(tab);
    assert.equal(
      await tab.shown('.dialogue > [aria-live], .dialogue footer'),
      '<u>Мама<img src=x>\n1/2FNext',
    );
    await use(tab);
    assert.equal(await tab.shown('.task, .dialogue'), 'Again\n<u>Мамаcœur2/2FClose');
    for (let press = 0; press < 3; press++) await use(tab);
    await tab.refresh(70);
    assert.match(await tab.shown('.ending'), /^<b>Fin<\/b>終わり/);
    assert.equal(await tab.run(() => game.shadowRoot.querySelector('img, u')), null);
  },
);

browserTest('the picture writes Latin, Greek and Cyrillic, and the page what the font lacks', async (tab) => {
  const card = () =>
    tab.run(() => {
      const card = game.shadowRoot.querySelector('.sign-card[aria-live]');
      return [card.firstChild.textContent, card.offsetWidth > 1];
    });
  await play(tab, 'S: wall, says Привет cœur λόγος\n@.S');
  assert.match(await tab.run(() => game.text()), /Привет cœur λόγος/);
  assert.deepEqual(await card(), ['Привет cœur λόγος', false]);
  await play(tab, 'S: wall, says 山 מים\n@.S');
  assert.deepEqual(await card(), ['山 מים', true]);
});

chromiumTest('a link shows where it leads, and only Enter or a click opens it', async (tab) => {
  await play(tab, 'S: sign, link https://аpple.example/a?b, says Mine\n@.S');
  await tab.run(() => {
    window.opened = [];
    game.shadowRoot.querySelector('.sign-card a').onclick = ({ currentTarget: { host, rel, target } }) =>
      !window.opened.push([host, rel, target]);
  });
  assert.match(await tab.shown('.sign-card a'), /xn--pple-43d\.example\/a\?b$/);
  await use(tab);
  await tab.hold('Space', 2);
  assert.deepEqual(await tab.run(() => window.opened), []);
  await tab.keyboard.press('Enter');
  await tab.page.click('>>> .sign-card a');
  assert.deepEqual(
    await tab.run(() => window.opened),
    Array(2).fill(['xn--pple-43d.example', 'noopener noreferrer', '_blank']),
  );
});

chromiumTest(
  'with no weapon there is nothing of a fight, and the pause menu restarts the level',
  async (tab) => {
    await play(tab, 'O: pushable\n@O...');
    assert.doesNotMatch(await tab.shown('.status > div'), /Health|Weapon|Dash|Treasure/);
    const crate = async () => (await tab.state()).devices.find(({ kind }) => kind === 'crate').x;
    const before = await crate();
    await tab.hold('KeyW', 40);
    assert.equal(await crate(), before + 1);
    await tab.keyboard.press('Escape');
    assert.doesNotMatch(await tab.shown('.menu'), /Guard|heavy blow|Kills|Sword/);
    await tab.click(/restart level/);
    assert.deepEqual([await crate(), await tab.phase()], [before, 'playing']);
  },
);

browserTest(
  'a page hears of places and signals, answers them, and the replay has its answers',
  async (tab) => {
    await play(tab, 'h: id hall\nB: statue, id bell\nG: gate, on 1\nlevel:\n@hh..B\n#G>');
    await listen(tab);
    await tab.run(() => {
      game.addEventListener('use', () => game.signal(1));
      game.step(['forward'], 120, { draw: false });
      game.step(['interact']);
      game.step([], 60);
      game.goTo('hall');
    });
    const [heard, state] = await tab.run(() => [window.heard, game.state()]);
    assert.deepEqual(heard, [
      'enter hall',
      'enter bell',
      'leave hall',
      'use bell',
      'signal 1',
      'leave bell',
      'enter hall',
    ]);
    assert.deepEqual([state.signals, state.devices.find(({ kind }) => kind === 'gate').used], [[1], true]);

    const refusals = await tab.run(() =>
      [() => game.signal(100), () => game.goTo('attic')].map((call) => {
        try {
          return call();
        } catch ({ message }) {
          return message;
        }
      }),
    );
    assert.match(refusals.join('\n'), /from 1 to 99, not 100.*\n.*no id "attic". It has hall, bell/);

    await loadReplay(tab, await replayBytes(tab));
    const watched = await tab.run(() => [game.step([], 999), game.state()].at(-1));
    assert.deepEqual([watched.player, watched.signals], [state.player, [1]]);
  },
);

chromiumTest('a page that answers each signal with another cannot hang the game', async (tab) => {
  await play(tab, 'h: id hall\n@h');
  const ticks = await tab.run(() => {
    game.pause();
    const before = game.state().tick;
    game.addEventListener('signal', () => game.signal(1));
    game.signal(1);
    return game.state().tick - before;
  });
  assert.equal(ticks, 256);
});

browserTest('the gallery’s page follows the visitor, and sends them to what they choose', async (tab) => {
  await tab.page.goto(tab.site.url(`${tab.site.folder}examples/gallery.html`));
  const isAt = (id) => document.querySelector('article[aria-current=true]')?.id === id;
  await tab.until(isAt, 'entrance');
  await tab.page.click('#water button');
  await tab.until(isAt, 'water');
  await tab.page.click('input');
  assert.deepEqual(await tab.run(() => [game.state().signals, game.state().prompt.verb]), [[1], 'read']);
  await tab.run(() => game.focus());
  await tab.page.click('#ox button');
  assert.equal(await tab.shown('.menu'), '');
});

chromiumTest('the tutorial’s script works on its dungeon', async (tab) => {
  const section = readFileSync('docs/authors/tutorial.md', 'utf8').split('## A place to visit')[1];
  const [text, script] = ['dungeon', 'js'].map(
    (language) => section.split(`\`\`\`${language}\n`)[1].split('```')[0],
  );
  await tab.visit(
    `<void-walker><script type="text/voidwalker">${text}</script></void-walker><script type="module">${script}</script>`,
  );
  assert.ok(await tab.until(() => document.title === 'boat'));
});

chromiumTest('the example bot clears the first level of Abyss', async (tab) => {
  for (const seed of ['ember', 'frost', 'moss', 'dusk']) {
    await tab.open(`mode=abyss&seed=${seed}`);
    const { level, phase } = await tab.run(async (url) => {
      const { playOn } = await import(url);
      const isOn = ({ level, phase, tick }) => level === 1 && phase !== 'over' && tick < 30_000;
      while (isOn(game.state())) playOn(game, false);
      return game.state();
    }, `${tab.site.folder}examples/bot.js`);
    assert.deepEqual([seed, level, phase], [seed, 2, 'paused']);
  }
});

chromiumTest('the editor draws signals, mends a misspelt word, and offers the new things', async (tab) => {
  await tab.open('mode=custom');
  await tab.run(() => game.loadDungeon('P: plate, signal 1\nG: gate, on 1\n@.P.G>'));
  await tab.run(() => game.pause());
  await tab.click(/edit this level/);
  await tab.click(/^signals/);
  await tab.sees('.wires text', /^1$/);
  await tab.run(() => {
    const field = game.shadowRoot.querySelector('textarea');
    field.value = field.value.replace('plate', 'plaet');
    field.dispatchEvent(new InputEvent('input'));
  });
  await tab.click(/write "plate"/);
  await tab.click(/^speaker/);
  await tab.until(() => /P: plate.*speaks Hello/s.test(game.shadowRoot.querySelector('textarea').value));
});

chromiumTest('a link holds a story whole, with its drawings and its speech', async (tab) => {
  const text = readFileSync('assets/dungeons/6-a-symbol-short.txt', 'utf8');
  const talk = () =>
    tab.run(() => {
      game.step(['forward'], 60);
      game.step(['interact']);
      return [game.state().speech, game.text()];
    });
  await tab.play();
  await tab.run((text) => game.loadDungeon(text), text);
  const [link, first] = [await tab.run(() => game.link()), await talk()];
  assert.equal(first[0].speaker, 'Mayor Ada');
  await follow(tab, link);
  assert.deepEqual(await talk(), first);
});
