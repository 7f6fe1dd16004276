import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzippedSizes } from '../../benches/sizes.js';

test('the download is the core as Trunk built it, and its size is reported', (context) => {
  const core = new WebAssembly.Module(readFileSync('dist/core/voidwalker_bg.wasm'));
  assert.ok(WebAssembly.Module.exports(core).some(({ name }) => name === 'engine_tick'));
  const sizes = Object.entries(gzippedSizes('dist')).map(([part, bytes]) => `${part} ${bytes}`);
  context.diagnostic(`Gzipped bytes: ${sizes.join(', ')}`);
});
