// What carries a dungeon from one person to another: links, and scripts within pages.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { asScript, dungeonInPage, fromScript } from '../../www/dungeon/markup.js';
import { pack, readFragment, unpack } from '../../www/links.js';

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
    assert.equal(
      await unpacked(readFragment(`x.html#dungeon=${given}`).get('dungeon')),
      'title: Tür\n#@.s>#\n',
    );
});

test('a level of 30 by 20 fits in 1,000 characters, even if it is noise of every letter', async () => {
  for (const cells of randomTexts('#.I+=?@>^srcmBbKh$H*k', 600, 10)) {
    const text = cells.replace(/.{30}/g, '$&\n');
    const value = await pack(text);
    assert.equal(await unpacked(value), text);
    // With room for the page's address.
    assert.ok(value.length <= 800, `${value.length} characters`);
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
  for (const says of randomTexts(['<', '\\', '/script', '/SCRIPT>', '!--', '<script>', '$&', 'x'], 8, 500)) {
    const text = `@>\n!: sign, says ${says}\n`;
    const script = asScript(text);
    assert.doesNotMatch(script.slice(0, -'</script>'.length), /<\/script|<!--/i);
    assert.equal(dungeonInPage(`<void-walker>${script}</void-walker>`), text);
  }
});

test("a script loses the page's indentation, and keeps its own", () => {
  for (const indent of ['', '    ', '\t\t', '\u00a0 '])
    assert.equal(fromScript(`\r\n \n${indent} ##\r\n\n${indent}#@>\n  `), ' ##\n\n#@>\n');
});
