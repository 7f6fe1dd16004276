// The daily of Abyss, kits, rungs, the journal and the history, on the page.

import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';
import { holdPhone } from './harness/phone.js';
import { fixture, openWith, PROGRESS, saved, stopTheClock, stored } from './harness/progress.js';
import { chooseOptions } from './harness/title.js';

/** Lets `seconds` of play go by at once, and pauses, which saves. */
const wait = (tab, seconds) => tab.run((ticks) => game.step([], ticks) ?? game.pause(), seconds * 60);

browserTest('the daily has one ranked try, across tabs, a reload and midnight', async (tab) => {
  await openWith(tab, PROGRESS);
  await tab.click(/^daily/);
  assert.match(await tab.shown('.daily'), /Today’s daily.*Gale.*throws.*Streak1 day.*February 2030.*2▼3/s);
  const twin = await tab.twin();
  try {
    await stopTheClock(twin);
    await twin.open();
    await twin.click(/^daily/);
    await twin.click(/begin the ranked try/);
    await twin.sees('[role=log]', /Your ranked try\. Gale/);
    await twin.hold('Tab', 2);
    assert.deepEqual([(await twin.state()).level, await twin.phase()], [1, 'playing']);
  } finally {
    await twin.page.close();
  }
  await tab.page.bringToFront();
  await tab.sees('.daily', /Continue the ranked try.*Streak2 days/);

  await tab.open();
  assert.match(await tab.shown('.primary'), /^Continue: Daily run: 2030-02-03/);
  await tab.click(/^daily/);
  await tab.run(() => (window.now += 2000));
  await tab.click(/continue the ranked try/);
  await wait(tab, 3);
  const dailies = await stored(tab, 'dailies');
  assert.deepEqual([Object.keys(dailies).length, dailies['daily-2030-02-03'].seconds], [2, 3]);
  await tab.click(/save and quit/);
  await tab.click(/^daily/);
  assert.match(await tab.shown('.daily'), /Today’s daily.*Hush.*Begin the ranked try.*Streak2 days/s);
});

chromiumTest(
  'a button that midnight has overtaken begins nothing, and a spent try leaves practice',
  async (tab) => {
    await openWith(tab, {});
    await tab.click(/^daily/);
    await tab.run(() => {
      window.now += 2000;
      game.shadowRoot.querySelector('.primary').click();
    });
    assert.deepEqual([await tab.phase(), await stored(tab, 'dailies')], ['title', undefined]);
    await tab.click(/begin the ranked try/);
    assert.equal((await tab.state()).seed, 'daily-2030-02-04');
    await tab.keyboard.press('Escape');
    for (const name of [/save and quit/, /^saves/, /^discard/, /^done/, /^daily/, /play unranked/])
      await tab.click(name);
    await tab.sees('[role=log]', /Practice, unranked\. Hush/);
  },
);

chromiumTest('a link of yesterday’s plays yesterday’s run, unranked, and says so', async (tab) => {
  await openWith(tab, {}, 'mode=abyss&seed=daily-2030-02-02&difficulty=easy');
  assert.match(await tab.shown('.title'), /Yesterday’s daily: Thirst.*That day is over/s);
  assert.equal(await tab.shown('.primary'), 'Play unranked');
  await tab.keyboard.press('Enter');
  await tab.sees('[role=log]', /Practice, unranked\. Thirst/);
  await tab.hold('KeyW', 5);
  await wait(tab, 1);
  assert.match(await tab.shown('[role=dialog]'), /TermsThirst.*daily-2030-02-02/s);
  assert.deepEqual([await stored(tab, 'dailies'), await stored(tab, 'records')], [undefined, undefined]);
  await tab.click(/save and quit/);
  await tab.click(/new run/);
  assert.match(await tab.shown('.title'), /Continue: Practice: 2030-02-02.*New run/s);
});

chromiumTest('a deed opens its kit with a notice, but not by step() alone', async (tab) => {
  await openWith(tab, saved('warden'));
  await tab.click(/^modes/);
  assert.doesNotMatch(await tab.shown('.modes'), /Kit|Rung/);
  for (const name of [/^done/, /journal/]) await tab.click(name);
  assert.match(await tab.shown('.cards :disabled'), /BreakerLocked\. Slay the Warden.*Rung 1.*Locked/s);
  await tab.click(/^done/);
  await tab.click(/^continue/);
  await wait(tab, 10);
  assert.equal(await stored(tab, 'journal'), undefined);

  await tab.click(/resume/);
  await tab.hold('KeyQ', 1);
  await tab.refresh(12, 200);
  assert.match(await tab.shown('.prize'), /A new kit.*The Breaker/);
  await tab.keyboard.press('Escape');
  await tab.click(/save and quit/);
  await chooseOptions(tab, 'breaker');
  await tab.click(/^new run: breaker/);
  assert.equal((await tab.state()).player.weapon, 'maul');
});

