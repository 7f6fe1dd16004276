// Seeded links of every kind, through real autolinkers and through what mail and chats do to them.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { Autolinker } from 'autolinker';
import { find } from 'linkifyjs';
import MarkdownIt from 'markdown-it';
import { marked } from 'marked';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { fragmentOf } from '../../www/links/format.js';
import { readingsOf, toBase64Url, unpack } from '../../www/links/payload.js';
import { doubtAbout, readLink, readQuery } from '../../www/links/read.js';

const PAGE = 'https://example.org/game/index.html';
const SEED_PIECES = [...'ab7 _-*~.,!?()[]<>\'"&=#+/\\|`é雪☠', '--', '__', '...', '👩‍👧'];

const bytesOf = (seed, length) => createHash('shake256', { outputLength: length }).update(seed).digest();

/** As a tape is, with its runs of `_` and `-`. */
const payloadOf = (seed, length) =>
  toBase64Url(bytesOf(seed, length).map((byte) => (byte < 40 ? 0xff : byte < 60 ? 0xfb : byte)));

function valuesOf(index) {
  const [challenge, dungeon, replay] = [45, 150, 200].map((size) =>
    payloadOf(`${index}`, size + (index % 3)),
  );
  const seed = `s${[...bytesOf(`${index}`, 6)].map((byte) => SEED_PIECES[byte % SEED_PIECES.length]).join('')}`;
  return [
    { seed: seed.trim(), mode: 'abyss', difficulty: 'hard', rules: '1' },
    { challenge },
    { dungeon, rules: '1' },
    { challenge, dungeon, replay },
  ][index % 4];
}

const LINKS = Array.from({ length: 600 }, (_, index) => valuesOf(index)).map((values) => ({
  values,
  link: PAGE + fragmentOf(values),
}));

const markdownIt = new MarkdownIt({ linkify: true, typographer: true });
const hrefIn = (html) => markdownIt.utils.unescapeAll(html.match(/href="(.*?)"/)?.[1] ?? '');
const textIn = (html) => markdownIt.utils.unescapeAll(html.replace(/<.*?>/g, ''));
const plainMarkdown = new MarkdownIt({ typographer: true });

const AUTOLINKERS = {
  'markdown-it': (text) => hrefIn(markdownIt.render(text)),
  marked: (text) => hrefIn(marked.parse(text)),
  micromark: (text) => hrefIn(micromark(text, { extensions: [gfm()], htmlExtensions: [gfmHtml()] })),
  linkifyjs: (text) => find(text)[0].href,
  Autolinker: (text) => Autolinker.parse(text, {})[0].getAnchorHref(),
  'Markdown and then linkifyjs': (text) => find(textIn(plainMarkdown.render(text)))[0].href,
};

const SENTENCES = [(link) => link, (link) => `Beat it: ${link}.`, (link) => `Try it (${link}), _now_!`];

for (const [name, autolink] of Object.entries(AUTOLINKERS))
  test(`${name} leaves every link as it is`, () => {
    for (const [index, { link }] of LINKS.entries())
      assert.equal(autolink(SENTENCES[Math.floor(index / 4) % SENTENCES.length](link)), link);
  });

