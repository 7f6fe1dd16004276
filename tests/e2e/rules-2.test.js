// What the page says and does for the second rules of Abyss, and how it keeps to the first.

import assert from 'node:assert/strict';
import { chromiumTest } from './harness/browsers.js';
import { openWith, PROGRESS, saved } from './harness/progress.js';
import { dieInAbyss, faceExit, pretend, seedWithRiskyExit } from './harness/scenes.js';

const QUERY = 'mode=abyss&seed=ember';
const CALM = { hasFirstChoice: false, guards: 0, progress: 'seeking', hasTwoExits: false, shape: null };
const DUEL = '#######\n#@..s.#\n#######\n';

const rulesInPlay = async (tab) => (await tab.run(() => game.link())).match(/rules=(\d+)/)[1];
const isGentle = (tab) =>
  tab.run(async () => (await import('/core/voidwalker.js')).isGentleSeed(game.state().seed));

async function ticksIn(tab, frames) {
  const { tick } = await tab.state();
  await tab.refresh(frames);
  return (await tab.state()).tick - tick;
}

const assertAbout = (value, expected) =>
  assert.ok(Math.abs(value - expected) <= 1, `${value}, not ${expected}`);

chromiumTest('the task line has words for each stage of each new task', async (tab) => {
  await tab.play(QUERY);
  assert.equal(await tab.shown('.task'), 'Choose a relic');
  for (const [abyss, words] of [
    [{ task: 'siege' }, /^Touch the altar/],
    [{ task: 'siege', progress: 'under-way', left: 7 }, /siege: 7 to go/],
    [{ task: 'advance', shape: 'gauntlet' }, /next room/],
    [{ task: 'advance', shape: 'shaft' }, /next landing/],
    [{ task: 'advance', guards: 3 }, /^Clear the room: 3 to go/],
    [{ task: 'chase' }, /^Go on/],
    [{ task: 'chase', progress: 'under-way' }, /^Run/],
    [{ task: 'beacons', shape: 'maze', left: 2 }, /keep moving: 2 to go/],
    [{ progress: 'done', hasTwoExits: true }, /^Choose a way down/],
  ]) {
    await pretend(tab, { abyss: { ...CALM, ...abyss } });
    assert.match(await tab.shown('.task'), words);
  }
});

chromiumTest('arriving tells the shape and the risk, which stays in the bar and the build', async (tab) => {
  await tab.play(QUERY);
  assert.equal(await tab.shown('.status .risk'), '');
  const abyss = { region: 'The Sunken Library', shape: 'siege', risk: 'glass', hasBeenHere: false };
  await pretend(tab, { level: 2, scenery: 'library', abyss });
  assert.match(await tab.shown('.banner'), /Depth 2.*Library.*every book.*A siege.*Glass.*counts double/);
  await pretend(tab, { level: 3, scenery: 'library', abyss: { ...abyss, hasBeenHere: true } });
  assert.match(await tab.shown('.banner'), /Depth 3The Sunken LibraryA siege/);
  assert.equal(await tab.shown('.status .risk dd'), 'Glass');
  await tab.run(() => game.pause());
  assert.match(await tab.shown('.relics'), /^Glass \(this level\) Every wound counts double/);
});

chromiumTest('each of two exits has a card, which agrees with state()', async (tab) => {
  await tab.play(QUERY);
  const query = `mode=abyss&seed=${await seedWithRiskyExit(tab)}`;
  await tab.play(query);
  const { exits, region } = await tab.state();
  assert.match(await tab.shown('.banner'), new RegExp(region));
  assert.equal(exits.length, 2);
  for (const [index, exit] of exits.entries()) {
    await tab.play(query);
    await faceExit(tab, index);
    const card = await tab.shown('.exit-card[aria-live]');
    assert.match(card, new RegExp(`^${exit.region}: .*${exit.reward}`, 'i'));
    assert.equal(
      new RegExp(`${exit.risk} for one level, and a relic more`, 'i').test(card),
      exit.risk !== null,
    );
  }
  const reward = { name: 'Health', effect: 'Healed.' };
  const exit = { region: 'The Ossuary', shape: 'lair', guardian: 'The Abbess', reward, risk: 'sorcery' };
  await pretend(tab, { abyss: { exit } });
  assert.match(
    await tab.shown('.exit-card'),
    /the Abbess.*Healed.*Sorcery for one level.*You keep the spells/,
  );
  await pretend(tab, { abyss: { exit, task: 'siege', progress: 'under-way' } });
  assert.equal(await tab.shown('.exit-card'), '');
});