chromiumTest(
  'a victory opens a rung and enters the history, and Again lends no kit that is unearned',
  async (tab) => {
    await openWith(tab, saved('king'));
    await tab.click(/^continue/);
    await tab.hold('KeyQ', 1);
    await wait(tab, 15);
    assert.match(await tab.shown('[role=dialog]'), /TermsWitch.*Earned: Rung 1, Usury/s);
    await tab.click(/^again/);
    assert.equal((await tab.state()).player.weapon, 'sword');
    await tab.keyboard.press('Escape');
    await tab.click(/save and quit/);
    await chooseOptions(tab, '1');
    assert.match(await tab.shown('.actions'), /(Play|New run): Rung 1Daily/);
    assert.doesNotMatch(await tab.shown('.title'), /Best/);
    await tab.click(/journal/);
    await tab.click(/^runs/);
    assert.match(await tab.shown('.page'), /Runs1Victories1.*Abyss: Normal, Witch.*king slain/s);
    await tab.click(/this seed/);
    await tab.sees('[role=alert]', /That run had the Witch, which you have not earned/);
    assert.equal(await tab.shown('.primary'), 'Play: seed sketch');
    await tab.click(/^dismiss/);
    await chooseOptions(tab, '1');
    await tab.click(/^play/);
    await tab.keyboard.press('Escape');
    assert.match(await tab.shown('[role=dialog]'), /TermsRung 1.*sketch.*Usury/s);
  },
);

browserTest(
  'an import fills the journal, which keys can leaf through, and an export holds it',
  async (tab) => {
    await openWith(tab, {});
    await tab.click(/^saves/);
    await tab.pick(/import/, { 'voidwalker.json': fixture('progress-1.json') });
    await tab.sees('[role=dialog] [role=status]', /New in the journal: 7\. New past runs: 3/);
    assert.deepEqual(JSON.parse((await tab.download(/export all/)).text).entries, PROGRESS);
    await tab.click(/^done/);
    await tab.click(/journal/);
    const totals = await tab.run(async () => {
      const { relics, inscriptions, chapters, creatures } = (await import('/core/voidwalker.js')).catalogue();
      const current = relics.filter(({ isRetired }) => !isRetired);
      return { relics: current.length, story: inscriptions.length + chapters.length, foes: creatures.length };
    });
    for (const [page, found] of [
      ['relics', /^Scythe\nA swing/],
      ['story', /^It obeyed\.$/],
      ['foes', /^Rat\n.*Slain\.$/s],
    ]) {
      await tab.click(new RegExp(`^${page}`));
      assert.match(await tab.shown('.verse li:not(.unmet), .cards li:not(.unmet) > :not(.portrait)'), found);
      assert.equal((await tab.shown('.unmet')).split('\n').length, totals[page] - 1);
    }
    assert.doesNotMatch(await tab.shown('.unmet'), /king|hound/i);
    // Past the tabs, Replays and Done, and round to the end.
    for (let presses = 0; presses < 4; presses++) await tab.keyboard.press('ArrowUp');
    const isLastInView = await tab.run(
      () =>
        game.shadowRoot.querySelector('.page ul:last-child').getBoundingClientRect().bottom <=
        innerHeight + 1,
    );
    assert.ok(isLastInView);
  },
);

chromiumTest('a journal that cannot be read is kept aside, and the game says so', async (tab) => {
  await openWith(tab, { journal: '{"version":1,"values":{"kit:wi' });
  await tab.sees('[role=alert]', /Your journal is damaged\. It is kept aside/);
  await tab.click(/^saves/);
  assert.match(await tab.shown('.saves'), /Unreadable journal/);
});

chromiumTest(
  'the title has one obvious button and needs no scrolling, even with all of this in it',
  async (tab) => {
    await holdPhone(tab, 390, 844);
    await openWith(tab, { ...PROGRESS, ...saved('king') });
    await chooseOptions(tab, 'witch', '2');
    for (const query of [undefined, 'mode=abyss&seed=daily-2030-02-02']) {
      if (query) await tab.open(query);
      for (const size of [
        [374, 667],
        [374, 234],
        [844, 390],
      ]) {
        await holdPhone(tab, ...size);
        const spill = await tab.run(() => {
          const layer = game.shadowRoot.querySelector('.menu-layer');
          return [layer.scrollWidth - layer.clientWidth, layer.scrollHeight - layer.clientHeight];
        });
        assert.deepEqual(spill, [0, 0], `${size} ${query}`);
        assert.match(await tab.shown('.primary'), query ? /^Play unranked$/ : /^Continue[^\n]*$/);
        if (query) assert.match(await tab.shown('.caption b'), /Yesterday/);
      }
    }
  },
);
