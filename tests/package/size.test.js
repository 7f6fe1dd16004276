import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

const FILES = [
  'core/voidwalker_bg.wasm',
  'core/voidwalker.js',
  'voidwalker.js',
  'voidwalker.css',
  'voidwalker.woff2',
];
const LIMIT = 350_000;

test('the gzipped download is at most 350 KB', (context) => {
  const sizes = FILES.map((file) => gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length);
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`${total} bytes: ${FILES.map((file, index) => `${file} ${sizes[index]}`).join(', ')}`);
  assert.ok(total <= LIMIT, `${total} bytes`);
});
