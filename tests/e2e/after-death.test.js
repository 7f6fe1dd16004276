// What follows a death in Abyss: the end screen, milestones, the pedlar's memory, and the journal's pages.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { holdPhone } from './harness/phone.js';
import { openWith, stored } from './harness/progress.js';
import { dieInAbyss, pretend } from './harness/scenes.js';

/** Released rules, under which a skull kills the pilot on the first level. */
const RUN = 'autostart&mode=abyss&seed=ember&rules=1&difficulty=hard';
const PATTER = { type: 'spoke', speaker: 'The pedlar', line: 'Wet boots?' };

const catalogue = (tab) => tab.run(async () => (await import('/core/voidwalker.js')).catalogue());
const documentOf = (entries) => JSON.stringify({ version: 1, values: Object.fromEntries(entries) });
const journalOf = (entries) => documentOf(entries.map((entry) => [entry, true]));

/** @param {[level: number, killer: string | null][]} runs One with no killer is a victory. */
const historyOf = (runs) =>
  documentOf(
    runs.map(([level, killer], at) => {
      const best = { level, score: 0, seconds: 60, seed: `past-${at}`, won: !killer, deaths: killer ? 1 : 0 };
      return [`run ${at}`, { ...best, terms: 'abyss-normal@1', at, ended: true, ranked: true, killer }];
    }),
  );

/** A run earns nothing until the player has pressed a key in it. */
async function playAndDie(tab) {
  await tab.hold('KeyQ', 1);
  await dieInAbyss(tab);
}

async function openJournal(tab, page) {
  await tab.click(/^journal/);
  await tab.click(page);
}

const boxes = (tab, ...selectors) =>
  tab.run(
    (selectors) =>
      selectors.map((each) => game.shadowRoot.querySelector(each).getBoundingClientRect().toJSON()),
    selectors,
  );

browserTest('the end screen keeps clear of the killer, with the advice and Again in view', async (tab) => {
  await openWith(tab, {}, RUN);
  await playAndDie(tab);
  assert.match(await tab.shown('.advice'), /^A skull gapes/);
  for (const [width, height] of [
    [1280, 800],
    [390, 844],
    [375, 667],
    [844, 390],
    [720, 450],
    [374, 234],
  ]) {
    await tab.page.setViewport({ width, height });
    await tab.until((width) => {
      const picture = game.shadowRoot.querySelector('.picture').offsetWidth;
      return innerWidth === width && picture <= width && picture > 0.8 * width;
    }, width);
    const [picture, panel, ...parts] = await boxes(tab, '.picture', '.ending', '.advice', '.ending .primary');
    const [x, y] = [picture.x + picture.width / 2, picture.y + picture.height / 2];
    const [right, bottom] = [x + picture.width / 5, y + picture.height / 3];
    assert.ok(x > picture.width / 5 && y > picture.height / 3, `The killer is cut off at ${width}`);
    assert.ok(right <= panel.left || bottom <= panel.top, `The killer is covered at ${width}`);
    for (const part of parts)
      assert.ok(part.top >= 0 && part.bottom <= height + 1 && part.right <= width, width);
    assert.ok(parts[0].bottom <= parts[1].top, `Again covers the advice at ${width}`);
  }
});

chromiumTest(
  'fight keys and thumbs choose nothing on the end screen, and Enter starts again',
  async (tab) => {
    await holdPhone(tab, 844, 390);
    await openWith(tab, {}, RUN);
    await playAndDie(tab);
    await tab.run(() => {
      const [wait] = game.shadowRoot.querySelector('.interrupting').getAnimations();
      wait.pause();
      wait.currentTime = 400;
    });
    await tab.page.touchscreen.tap(100, 300);
    const waited = await tab.run(
      () => game.shadowRoot.querySelector('.ending').getAnimations()[0].currentTime,
    );
    assert.equal(waited, 0);
    const [again] = await boxes(tab, '.ending .primary');
    await tab.page.touchscreen.tap(again.x + 20, again.y + 20);
    for (const key of [' ', 'KeyF', 'ArrowDown', ' ']) await tab.keyboard.press(key);
    assert.equal(await tab.phase(), 'over');
    await tab.keyboard.press('Enter');
    assert.equal(await tab.phase(), 'playing');
    assert.ok((await boxes(tab, '.picture'))[0].left >= 0);
  },
);

chromiumTest('every cause of death has advice', async (tab) => {
  await tab.play(RUN);
  const kinds = (await catalogue(tab)).creatures.map(({ kind }) => kind);
  const advice = new Set();
  for (const killer of [...kinds, 'spikes', 'void', 'lava', 'rubble', 'fire', 'cask', 'corpse']) {
    await pretend(tab, { phase: 'over', waiting: true, killer });
    assert.match(await tab.shown('.advice'), /\w+ .*\.$/, killer);
    advice.add(await tab.shown('.advice'));
    await tab.keyboard.press('Enter');
  }
  assert.equal(advice.size, kinds.length + 7);
});

