// Trunk's last step: bundles www/ into the staged build, and writes its inlined forms.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';
import { shrink } from './shrink.js';

/** @import { BuildOptions, Plugin } from 'esbuild' */

const OUT = resolve(process.env.TRUNK_STAGING_DIR ?? 'dist');
const CORE = join(OUT, 'core/voidwalker.js');
const IS_RELEASE = process.env.TRUNK_PROFILE !== 'debug';
/** Older than www/browsers.js allows, so that these can still parse the script that tells them so. */
const TARGET = ['safari15', 'firefox93', 'chrome94'];
/** @type {BuildOptions} */
const COMMON = {
  bundle: true,
  target: TARGET,
  format: 'esm',
  minify: IS_RELEASE,
  charset: 'utf8',
  logLevel: 'warning',
};

/** Takes the core and every file into the bundle, in place of fetching them. @returns {Plugin} */
function inlining() {
  const maps = readdirSync(join(OUT, 'maps'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(OUT, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
  const paths = ['core/voidwalker_bg.wasm', 'voidwalker.css', 'voidwalker.woff2', ...maps];
  const imports = paths.map((path, index) => `import file${index} from ${JSON.stringify(join(OUT, path))};`);
  const table = `export default new Map([${paths.map((path, index) => `['${path}', file${index}]`)}]);`;
  return {
    name: 'inlining',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /\/core\/voidwalker\.js$/ }, () => ({ path: CORE }));
      onResolve({ filter: /\/files\.js$/ }, () => ({ path: resolve('scripts/bundle/inlined-files.js') }));
      onResolve({ filter: /^inlined$/ }, ({ path }) => ({ path, namespace: 'inlined' }));
      onLoad({ filter: /./, namespace: 'inlined' }, () => ({
        contents: imports.join('') + table,
        resolveDir: OUT,
      }));
      onLoad({ filter: /\.(wasm|css|woff2|cub|xpm)$/ }, ({ path }) => ({
        contents: readFileSync(path),
        loader: 'binary',
      }));
    },
  };
}

/** @param {string} entry */
async function inlined(entry) {
  // The core would look for its wasm beside itself, and a later bundler would look with it.
  const define = { 'import.meta.url': 'location.href' };
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: [entry],
    plugins: [inlining()],
    define,
    charset: 'ascii',
    write: false,
  });
  return outputFiles[0].text;
}

/** @param {string} path */
const read = (path) => readFileSync(join(OUT, path), 'utf8');

cpSync('assets/maps', join(OUT, 'maps'), { recursive: true });
for (const file of ['icon.svg', 'voidwalker.woff2']) cpSync(join('www', file), join(OUT, file));
rmSync(join(OUT, 'core/voidwalker_bg.wasm.d.ts'), { force: true });
// `SHRINK=no` keeps the names of functions and the places of panics, for a profiler or a debugger.
if (process.env.TRUNK_PROFILE === 'release' && process.env.SHRINK !== 'no') {
  shrink(join(OUT, 'core/voidwalker_bg.wasm'), CORE);
}
await build({ ...COMMON, entryPoints: [CORE], outfile: CORE, allowOverwrite: true });
await build({ ...COMMON, entryPoints: ['www/page.js'], outdir: OUT, external: ['./voidwalker.js'] });

/** @type {Plugin} */
const coreBeside = {
  name: 'core beside',
  setup: ({ onResolve }) =>
    onResolve({ filter: /\/core\/voidwalker\.js$/ }, () => ({
      path: './core/voidwalker.js',
      external: true,
    })),
};
await build({
  ...COMMON,
  entryPoints: ['www/voidwalker.js', 'www/voidwalker.css'],
  outdir: OUT,
  plugins: [coreBeside],
});

if (IS_RELEASE) {
  writeFileSync(join(OUT, 'voidwalker.inline.js'), await inlined('www/voidwalker.js'));
  const script = await inlined('www/page.js');
  const page = readFileSync('index.html', 'utf8')
    .replaceAll(/\s*<link\s+data-trunk[^>]*>/g, '')
    .replace('icon.svg', `data:image/svg+xml,${encodeURIComponent(read('icon.svg'))}`)
    .replace(
      '<script type="module" src="page.js">',
      () => `<style>${read('style.css')}</style><script type="module">${script}`,
    );
  writeFileSync(join(OUT, 'voidwalker.html'), page);
}