chromiumTest(
  'a first run has a gentle seed, the title’s own, and lessons; the next has none',
  async (tab) => {
    await tab.takeOverDisplay();
    for (let visit = 0; visit < 3; visit++) {
      await tab.open();
      assert.ok(await isGentle(tab));
    }
    const { seed } = await tab.state();
    await tab.click(/^play/);
    assert.equal((await tab.state()).seed, seed);
    assert.match(await tab.shown('.lesson'), /Walk/);
    await tab.hold('KeyE', 2);
    await tab.run(() => {
      // The first exit may lead through a camp.
      while (game.state().level < 2) game.step(['next-level']);
      game.pause();
    });
    assert.match(await tab.shown('.status .depth'), /2/);

    await tab.play(QUERY);
    assert.equal(await tab.shown('.lesson'), '');
    await pretend(tab, { abyss: { lesson: 'leap' } });
    assert.match(await tab.shown('.lesson'), /across the gap/);
  },
);

for (const [name, entries] of Object.entries({ 'past runs': PROGRESS, 'a deep save': saved('warden') })) {
  chromiumTest(`a player with ${name} gets no lessons and no slowing, but in Descent`, async (tab) => {
    await openWith(tab, entries, `autostart&${QUERY}`);
    await tab.refresh(1);
    assert.equal(await tab.shown('.lesson'), '');
    await tab.run((text) => game.loadDungeon(text), DUEL);
    await tab.refresh(1);
    assertAbout(await ticksIn(tab, 30), 30);
    await tab.open('autostart&seed=ember');
    assert.match(await tab.shown('.lesson'), /Walk/);
  });
}

chromiumTest('progress that arrives behind the title ends the lessons', async (tab) => {
  await tab.takeOverDisplay();
  await tab.open(QUERY);
  await tab.run((entries) => {
    for (const [name, text] of Object.entries(entries)) localStorage.setItem(`voidwalker:${name}`, text);
    window.dispatchEvent(new Event('storage'));
  }, PROGRESS);
  await tab.click(/^play/);
  await tab.refresh(1);
  assert.equal(await tab.shown('.lesson'), '');
});

