// What carries a dungeon from one person to another: links, and scripts within pages.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { asScript, dungeonInPage, fromScript } from '../../www/dungeon/markup.js';
import { fragmentOf } from '../../www/links/format.js';
import { pack, unpack } from '../../www/links/payload.js';
import { readLink } from '../../www/links/read.js';
import { linkWarnings } from '../../www/links/warnings.js';

const LIMIT = 1 << 18;
const unpacked = async (value) => (await unpack(value, LIMIT)).text();

/** Seeded, so that a failure comes again. */
function randomTexts(pieces, length, count) {
  let state = 1;
  const piece = () => pieces[(state = (state * 48271) % 2147483647) % pieces.length];
  return Array.from({ length: count }, () => Array.from({ length }, piece).join(''));
}

test('a link of the first version opens, also as mail and chat programs leave it', async () => {
  const value = 'eJwrySzJSbVSCDm8p4hL2UGv2E6ZCwBHaAY7';
  for (const given of [value, `${value}).`, `${value}==`, value.replace(/.{10}/g, '$&%0D%0A')])
    assert.equal(await unpacked(readLink(`x.html#dungeon=${given}`).get('dungeon')), 'title: Tür\n#@.s>#\n');
});

test('a level of 30 by 20 fits in 1,000 characters, even if it is noise of every letter', async () => {
  for (const cells of randomTexts('#.I+=?@>^srcmBbKh$H*k', 600, 10)) {
    const text = cells.replace(/.{30}/g, '$&\n');
    const value = await pack(text);
    assert.equal(await unpacked(value), text);
    // With room for the page's address.
    const { length } = fragmentOf({ dungeon: value, rules: '1' });
    assert.ok(length <= 800, `${length} characters`);
  }
});

test('a link that is cut short anywhere is refused', async () => {
  const value = await pack('#########\n#@..s.$>#\n#########\n');
  for (let length = 0; length < value.length; length++)
    await assert.rejects(unpacked(value.slice(0, length)), { code: 'bad-link' }, `${length} characters`);
});

test('unpacking stops at the limit, and never reaches what lies beyond it', async () => {
  assert.equal((await unpacked(await pack('#'.repeat(LIMIT)))).length, LIMIT);
  await assert.rejects(unpacked(await pack('#'.repeat(LIMIT + 1))), { code: 'too-large' });
  // Read to its end, it would be refused for having none.
  const endless = deflateSync(Buffer.alloc(64 << 20)).subarray(0, -8);
  await assert.rejects(unpacked(endless.toString('base64url')), { code: 'too-large' });
});

test('any text comes back from its script, which nothing in it can end', () => {
  for (const says of randomTexts(
    ['<', '\\', '/script', '/SCRIPT>', '!--', '/pre>', '/Style>', '<script>', '$&', 'x'],
    8,
    500,
  )) {
    const text = `@>\n!: sign, says ${says}\n`;
    const script = asScript(text);
    assert.doesNotMatch(script.slice(0, -'</script>'.length), /<\/(script|pre|style)|<!--/i);
    assert.equal(dungeonInPage(`<void-walker>${script}</void-walker>`), text);
  }
});

test("a script loses the page's indentation, and keeps its own", () => {
  for (const indent of ['', '    ', '\t\t', '\u00a0 '])
    assert.equal(fromScript(`\r\n \n${indent} ##\r\n\n${indent}#@>\n  `), ' ##\n\n#@>\n');
});

test('a text that begins with a blank keeps it, however the page indents its script', () => {
  const margin = asScript('\n@>').split('\n')[1];
  for (const text of ['\n###\n #@>\n', '  ###\n   #@>\n', '\t###\n #@>\n', `${margin}\n@>\n`])
    for (const indent of ['', '    ', '\t'])
      assert.equal(dungeonInPage(asScript(text).replaceAll('\n', `\n${indent}`)), text);
});

test('a script with no version is read as it always was, and a later one is refused', () => {
  const margin = asScript('\n@>').split('\n')[1];
  assert.equal(fromScript(`\n\n${margin}\n!: says <\\/pre>\n`, null), `${margin}\n!: says <\\/pre>\n`);
  assert.equal(asScript('@>\n'), '<script type="text/voidwalker">\n@>\n</script>');
  assert.throws(() => fromScript('@>', '3'), /version 3.*newer game/);
});

test('a link is said to be local only where it is, and long only where it is', () => {
  const hosts = {
    'this computer': ['127.0.0.1:8080', '127.1', 'localhost', 'game.localhost.', '[::1]:80', '0.0.0.0'],
    'this network': ['192.168.1.7', '10.0.0.2', '172.31.0.1', '100.64.0.1', '[fd00::1]', 'nas', 'mac.local'],
    anywhere: ['example.org', 'localhost.example.org', '10.example.org', '172.32.0.1'],
  };
  for (const [reach, names] of Object.entries(hosts))
    for (const name of names) {
      const warnings = linkWarnings(`Beat it: http://${name}/#challenge=Q&v=2`, 'a file');
      assert.equal(warnings.join().match(/opens only on (.*)/)?.[1] ?? 'anywhere', reach, name);
    }
  const ofLength = (length) => linkWarnings('https://example.org/#dungeon='.padEnd(length, 'e'), 'a file');
  assert.deepEqual(ofLength(2000), []);
  assert.match(ofLength(2001).join(), /^it is 2,001 characters long.*2,000.*send a file$/);
  assert.match(linkWarnings('Depth 4 in 12:31', 'a file').join(), /has no link/);
});

test('an embed is found in a message, and a dungeon that only speaks of one is left whole', () => {
  assert.equal(dungeonInPage(`Try this:\n\`\`\`html\n${asScript('@>')}\n\`\`\``), '@>\n');
  assert.equal(dungeonInPage('!: sign, says <script type="text/voidwalker">\n@!>\n'), undefined);
});
