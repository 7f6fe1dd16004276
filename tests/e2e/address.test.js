// The address of the game's own page names what is on screen.

import assert from 'node:assert/strict';
import { inflateSync } from 'node:zlib';
import { chromiumTest } from './harness/browsers.js';
import { edit, ROOM, text } from './harness/editor.js';
import { beCaught, DUNGEON, follow, gather, stranger } from './harness/sharing.js';
import { switchMode } from './harness/title.js';

const names = (tab, pattern) =>
  tab.until((source) => new RegExp(source).test(location.search + location.hash), pattern.source);

async function reload(tab) {
  await tab.page.reload();
  await tab.run(() => game.ready);
}

async function huntChallenge(tab) {
  await tab.play('mode=hunt&seed=ember');
  await gather(tab, 1);
  await beCaught(tab);
  return tab.run(() => game.link());
}

chromiumTest('after a challenge, a reload offers the run in play', async (tab, context) => {
  const link = await huntChallenge(tab);
  await follow(tab, link);
  const entries = await tab.run(() => history.length);
  await tab.click(/take the challenge/);
  await beCaught(tab);
  assert.equal(await tab.run(() => location.href), link);
  await tab.click(/^title/);
  await names(tab, /^#mode=hunt&v=2$/);
  await switchMode(tab, 'Abyss');
  await names(tab, /^$/);
  await tab.run(() => game.resume());
  await tab.hold('KeyW', 10);
  const { seed, player } = await tab.state();
  await names(tab, new RegExp(`^#seed=${seed}&mode=abyss&rules=\\d+&v=2$`));
  assert.equal(await tab.run(() => history.length), entries);

  const friend = await stranger(tab, context);
  await follow(friend, await tab.run(() => location.href));
  assert.equal((await friend.state()).seed, seed);

  await tab.page.bringToFront();
  await reload(tab);
  assert.notEqual((await tab.state()).seed, seed, 'A seed that nobody chose is not that of the next run.');
  await names(tab, /^$/);
  assert.match(await tab.shown('.primary'), /^Continue/);
  await tab.click(/^continue/);
  assert.deepEqual(await tab.run(() => [game.state().seed, game.state().player]), [seed, player]);
});

chromiumTest('an address stays while it is true, and keeps what names no run', async (tab) => {
  const query = 'look=classic&from=blog&map=maps/garden.cub';
  await tab.takeOverDisplay();
  await tab.open(query);
  await tab.run(async () => [game.resume(), await 0, game.pause()]);
  await tab.find(/^resume/);
  assert.equal(await tab.run(() => location.search + location.hash), `?${query}`);
  await tab.run((text) => game.loadDungeon(text), DUNGEON);
  await names(tab, /^\?look=classic&from=blog#dungeon=/);
  await reload(tab);
  await tab.find(/^play: <b>three halls/);
});

chromiumTest(
  'a link that is pasted is named, and one that is declined or refused is dropped',
  async (tab) => {
    const link = await huntChallenge(tab);
    await tab.play('mode=hunt&seed=ash');
    await gather(tab, 1);
    await tab.run((hash) => (location.hash = hash), new URL(link).hash);
    await tab.sees('.menu', /ends this hunt/);
    await tab.click(/^back/);
    await names(tab, /^#seed=ash&mode=hunt&v=2$/);
    await tab.paste(link);
    await tab.click(/open it/);
    await tab.until((link) => location.href === link, link);

    await follow(tab, link.slice(0, -20));
    assert.match(await tab.run(() => location.hash), /^#challenge=/);
    await tab.click(/^back/);
    await names(tab, /^$/);
  },
);

chromiumTest('an embed leaves its host’s address alone', async (tab) => {
  await tab.takeOverDisplay();
  await tab.embed('<void-walker></void-walker>');
  await tab.run((text) => game.loadDungeon(text), DUNGEON);
  await tab.run(() => game.link());
  assert.equal(await tab.run(() => location.href), tab.site.url('/host/page'));
});

chromiumTest(
  'in the editor the address holds the text in view, and a reload leads to the draft',
  async (tab) => {
    await edit(tab, ROOM);
    const before = await tab.run(() => location.hash);
    await tab.chord('Control', 'End');
    await tab.keyboard.sendCharacter('title: Changed\n');
    const hash = await tab.until((before) => location.hash !== before && location.hash, before);
    const dungeon = new URLSearchParams(hash.slice(1)).get('dungeon');
    assert.equal(String(inflateSync(Buffer.from(dungeon, 'base64url'))), await text(tab));
    await tab.keyboard.sendCharacter('§');
    await tab.sees('.diagnostics', /§/);
    const typed = await text(tab);
    await reload(tab);
    assert.equal(await tab.until(() => game.shadowRoot.querySelector('.editor textarea')?.value), typed);
  },
);