const wrapped = (text, ending) => text.replace(/.{72}/g, `$&${ending}`);
const inFragment = (change) => (link) => link.replace(/(?<=#).*/, change);

const DAMAGES = {
  'escaped equals signs': (link) => link.replaceAll('=', '%3D'),
  'an escaped fragment': inFragment(encodeURIComponent),
  'percent signs that are escaped again': encodeURI,
  'a mail filter’s wrapper': (link) => `https://filter.example/?url=${encodeURIComponent(link)}&data=05%7C01`,
  'ampersands as HTML, twice': (link) => link.replaceAll('&', '&amp;amp;'),
  'Markdown’s backslashes': (link) => link.replace(/[-#&=.]/g, '\\$&'),
  'a wrap in a quoted reply': (link) => `> Try ${wrapped(link, '\r\n> ')}\r\n> and tell me`,
  'quoted-printable': (link) => wrapped(link.replaceAll('=', '=3D'), '=\r\n'),
  'invisible breaks': (link) => link.replace(/.{20}/g, '$&\u200b').replace(/.{50}/g, '$&\u00ad'),
  'a tracker at the end': (link) => `${link}?utm_source=chat&seed=other`,
  'other words': (link) => `@zoé #games: see [this](${link}) or ${PAGE}#seed=other&v=2`,
};

/** Whether a payload is among the readings of what arrived. A checksum chooses among them. */
const canRead = (value, payload) => [...readingsOf(value)].some((bytes) => toBase64Url(bytes) === payload);

for (const [name, damage] of Object.entries(DAMAGES))
  test(`a link is read in spite of ${name}`, () => {
    for (const { link, values } of LINKS.slice(0, 200)) {
      const read = readLink(damage(link));
      assert.deepEqual(Object.fromEntries(read), { ...values, v: '2' }, damage(link));
      assert.equal(doubtAbout(read), undefined);
    }
  });

test('a link of version 1 is read after each autolinker, though they drop its last marks', () => {
  const payloads = LINKS.flatMap(({ values }) => values.challenge ?? []);
  for (const name of ['markdown-it', 'marked', 'micromark', 'linkifyjs', 'Autolinker'])
    for (const payload of payloads) {
      const href = AUTOLINKERS[name](`Beat it: ${PAGE}#challenge=${payload}`);
      assert.ok(canRead(readLink(href).get('challenge'), payload), `${name}: ${payload} became ${href}`);
    }
  const isShortened = (payload) => !AUTOLINKERS.marked(`${PAGE}#challenge=${payload}`).endsWith(payload);
  assert.ok(payloads.some(isShortened));
});

test('a dungeon’s link of version 1 gives its text, whatever stands around it or within it', async () => {
  const damages = [
    ...Object.values(DAMAGES).slice(0, -1),
    (link) => `${wrapped(link, '\n')}\nIt took me all day`,
    (link) => wrapped(link, '%20'),
    (link) => `_${link}_`,
    (link) => link.replaceAll('--', '–'),
    (link) => link.replaceAll('--', '—'),
  ];
  const texts = Array.from({ length: 300 }, (_, index) => bytesOf(`${index}`, 150).toString('latin1'));
  const links = texts.map((text) => [text, `${PAGE}#dungeon=${deflateSync(text).toString('base64url')}`]);
  const chosen = [/--/, /[_-]$/, /./].map((pattern) =>
    links.filter(([, link]) => pattern.test(link)).slice(0, 2),
  );
  for (const [text, link] of chosen.flat())
    for (const damage of damages)
      assert.equal(
        await (await unpack(readLink(damage(link)).get('dungeon'), 1000)).text(),
        text,
        damage(link),
      );
  assert.equal(chosen.flat().length, 6);
});

test('a seed’s link that is cut anywhere, or is of a later version, is doubted', () => {
  const link = fragmentOf({ seed: 'ember', mode: 'abyss', rules: '1' });
  for (let length = '#seed='.length; length < link.length; length++)
    assert.match(doubtAbout(readLink(link.slice(0, length))), /cut short/);
  assert.match(doubtAbout(readLink(link.replace('v=2', 'v=3'))), /newer version/);
});

test('a query is read with its separators put back, and its seed as it is', () => {
  const values = { seed: 'a&b=c.', mode: 'abyss', rules: '1' };
  const query = new URLSearchParams(values).toString();
  for (const given of [
    query,
    `${query}).`,
    query.replaceAll('&', '&amp;'),
    query.replaceAll('=', '%3D'),
    encodeURIComponent(query),
  ]) {
    assert.deepEqual(Object.fromEntries(readQuery(`?${given}`)), values, given);
    assert.deepEqual(Object.fromEntries(readLink(`See (${PAGE}?${given}).`)), { ...values, v: '1' }, given);
  }
  assert.equal(readQuery('?seed=what?').get('seed'), 'what?');
});
