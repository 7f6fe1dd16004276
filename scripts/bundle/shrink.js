// Makes the release's wasm small. docs/performance.md says what each step saves.

import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { eraseUnusedLocations, trapOnFailedChecks } from './shrink/checks.js';
import { Module } from './shrink/module.js';
import { alikeTogether } from './shrink/order.js';

const FEATURES = ['bulk-memory', 'multivalue', 'nontrapping-float-to-int', 'reference-types', 'simd'].map(
  (feature) => `--enable-${feature}`,
);
/** Inlining, merging like functions and leaving zeros out of the data all cost more once compressed. */
const SETTINGS = [
  '--one-caller-inline-max-function-size=15',
  '--always-inline-max-function-size=2',
  '--skip-pass=memory-packing',
  '--skip-pass=merge-similar-functions',
  '--low-memory-unused',
];
const PASSES = ['-Oz', '-Oz', '-Oz'];

/**
 * @param {string} wasmFile
 * @param {string} glueFile The script that wasm-bindgen wrote for it.
 */
export function shrink(wasmFile, glueFile) {
  const renamings = minimise(wasmFile, ['--minify-imports-and-exports-and-modules']);
  writeFileSync(glueFile, renamed(readFileSync(glueFile, 'utf8'), renamings));
  copyFileSync(packed(wasmFile), wasmFile);
  minimise(wasmFile, []);
}

/**
 * @param {string} wasmFile
 * @param {string[]} lastPasses
 * @returns What they print.
 */
function minimise(wasmFile, lastPasses) {
  const read = () => new Module(readFileSync(wasmFile));
  /** @type {(module: Module, passes: string[]) => string} */
  const wasmOpt = (module, passes) => {
    writeFileSync(wasmFile, module.bytes());
    return execFileSync('wasm-opt', [wasmFile, '-o', wasmFile, ...FEATURES, ...SETTINGS, ...passes], {
      encoding: 'utf8',
    });
  };

  let module = read();
  trapOnFailedChecks(module);
  wasmOpt(module, [...PASSES, '--debuginfo']);

  module = read();
  eraseUnusedLocations(module);
  const { functions } = module;
  alikeTogether(functions.map(({ body }) => body)).forEach((index, place) => {
    functions[index].name = String(place).padStart(6, '0');
  });
  return wasmOpt(module, ['--reorder-functions-by-name', ...lastPasses]);
}

/**
 * Builds crates/packed round a module.
 * @param {string} wasmFile
 * @returns {string} Where Cargo put the result.
 */
function packed(wasmFile) {
  const build = 'build --release --locked --package voidwalker-packed --target wasm32-unknown-unknown';
  const messages = execFileSync('cargo', [...build.split(' '), '--message-format=json-render-diagnostics'], {
    env: { ...process.env, PACKED_FILE: wasmFile },
    encoding: 'utf8',
  });
  const files = messages
    .trim()
    .split('\n')
    .flatMap((line) => JSON.parse(line).filenames ?? []);
  return files.find((file) => file.endsWith('.wasm'));
}

/**
 * @param {string} glue
 * @param {string} renamings wasm-opt's lines of `old => new`.
 */
function renamed(glue, renamings) {
  const names = new Map([...renamings.matchAll(/^(\S+) => (\S+)$/gm)].map(([, old, short]) => [old, short]));
  // The one module of imports is now `a`.
  return glue
    .replace('"./voidwalker_bg.js":', 'a:')
    .replaceAll(/(?<=\bwasm\.)\w+|\b__wb\w+(?=:)/g, (name) => names.get(name) ?? name);
}
