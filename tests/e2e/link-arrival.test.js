// Links open what was sent, after a host's redirect or a chat's damage.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import serveHandler from 'serve-handler';
import { DIST } from '../../scripts/browser/launch.js';
import { chromiumTest } from './harness/browsers.js';
import { copy, DUNGEON, follow, walkOut } from './harness/sharing.js';

const start = (tab) => tab.run(() => [game.state().mode, game.state().seed, game.state().level, game.grid()]);

/** What `npx serve` runs. */
async function serve(context, config) {
  const server = createServer((request, response) =>
    serveHandler(request, response, { public: DIST, ...config }),
  );
  context.after(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

chromiumTest(
  'a seed’s link outlasts a redirect that drops the query, and `serve` makes none',
  async (tab, context) => {
    await tab.play(`mode=hunt&maze=large&seed=${encodeURIComponent('zoé & 雪 #1_')}`);
    const [sent, link] = [await start(tab), await tab.run(() => game.link())];
    const redirecting = await serve(context, {});
    await follow(tab, `${redirecting}index.html?lost${new URL(link).hash}`);
    assert.doesNotMatch(tab.page.url(), /lost/);
    assert.deepEqual([await start(tab), await tab.shown('.notices')], [sent, '']);

    const configured = await serve(context, JSON.parse(readFileSync(`${DIST}/serve.json`)));
    for (const page of ['', 'index.html', 'voidwalker.html']) {
      await follow(tab, `${configured}${page}?seed=ember`);
      assert.equal((await tab.state()).seed, 'ember', page);
    }
  },
);

chromiumTest(
  'a seed’s link can be pasted or typed over the address, and says if it is cut short',
  async (tab) => {
    await tab.play('mode=abyss&seed=ember&level=2&difficulty=hard');
    const sent = await start(tab);
    await tab.run(() => game.pause());
    const link = await copy(tab, /copy the link/);
    const ways = [
      () => tab.paste(`@zoé try this (${link.replaceAll('=', '%3D')}).`),
      () =>
        tab.paste(`${tab.site.url('/index.html')}?seed=ember&amp;mode=abyss&amp;level=2&amp;difficulty=hard`),
      () => tab.run((hash) => (location.hash = hash), new URL(link).hash),
    ];
    for (const way of ways) {
      await tab.open('mode=hunt');
      await way();
      await tab.until(() => game.state().seed === 'ember');
      assert.deepEqual(
        [await start(tab), await tab.phase(), await tab.shown('.notices')],
        [sent, 'title', ''],
      );
      assert.match(await tab.shown('.primary'), /^Play: Hard, .*seed ember$/);
    }
    await follow(tab, link.replace(/&level.*/, ''));
    assert.match(await tab.shown('.notices'), /cut short, so the run may differ/);
  },
);

chromiumTest('a seed that looks like a damaged link still arrives as it is', async (tab) => {
  for (const seed of ['100%41', 'a&mode=hunt']) {
    await tab.play(`seed=${encodeURIComponent(seed)}`);
    const sent = await start(tab);
    await follow(tab, await tab.run(() => game.link()));
    assert.deepEqual(await start(tab), sent);
  }
});

chromiumTest('a typed dungeon’s replay link is a challenge for as long as its text is whole', async (tab) => {
  await tab.takeOverDisplay();
  await tab.open();
  await tab.run((text) => game.loadDungeon(text), DUNGEON);
  await walkOut(tab);
  await tab.click(/^replays/);
  const link = await copy(tab, /link with the replay/);
  await follow(tab, link.replaceAll('=', '%3D').replaceAll('&', '&amp;'));
  await tab.click(/^watch/);
  assert.equal(await tab.run(() => game.step([], 1e6) ?? game.state().phase), 'won');
  for (const cut of [link.slice(0, -12), link.replace(/(?<=&repl).*/, '')]) {
    await follow(tab, cut);
    await tab.click(/take the challenge/);
    assert.deepEqual(await tab.run(() => [game.state().phase, game.grid()]), ['playing', ['.....']]);
  }
});

chromiumTest('a released challenge opens without the mark that Markdown drops from its end', async (tab) => {
  await tab.play('mode=hunt');
  const { seed, challenge } = await tab.run(async () => {
    const { Engine } = await import('/core/voidwalker.js');
    for (let index = 0; ; index++) {
      const seed = `${'s'.repeat(index % 3)}${index}`;
      const challenge = btoa(String.fromCharCode(...Engine.hunt(seed, 'small').share().challengeBytes()));
      if (challenge.endsWith('/')) return { seed, challenge };
    }
  });
  const digits = Buffer.from(challenge, 'base64').toString('base64url').slice(0, -1);
  await follow(tab, tab.site.url(`/index.html#challenge%3D${digits}`));
  assert.match(await tab.shown('.invitation'), new RegExp(`seed ${seed}`));
});