chromiumTest('a first death opens a chapter, and the journal shows how near the rest are', async (tab) => {
  await openWith(tab, {}, RUN);
  const { chapters, kits } = await catalogue(tab);
  const houndsman = `${kits.find(({ kit }) => kit === 'houndsman').depths - 1} depths to go`;
  await playAndDie(tab);
  assert.equal(
    await tab.shown('.pedlar'),
    `The pedlar’s tale: ${chapters[0].text.name}${chapters[0].text.effect}`,
  );
  assert.match(await tab.shown('.prospect'), new RegExp(`^Next: the Houndsman’s kit\\. █+░+ ${houndsman}$`));
  await tab.click(/^title/);
  await openJournal(tab, /^kits/);
  assert.match(await tab.shown('.cards :disabled'), new RegExp(`HoundsmanLocked\\. █+░+ ${houndsman}`));
  await tab.click(/^story/);
  assert.equal(await tab.shown('.chapters b'), chapters[0].text.name);
  assert.deepEqual(
    (await tab.shown('.chapters .unmet')).split('\n').map((line) => line.replace(/^[█░ ]+/, '')),
    chapters.slice(1).map(({ depths }) => `${depths - 1} depths to go`),
  );
});

chromiumTest('overdue milestones open one a run, and the pedlar speaks when no chapter does', async (tab) => {
  await openWith(
    tab,
    { history: historyOf([[9, 'rat']]), journal: journalOf(['chapter:A step on the stair']) },
    RUN,
  );
  await playAndDie(tab);
  assert.match(await tab.shown('.earnings'), /Earned: The Houndsman\./);
  assert.equal(await tab.shown('.pedlar'), 'The pedlar: You have seen depth 9. It is still there.');
  assert.match(await tab.shown('.prospect'), /king’s story.* 1 run to go$/);
});

chromiumTest('a run that can earn nothing is promised nothing, and a stranger gets no word', async (tab) => {
  for (const [query, die] of [
    [`${RUN}&level=3`, playAndDie],
    [RUN, dieInAbyss],
    ['autostart&mode=abyss&seed=daily-2030-02-02&rules=1', playAndDie],
  ]) {
    await openWith(tab, { history: historyOf([]) }, query);
    await die(tab);
    assert.notEqual(await tab.shown('.advice'), '');
    assert.equal(await tab.shown('.prospect, .pedlar'), '', query);
  }
});

/** What the pedlar says when he is spoken to at this depth. */
async function talk(tab, level, inCamp = true) {
  await pretend(tab, { level, abyss: { inCamp } }, PATTER);
  return tab.shown('.speech b');
}

/** Begins a new run, with this history behind it. */
function beginAfter(tab, runs) {
  return tab.run(
    async (history, seed) => {
      localStorage.setItem('voidwalker:history', history);
      game.setAttribute('seed', seed);
      await game.ready;
    },
    historyOf(runs),
    `after ${runs}`,
  );
}

const EMBED = '<void-walker autostart mode="abyss" seed="ember" rules="1"></void-walker>';

chromiumTest('in a camp the pedlar speaks once of the last run, if there was one', async (tab) => {
  await tab.takeOverDisplay();
  await tab.embed(EMBED);
  assert.equal(await talk(tab, 2), PATTER.line);
  const runsOf = (text) => text.split(', ').map((run) => [parseInt(run), run.split(' ')[1] ?? null]);
  for (const [runs, level, line] of [
    ['3 hound', 2, /I heard about the hound/],
    ['2 hound', 2, /Past depth 2 at last/],
    ['2 rat, 5 bat', 2, /Depth 5, last time\. Your best/],
    ['7 rat, 2 bat', 2, /Depth 2 last time, from one who has seen 7/],
    ['3 rat, 3 rat, 3 rat', 2, /^The rat again\. That is 3 times/],
    ['10', 2, /You won/],
    ['10, 9 wraith', 2, /slain a king, and then the wraith/],
  ]) {
    await beginAfter(tab, runsOf(runs));
    assert.equal(await talk(tab, level, false), PATTER.line);
    assert.match(await talk(tab, level), line);
    assert.equal(await talk(tab, level), PATTER.line);
  }
});

chromiumTest('the pedlar does not repeat himself in ten runs, though they all end alike', async (tab) => {
  await tab.takeOverDisplay();
  await tab.embed(EMBED);
  const { chapters } = await catalogue(tab);
  await tab.run(
    (journal) => localStorage.setItem('voidwalker:journal', journal),
    journalOf(chapters.map(({ text }) => `chapter:${text.name}`)),
  );
  const [inCamp, atTheEnd] = [new Set(), new Set()];
  const wording = (line) => line.replace(/\d+/g, 'N');
  for (let count = 1; count <= 10; count++) {
    await beginAfter(tab, Array(count).fill([3, 'skull']));
    inCamp.add(wording(await talk(tab, 2)));
    await tab.open(RUN);
    await playAndDie(tab);
    atTheEnd.add(wording(await tab.shown('.pedlar')));
    await tab.embed(EMBED);
  }
  assert.deepEqual([inCamp.size, atTheEnd.size], [10, 10]);
  for (const line of [...inCamp, ...atTheEnd]) assert.doesNotMatch(line, /^$|[{}]|undefined|Wet boots/);
});

