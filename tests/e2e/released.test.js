// What release 103e9b3 gave players to keep or to send still arrives whole. See tests/released/103e9b3/page.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { chromiumTest } from './harness/browsers.js';
import {
  bestAgainst,
  continueRun,
  openDraft,
  openLink,
  playOn,
  readMenus,
  stopTheClock,
  watchBest,
} from './harness/released.js';

const read = (name) => readFileSync(`tests/released/103e9b3/page/${name}`, 'utf8');
const readLines = (name) =>
  read(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const SHOWN = JSON.parse(read('shown.json'));

/** `value` without the fields that `recorded` lacks, since a later release may add to `state()`. */
function limitedTo(recorded, value) {
  if (!recorded || !value || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map((item, index) => limitedTo(recorded[index], item));
  return Object.fromEntries(Object.keys(recorded).map((key) => [key, limitedTo(recorded[key], value[key])]));
}

const assertAsRecorded = (name, value, recorded) =>
  assert.deepEqual({ [name]: limitedTo(recorded, value) }, { [name]: recorded });

async function assertMenusAsRecorded(tab) {
  const menus = await readMenus(tab);
  // A later release may list more, and in another order.
  const { settings, ...lists } = SHOWN.menus;
  // Records and runs of rules that are no longer the latest say so.
  lists.records = lists.records.map((line) => line.replace(/^Abyss: .*(?=depth)/, '$& (rules 1)'));
  lists.history = lists.history.map((line) => line.replace(/^Abyss: .*/, '$& (rules 1)'));
  for (const [name, lines] of Object.entries(lists))
    for (const line of lines)
      assert.ok(menus[name].includes(line), `${name} lacks "${line}": ${menus[name]}`);
  assertAsRecorded('settings', menus.settings, settings);
  for (const mode of ['map', 'custom']) assert.deepEqual(await openDraft(tab, mode), SHOWN.drafts[mode]);
}

chromiumTest(
  'every kind of link that was released starts the same run, against the same result',
  async (tab) => {
    await stopTheClock(tab);
    for (const { name, link, shown } of readLines('links.jsonl'))
      assertAsRecorded(name, await openLink(tab, link), shown);
  },
);

chromiumTest('a released embed plays the same dungeon', async (tab) => {
  await stopTheClock(tab);
  tab.site.add('/article', { body: `<!doctype html>${read('embed.html')}` });
  await tab.page.goto(tab.site.url('/article'));
  await tab.run(() => game.ready);
  assertAsRecorded('embed', await playOn(tab), SHOWN.embed);
});

/** The two ways in which a profile reaches a later release. */
const WAYS = {
  async export(tab) {
    await tab.open();
    await tab.click(/^saves/);
    await tab.pick(/^import/, { 'voidwalker.json': read('export.json') });
    await tab.sees('.menu [role=status]', /^Imported/);
    assert.doesNotMatch(await tab.shown('.menu [role=status]'), /Unreadable/);
  },
  async storage(tab) {
    await tab.visit('');
    await tab.run(
      (entries) => {
        for (const [name, text] of Object.entries(entries)) localStorage.setItem(`voidwalker:${name}`, text);
      },
      JSON.parse(read('export.json')).entries,
    );
  },
};

for (const [way, bringProfile] of Object.entries(WAYS)) {
  chromiumTest(`a released ${way} keeps its runs, replays, progress, settings and drafts`, async (tab) => {
    await stopTheClock(tab);
    await bringProfile(tab);
    await assertMenusAsRecorded(tab);
    for (const { link, best } of SHOWN.bestsByStart) assert.equal(await bestAgainst(tab, link), best, link);
    for (const { title, end } of readLines('bests.jsonl'))
      assertAsRecorded(title, await watchBest(tab, title), end);
    for (const { title, shown } of readLines('runs.jsonl'))
      assertAsRecorded(title, await continueRun(tab, title), shown);
    assert.equal(await tab.shown('.notices'), '');
  });
}