chromiumTest('with no storage, only the page’s first run has lessons', async (tab) => {
  await tab.page.evaluateOnNewDocument(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await tab.play(`${QUERY}&rules=1`);
  assert.match(await tab.shown('.lesson'), /Walk/);
  await tab.hold('KeyE', 2);
  await dieInAbyss(tab);
  await tab.click(/again/);
  await tab.refresh(1);
  assert.deepEqual([await tab.phase(), await tab.shown('.lesson')], ['playing', '']);
});

chromiumTest('a newcomer’s first fight is slowed for a few seconds, with the speed setting', async (tab) => {
  await openWith(tab, { settings: '{"version":1,"values":{"speed":50}}' }, `autostart&${QUERY}`);
  await tab.run((text) => game.loadDungeon(text), DUEL);
  await tab.refresh(1);
  assertAbout(await ticksIn(tab, 100), 30);
  const { tick } = await tab.state();
  await tab.run(() => game.step([], 10) ?? game.resume());
  assert.equal((await tab.state()).tick, tick + 10);
  await tab.refresh(210);
  assertAbout(await ticksIn(tab, 40), 20);
});

chromiumTest(
  'the monster is captioned from behind, with advice once, and a friend raises no alarm',
  async (tab) => {
    await tab.play(QUERY);
    const place = { bearing: Math.PI, distance: 15, inView: false };
    const before = await tab.shown('[role=log]');
    await pretend(tab, {}, { type: 'attacked', creature: 'prisoner', place });
    assert.deepEqual([await tab.shown('.captions'), await tab.shown('[role=log]')], ['', before]);
    const steps = { type: 'voiced', creature: 'monster', place };
    await pretend(tab, {}, steps, { type: 'secret-found' }, steps);
    assert.equal(await tab.shown('.captions'), '↓ footsteps');
    assert.equal((await tab.shown('[role=log]')).match(/No blow kills the monster/g).length, 1);
  },
);

chromiumTest('the monster behind is louder in Abyss than one step of it', async (tab) => {
  await tab.visit('');
  const [step, stalking] = await tab.run(async () => {
    const [{ Mixer }, { STALKING }] = await Promise.all([
      import('/sound/mixer.js'),
      import('/sound/creature-voices.js'),
    ]);
    const event = { type: 'voiced', creature: 'monster', place: { bearing: Math.PI, distance: 8 } };
    const loudness = async (layers) => {
      const context = new OfflineAudioContext(1, 3 * 16000, 16000);
      new Mixer(context).play(event, layers);
      const samples = (await context.startRendering()).getChannelData(0);
      return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
    };
    return [await loudness(), await loudness(STALKING)];
  });
  assert.ok(stalking > 2 * step && stalking > 0.02, `${stalking}, ${step}`);
});

chromiumTest('an incident is named, and stays longer than other speech', async (tab) => {
  await tab.play(QUERY);
  const seconds = () =>
    tab.run(() => parseFloat(getComputedStyle(game.shadowRoot.querySelector('.speech p')).animationDuration));
  const { name, effect } = await tab.run(
    async () => (await import('/core/voidwalker.js')).catalogue().incidents[5].text,
  );
  await pretend(tab, {}, { type: 'spoke', speaker: name, line: effect });
  assert.deepEqual([await tab.shown('.speech'), await seconds()], [`${name}: ${effect}`, 11]);
  await pretend(tab, {}, { type: 'spoke', speaker: 'The pedlar', line: 'Buy.' });
  assert.equal(await seconds(), 6);
});

chromiumTest('a daily takes the rules of its day, whatever rules the page has', async (tab) => {
  await openWith(tab, {}, 'mode=abyss&rules=2');
  await tab.run(() => (window.now = Date.UTC(2026, 11, 31, 12)));
  await tab.click(/^daily/);
  await tab.click(/30 December/);
  await tab.click(/play unranked/);
  assert.deepEqual([(await tab.state()).seed, await rulesInPlay(tab)], ['daily-2026-12-30', '1']);

  await tab.open('mode=abyss&seed=daily-2026-12-01');
  await tab.click(/play unranked/);
  assert.equal(await rulesInPlay(tab), '1');
  await tab.open('mode=abyss&seed=daily-2026-12-01&rules=1');
  await tab.click(/new run/);
  assert.equal(await rulesInPlay(tab), '2');
});

chromiumTest('an embed, a download or a link that is pasted or dropped keeps its rules', async (tab) => {
  const script = (title) => `<script type="text/voidwalker">\ntitle: ${title}\n@..>\n</script>`;
  const embed = (title, rules) => `<div><void-walker ${rules}>\n\n${script(title)}</void-walker></div>`;
  const page = (title, meta) => `<!doctype html><title>A</title>\n${meta}${script(title)}`;
  const opens = async (title, give) => {
    await tab.open('mode=abyss');
    await give();
    await tab.sees('.status .seed dd', new RegExp(title));
    return rulesInPlay(tab);
  };
  await tab.takeOverDisplay();
  assert.equal(await opens('Bare', () => tab.paste(embed('Bare', ''))), '2');
  assert.equal(await opens('Dropped', () => tab.drop({ 'a.html': embed('Dropped', "rules='1'") })), '1');
  assert.equal(await opens('Old', () => tab.drop({ 'a.html': page('Old', '') })), '1');
  const meta = '<meta name="voidwalker-rules" content="2" />\n';
  assert.equal(await opens('New', () => tab.drop({ 'a.html': page('New', meta) })), '2');
  assert.equal(await opens('Later', () => tab.paste(embed('Later', 'rules="99"'))), '2');
  await tab.sees('.notices', /is for rules 99/);
  assert.equal(await opens('Pasted', () => tab.paste(embed('Pasted', 'rules="1"'))), '1');
  const link = await tab.run(() => game.link());
  assert.equal(await opens('Pasted', () => tab.paste(link)), '1');
  await tab.run(() => game.resume() ?? game.pause());
  assert.match(await tab.shown('.facts'), /Rules1 \(older\)/);
});

chromiumTest('under rules 1 a later kit is not claimed, and the pause menu names the rules', async (tab) => {
  const journal = '{"version":1,"values":{"kit:houndsman":true}}';
  await openWith(tab, { journal }, 'mode=abyss&rules=1');
  await tab.click(/modes/);
  await tab.run(() => {
    const list = game.shadowRoot.querySelector('option[value=houndsman]').parentElement;
    list.value = 'houndsman';
    list.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await tab.sees('.menu', /Rules 1 has no Houndsman, so you start as the Wanderer/);
  await tab.run(() => game.resume() ?? game.pause());
  assert.match(await tab.shown('.facts'), /Rules1 \(older\)/);
  assert.doesNotMatch(await tab.shown('.menu'), /Houndsman/);
  await tab.play(QUERY);
  await tab.run(() => game.pause());
  assert.doesNotMatch(await tab.shown('.facts'), /Rules/);
});