/** Opens the journal at a page, with every creature and relic met. */
async function openFullJournal(tab, page) {
  await tab.open();
  const { creatures, relics } = await catalogue(tab);
  const entries = [
    ...creatures.map(({ kind }) => `met:${kind}`),
    ...relics.map(({ text }) => `relic:${text.name}`),
  ];
  await tab.run((journal) => localStorage.setItem('voidwalker:journal', journal), journalOf(entries));
  await openJournal(tab, page);
}

const firstPortrait = (tab) => tab.until(() => game.shadowRoot.querySelector('.portrait')?.textContent);

browserTest('the journal’s figures move while in view, under Trusted Types, and are freed', async (tab) => {
  tab.site.headers['Content-Security-Policy'] =
    "require-trusted-types-for 'script'; trusted-types voidwalker";
  await tab.takeOverDisplay();
  await openFullJournal(tab, /^foes/);
  await tab.until(
    (old) => game.shadowRoot.querySelector('.portrait').textContent !== old,
    await firstPortrait(tab),
  );
  const portraits = () =>
    tab.run(() =>
      [...game.shadowRoot.querySelectorAll('.portrait')].map((each) => [
        each.getAttribute('aria-hidden'),
        each.textContent !== '',
      ]),
    );
  const drawn = await portraits();
  assert.deepEqual(
    [drawn[0], drawn.at(-1)],
    [
      ['true', true],
      ['true', false],
    ],
  );
  assert.match(await tab.shown('.page h2'), /Library.*Anywhere/s);
  assert.doesNotMatch((await tab.shown('.beasts small')).match(/.*break his chains.*/)[0], /slain/i);
  await tab.click(/^relics/);
  await tab.until(
    (old) => game.shadowRoot.querySelector('.portrait').textContent !== old,
    await firstPortrait(tab),
  );
  await tab.run(async () => {
    const { prototype } = (await import('/core/voidwalker.js')).PortraitPainter;
    const { free } = prototype;
    prototype.free = function () {
      window.isFreed = true;
      free.call(this);
    };
  });
  await tab.click(/^done/);
  await tab.until(() => window.isFreed);
});

chromiumTest('the journal’s figures keep still under reduced motion', async (tab) => {
  await tab.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await tab.page.evaluateOnNewDocument(() => {
    window.timers = [];
    window.setInterval = (action) => window.timers.push(action);
  });
  await openFullJournal(tab, /^foes/);
  await firstPortrait(tab);
  const countPictures = () =>
    tab.run(() => {
      const next = () => window.timers.at(-1)() ?? game.shadowRoot.querySelector('.portrait').innerHTML;
      return new Set(Array.from({ length: 21 }, next)).size;
    });
  assert.equal(await countPictures(), 1);
  await tab.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'no-preference' }]);
  assert.ok((await countPictures()) > 1);
});

chromiumTest('an incident that was seen has its page, and the rest are blotted out', async (tab) => {
  await openWith(tab, { journal: journalOf(['seen:flood']) });
  const { incidents } = await catalogue(tab);
  await openJournal(tab, /^incidents/);
  assert.equal(await tab.shown('.page h2'), `Incidents 1/${incidents.length}`);
  assert.match(await tab.shown('.page li:not(.unmet)'), /^A flood/);
  assert.match(await tab.shown('.unmet'), /^[░\s]+$/);
});

chromiumTest('the kits, rungs, pages and depths of a released profile carry over', async (tab) => {
  const { entries } = JSON.parse(readFileSync('tests/released/103e9b3/page/export.json', 'utf8'));
  await openWith(tab, entries);
  await openJournal(tab, /^kits/);
  assert.match(await tab.shown('.cards :enabled b'), /^Wanderer\nWitch\nNo rung\nRung 1 .*\nRung 2 .*$/);
  assert.match(await tab.shown('.cards :disabled'), /HoundsmanLocked\. █+░+ 2 runs to go/);
  await tab.click(/^foes/);
  assert.equal(await tab.shown('.beasts b'), 'Skull\nRat');
  await tab.click(/^relics/);
  assert.deepEqual((await tab.shown('.cards b')).split('\n').sort(), ['Chalice', 'Scythe', 'Tinderbox']);
  assert.match(await tab.shown('.cards li'), /Tinderbox.*Of older rules/);
  const { relics } = await catalogue(tab);
  const current = relics.filter(({ isRetired }) => !isRetired).length;
  assert.deepEqual(
    [(await tab.shown('.unmet')).split('\n').length, (await tab.shown('.cards small')).split('\n').length],
    [current - 2, 1],
  );
  await tab.click(/^story/);
  assert.equal(await tab.shown('.verse li:not(.unmet)'), 'It obeyed.');
  assert.deepEqual(await stored(tab, 'journal'), JSON.parse(entries.journal).values);
});
