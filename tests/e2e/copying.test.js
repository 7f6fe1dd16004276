// Copying a link or an embed says what will happen to it, and an embed is the same dungeon after Markdown.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { marked } from 'marked';
import { micromark } from 'micromark';
import { chromiumTest } from './harness/browsers.js';
import { copy } from './harness/sharing.js';
import { Site } from './harness/site.js';

const HALL = 'title: The Hall\n######\n#@.$>#\n######\n';
const markdownIt = new MarkdownIt({ html: true, linkify: true, typographer: true });

async function edit(tab, text) {
  await tab.run((text) => game.loadDungeon(text), text);
  await tab.run(() => game.pause());
  await tab.click(/edit this level/);
  await tab.until(() => game.shadowRoot.querySelector('.publishing button:enabled'));
}

/** Clicks a button that copies, and returns the text and what was said of it. */
async function copied(tab, pattern) {
  const said = '.editor > [role=status], .menu [role=status]';
  await tab.run(
    (said) => game.shadowRoot.querySelectorAll(said).forEach((line) => line.replaceChildren()),
    said,
  );
  const text = await copy(tab, pattern);
  await tab.until(
    (said) => [...game.shadowRoot.querySelectorAll(said)].some((line) => /^Copied/.test(line.textContent)),
    said,
  );
  return { text, said: (await tab.shown(said)).trim() };
}

async function publish(tab, html, site = tab.site) {
  site.add('/article', { body: `<!doctype html>${html}` });
  await tab.page.goto(site.url('/article'));
}

async function otherSite(context) {
  const site = await Site.start();
  context.after(() => site.close());
  return site;
}

const hostWithHome = (tab, address) =>
  tab.embed(
    `<meta name="voidwalker-home" content="${address}"><void-walker seed="ember" style="height:580px"></void-walker>`,
  );

chromiumTest('a link to this computer says so, and a host can name a lasting address', async (tab) => {
  await tab.play();
  await tab.run(() => game.pause());
  for (const button of [/copy the link/, /copy the result/])
    assert.equal(
      (await copied(tab, button)).said,
      'Copied, but the link leads to 127.0.0.1, so it opens only on this computer.',
    );

  await hostWithHome(tab, 'https://example.org/game/#top');
  assert.equal(await tab.run(() => game.link()), 'https://example.org/game/#seed=ember&mode=descent&v=2');
  await edit(tab, HALL);
  const { text, said } = await copied(tab, /copy link/);
  assert.deepEqual([text.split('=')[0], said], ['https://example.org/game/#dungeon', 'Copied.']);
  await tab.download(/^download/);
  assert.match(
    (await tab.until(() => window.downloaded)).text,
    /<meta name="voidwalker-home" content="https:..example.org.game."/,
  );
  await edit(tab, `// ${createHash('shake256', { outputLength: 2000 }).digest('hex')}\n${HALL}`);
  assert.match(
    (await copied(tab, /copy link/)).said,
    /^Copied, but it is 3,\d{3} characters long.*Download\.$/,
  );

  for (const address of ['example.org/game/', 'javascript:alert(1)']) {
    await hostWithHome(tab, address);
    assert.match(await tab.shown('.notices'), /voidwalker-home is .* not an address/);
    assert.ok((await tab.run(() => game.link())).startsWith(tab.site.url('/index.html#')));
  }
});

chromiumTest(
  'an embed says whether another site can load it, and is a link where it cannot',
  async (tab, context) => {
    tab.expectErrors(/CORS|ERR_FAILED/);
    const blog = await otherSite(context);
    await tab.takeOverDisplay();
    await tab.open();
    await edit(tab, HALL);
    const { text: embed, said } = await copied(tab, /copy embed/);
    assert.match(
      said,
      /only on this computer.*did not send Access-Control-Allow-Origin.*only a link to the dungeon\.$/,
    );
    tab.site.headers['Access-Control-Allow-Origin'] = '*';
    assert.match((await copied(tab, /copy embed/)).said, /only on this computer\.$/);
    await publish(tab, embed, blog);
    await tab.run(() => game.ready);
    assert.equal(await tab.run(() => document.querySelector('a').checkVisibility()), false);

    tab.site.headers = {};
    await tab.page.setCacheEnabled(false);
    await publish(tab, embed, blog);
    assert.equal(await tab.run(() => document.body.innerText.trim()), 'Play The Hall in VOIDWALKER');
    await Promise.all([tab.page.waitForNavigation(), tab.page.click('a')]);
    await tab.find(/^play: the hall/);

    await hostWithHome(tab, blog.url('/'));
    await edit(tab, HALL);
    const lasting = await copied(tab, /copy embed/);
    assert.ok(lasting.text.startsWith(`<script type="module" src="${blog.url('/voidwalker.js')}">`));
    assert.match(lasting.said, /did not answer with Access-Control-Allow-Origin/);
  },
);

chromiumTest('a copied embed is the editor’s dungeon, to the letter, after Markdown', async (tab) => {
  const texts = [
    '\n#########\n #@....#\n #....>#\n #######\n',
    'title: *A* <b>&amp; "B"\n\n!: sign, says </pre> </style> </script> -- _so_\n\n\n    #######\n    #@!*.*>\n\nlevel:\n\n# #\n@_.>\n===\n',
  ];
  const renderers = [
    (text) => markdownIt.render(text),
    (text) => marked.parse(text),
    (text) => micromark(text, { allowDangerousHtml: true }),
  ];
  await tab.takeOverDisplay();
  for (const text of texts) {
    await tab.open();
    await edit(tab, text);
    const [grid, embed] = [await tab.run(() => game.grid()), await copy(tab, /copy embed/)];
    const article = `# Mine\nTry it:\n${embed}\nThe *end*.\n`;
    for (const render of renderers)
      assert.ok(render(article).includes(embed.split('\n\n').slice(1).join('\n\n').trim()));
    await publish(tab, renderers[0](article));
    await tab.run(() => game.ready);
    assert.deepEqual(
      await tab.run(() => [game.grid(), document.querySelector('body > p > em').textContent]),
      [grid, 'end'],
    );
    await tab.click(/edit its text|go on editing/);
    assert.equal(await tab.until(() => game.shadowRoot.querySelector('.editor textarea')?.value), text);
  }
});

chromiumTest(
  'the manual’s embeds play after Markdown, also with blank lines in their dungeons',
  async (tab) => {
    await tab.takeOverDisplay();
    for (const page of ['README.md', 'docs/authors/embedding.md', 'docs/authors/tutorial.md']) {
      const { content } = markdownIt
        .parse(readFileSync(page, 'utf8'), {})
        .find(({ type, content }) => type === 'fence' && content.includes('text/voidwalker'));
      await publish(tab, markdownIt.render(content.replace(/(?=^ *#@)/m, '\n')));
      const games = await tab.run(() =>
        Promise.all(
          [...document.querySelectorAll('void-walker')].map(async (each) => {
            await each.ready;
            return [each.state().mode, each.grid(), each.shadowRoot.querySelector('[role=alertdialog]')];
          }),
        ),
      );
      assert.deepEqual(games.at(-1), ['custom', ['#########', '#.......#', '#########'], null], page);
      assert.equal(games.length, content.match(/<void-walker/g).length);
    }
  },
);
