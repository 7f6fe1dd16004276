// The title starts the run that it says it will, and what is said of a daily follows the clock.

import assert from 'node:assert/strict';
import { chromiumTest } from './harness/browsers.js';
import { openWith, PROGRESS, saved, stored } from './harness/progress.js';
import { typeSeed } from './harness/title.js';

const passMidnight = (tab) => tab.run(() => (window.now += 2000));

/** A history of one run for each of `runs`, which change a death at depth 2. */
function historyOf(...runs) {
  const usual = { level: 2, score: 0, seconds: 9, won: false, deaths: 1, at: 1, ended: true, ranked: true };
  const values = Object.fromEntries(runs.map((run, index) => [`run ${index}`, { ...usual, ...run }]));
  return { history: JSON.stringify({ version: 1, values }) };
}

async function chooseThisSeed(tab, row) {
  for (const name of [/^journal/, /^runs/]) await tab.click(name);
  await tab.run((row) => game.shadowRoot.querySelectorAll('.page li button')[row].click(), row);
}

chromiumTest('This seed brings back the difficulty, the kit and the rung, or the day', async (tab) => {
  const history = historyOf(
    { terms: 'abyss-normal+powder@1', seed: 'daily-2026-12-08', killer: 'cask' },
    { terms: 'abyss-easy@1', seed: 'plain', killer: 'cask' },
    { terms: 'abyss-hard+witch+2@1', seed: 'ash', killer: 'corpse' },
  );
  await openWith(tab, { ...PROGRESS, ...saved('king'), ...history });
  await chooseThisSeed(tab, 0);
  assert.equal(await tab.shown('.primary'), 'Play: Hard, Witch, Rung 2, seed ash');
  await tab.keyboard.press('Enter');
  await tab.keyboard.press('Escape');
  assert.match(await tab.shown('.facts'), /TermsWitch, Rung 2Rules1 \(older\)Seedash/);
  assert.match(await tab.run(() => game.shadowRoot.querySelector('.facts a').href), /difficulty=hard/);
  await tab.click(/save and quit/);

  await chooseThisSeed(tab, 1);
  assert.equal(await tab.shown('.primary'), 'Play: Easy, seed plain');
  await chooseThisSeed(tab, 2);
  assert.match(await tab.shown('.daily'), /8 December 2026.*Powder.*Play unranked/);
  for (const name of [/^back/, /^journal/, /^runs/]) await tab.click(name);
  assert.match(await tab.shown('.page'), /by an exploding corpse.*by the cask.*by a blast/);
});

chromiumTest('a full history says that it counts only its latest runs', async (tab) => {
  const runs = Array.from({ length: 200 }, () => ({ terms: 'hunt-small', seed: 'ash' }));
  await openWith(tab, historyOf(...runs));
  for (const name of [/^journal/, /^runs/]) await tab.click(name);
  assert.match(await tab.shown('.page'), /Only the latest 200 runs/);
});

chromiumTest('a seed left in the field or the link is not taken for that of a continued run', async (tab) => {
  for (const query of ['', 'mode=abyss&seed=linked']) {
    await openWith(tab, saved('king'), query);
    if (!query) await typeSeed(tab, 'left').then(() => tab.click(/^done/));
    await tab.click(/^continue/);
    await tab.run(() => game.step([], 900) ?? game.pause());
    assert.match(await tab.shown('.ending button'), /Same seed/);
    await tab.click(/^again/);
    assert.match((await tab.state()).seed, query ? /^linked$/ : /^[a-z]+-\d+$/);
  }
});

chromiumTest('a daily’s seed in the field is named as one, and opens its day', async (tab) => {
  await openWith(tab, {});
  await typeSeed(tab, ' Daily-2030-02-03');
  assert.match(await tab.shown('.modes'), /Today’s daily has that seed.*Open that daily/);
  await tab.keyboard.press('Enter');
  assert.match(await tab.shown('.daily'), /Today’s daily.*Begin the ranked try/);
  assert.deepEqual([await tab.phase(), await stored(tab, 'dailies')], ['title', undefined]);
  await tab.click(/^back/);
  assert.match(await tab.shown('.title'), /Today’s daily has that seed.*Open that daily/);
  for (const name of [/^modes/, /^descent/]) await tab.click(name);
  assert.match(await tab.shown('.modes'), /it is not the daily/);
});

chromiumTest(
  'the Daily menu counts down, and moves on at midnight unless a past day is chosen',
  async (tab) => {
    await openWith(tab, {});
    await tab.click(/^daily/);
    assert.match(await tab.shown('.daily'), /Gale.*Next in0 h 1 min/);
    await passMidnight(tab);
    await tab.sees('.daily', /Today’s daily.*Hush.*Begin the ranked try.*Next in24 h 0 min/);
    await tab.click(/^3 february/);
    await tab.run(() => {
      window.now += 25 * 3600_000;
      document.dispatchEvent(new Event('visibilitychange'));
    });
    assert.match(await tab.shown('.daily'), /daily of 3 February 2030.*Gale.*Next in23 h 0 min/);
    assert.equal(await tab.run(() => game.shadowRoot.activeElement.ariaLabel), '3 February 2030');
    assert.match(await tab.shown('.calendar :enabled'), /\n5$/);
  },
);

chromiumTest('the title of a daily’s link follows midnight too', async (tab) => {
  await openWith(tab, {}, 'mode=abyss&seed=daily-2030-02-03');
  assert.match(await tab.shown('.title'), /Today’s daily: Gale.*Begin the ranked tryCalendar/);
  await passMidnight(tab);
  await tab.sees('.title', /Yesterday’s daily: Gale.*That day is over.*Play unrankedToday’s daily/);
});
