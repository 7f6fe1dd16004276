// Nothing that the game uses is newer than the oldest browsers that it promises, by MDN's tables.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import postcss from 'postcss';
import ts from 'typescript';
import { BROWSERS_NEEDED, OLDEST_BROWSERS } from '../../www/browsers.js';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Too new, but nothing is lost without them. */
const HARMLESS = [
  // Tested for before use.
  'Symbol.dispose',
  'ResizeObserverEntry.devicePixelContentBoxSize',
  // For what only some systems do.
  'TouchEvent.touches',
  'TouchList.length',
  'forced-color-adjust',
  'text-size-adjust',
  '-webkit-text-size-adjust',
];
/** Safari 16.4 brought SIMD. No other browser lacks any of these. */
const WASM_FEATURES = `bulk-memory bulk-memory-opt multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext simd`;

function isTooNew(feature) {
  const support = feature?.__compat?.support;
  const hasHad = (oldest) => (entry) =>
    !entry.flags &&
    !entry.alternative_name &&
    parseFloat(String(entry.version_added).replace('≤', '')) <= oldest;
  return Object.entries(support ? OLDEST_BROWSERS : {}).some(
    ([name, oldest]) => ![support[name.toLowerCase()]].flat().some(hasHad(oldest)),
  );
}

/** What is behind `?.` is used only where it exists, and `h` sets ARIA properties as attributes. */
function isGuarded({ parent }) {
  if (ts.isPropertyAccessExpression(parent))
    return Boolean(parent.parent.questionDotToken) && parent.parent.expression === parent;
  return ts.isObjectLiteralExpression(parent.parent) && parent.parent.parent.expression?.getText() === 'h';
}

/** The browser's own feature that an identifier names, if any: its name and its entry in the tables. */
function featureNamedBy(node, program) {
  const [checker, { parent, text }] = [program.getTypeChecker(), node];
  if (/^aria[A-Z]|^role$/.test(text) && ts.isObjectLiteralExpression(parent.parent))
    return [text, api.Element[text]];

  const isDestructured = ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent);
  const symbol = isDestructured
    ? checker.getTypeAtLocation(parent.parent).getProperty(text)
    : checker.getSymbolAtLocation(node);
  const declaration = symbol?.declarations?.find((each) =>
    program.isSourceFileDefaultLibrary(each.getSourceFile()),
  );
  if (!declaration) return undefined;
  if (!(symbol.flags & (ts.SymbolFlags.Property | ts.SymbolFlags.Method | ts.SymbolFlags.Accessor)))
    return [text, api[text] ?? api.Window[text] ?? javascript.builtins[text]];

  // TypeScript declares some members in a mixin, which the tables list under each class that has it.
  const owner = ts.findAncestor(declaration.parent, (each) => each.name)?.name.text ?? '';
  const name = owner.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/g, '');
  const receiver =
    parent.expression && checker.getTypeAtLocation(parent.expression).getNonNullableType().symbol?.name;
  const entries = [name, receiver, 'HTMLElement', 'Element'].map(
    (each) => api[each] ?? javascript.builtins[each],
  );
  return [
    `${name}.${text}`,
    entries.map((entry) => entry?.[text] ?? entry?.[`${text}_static`]).find(Boolean),
  ];
}

function tooNewInScripts(files) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram(files, {
    ...ts.parseJsonConfigFileContent(config, ts.sys, '.').options,
    types: [],
  });
  const found = [];
  function visit(node) {
    const [name, feature] = (ts.isIdentifier(node) && featureNamedBy(node, program)) || [];
    if (isTooNew(feature) && !isGuarded(node) && !HARMLESS.includes(name))
      found.push(`${node.getSourceFile().fileName}: ${name}`);
    ts.forEachChild(node, visit);
  }
  // This binds the files, so that each node knows its parent.
  program.getTypeChecker();
  for (const file of files) visit(program.getSourceFile(file));
  return found;
}

/** A declaration may be too new if the one before it is its fallback. */
function tooNewInStyles(text) {
  const found = [];
  const note = (name, ...features) => features.some(isTooNew) && found.push(name);
  postcss.parse(text).walk((node) => {
    if (node.type === 'atrule') note(`@${node.name}`, css['at-rules'][node.name]);
    for (const [, name] of node.selector?.matchAll(/:([a-z-]+)/g) ?? [])
      note(`:${name}`, css.selectors[name]);
    if (node.type !== 'decl' || node.prev()?.prop === node.prop || HARMLESS.includes(node.prop)) return;
    const property = css.properties[node.prop];
    note(node.prop, property);
    // A value with `var()` can have no fallback before it, so its function is asked for by `@supports`.
    const guard = node.parent.parent?.name === 'supports' ? node.parent.parent.params : '';
    const words = [...node.value.matchAll(/([a-z][a-z-]*)(\()?/g)];
    for (const [, word, isCall] of words.filter(([call, , isCall]) => !(isCall && guard.includes(call))))
      note(
        `${node.prop}: ${word}`,
        ...(isCall ? [css.types[word], css.types.color[word]] : [property?.[word], css.types.length[word]]),
      );
    if (node.prop === 'content' && /['"]\s*\/\s*['"]/.test(node.value))
      note('content: alt text', property.alt_text);
  });
  return found;
}

test('the scripts call nothing that is too new', () => {
  const sample = 'tests/fixtures/too-new.js';
  const files = [...ts.sys.readDirectory('www', ['.js']), 'dist/core/voidwalker.js', sample];
  const planted = [
    'Promise.withResolvers',
    'AbortSignal.any',
    'Element.checkVisibility',
    'ARIAMixin.ariaLabel',
    'ariaPressed',
    'Iterator.map',
    'Set.union',
  ];
  assert.deepEqual(
    tooNewInScripts(files),
    planted.map((name) => `${sample}: ${name}`),
  );
});

test('the styles use nothing that is too new', () => {
  assert.deepEqual(tooNewInStyles('a:has(b) { top: round(1em, 2px); content: "x" / "" }'), [
    ':has',
    'top: round',
    'content: alt text',
  ]);
  const guarded = '@supports (top: round(1px, 1px)) { a { top: round(1em, 2px); left: mod(1em, 2px) } }';
  assert.deepEqual(tooNewInStyles(guarded), ['left: mod']);
  for (const file of ['dist/voidwalker.css', 'dist/style.css'])
    assert.deepEqual(tooNewInStyles(readFileSync(file, 'utf8')), [], file);
});

test('the wasm has no instruction that is too new', () => {
  const features = WASM_FEATURES.split(' ').map((feature) => `--enable-${feature}`);
  // It adds the features that the module declares, and fails on an instruction of any other.
  const args = ['dist/core/voidwalker_bg.wasm', '--mvp-features', ...features, '--print-features'];
  const printed = execFileSync('wasm-opt', args, { encoding: 'utf8', stdio: 'pipe' });
  assert.deepEqual(printed.trim().split('\n').sort(), features);
});

test('the page names the same browsers to those that cannot run its script', () => {
  assert.ok(readFileSync('index.html', 'utf8').replaceAll(/\s+/g, ' ').includes(BROWSERS_NEEDED));
});
