// Trunk's last step: bundles www/ into the staged build, and writes its inlined forms.

import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';
import sharp from 'sharp';
import { declaredHome, withHome } from './home.js';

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

/** The video library is large and seldom used, so it is a file of its own. */
const ENCODER = 'voidwalker.encoder';
/** @type {Plugin} */
const encoderBeside = {
  name: 'encoder beside',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\.\/encoder\.js$/ }, () => ({ path: `./${ENCODER}.js`, external: true })),
};

/**
 * Takes the core and every file into the bundle, in place of fetching them.
 * @param {string[]} frame The single file, before its script and after it.
 * @returns {Plugin}
 */
function inlining(frame) {
  const samples = ['maps', 'dungeons']
    .flatMap((folder) => readdirSync(join(OUT, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => relative(OUT, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
  const paths = ['core/voidwalker_bg.wasm', 'voidwalker.css', 'voidwalker.woff2', ...samples];
  const imports = paths.map((path, index) => `import file${index} from ${JSON.stringify(join(OUT, path))};`);
  const table = `export const files = new Map([${paths.map((path, index) => `['${path}', file${index}]`)}]);`;
  return {
    name: 'inlining',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /\/core\/voidwalker\.js$/ }, () => ({ path: CORE }));
      onResolve({ filter: /\/files\.js$/ }, () => ({ path: resolve('scripts/bundle/inlined-files.js') }));
      onResolve({ filter: /\.html\.js$/ }, ({ path }) => ({ path, external: true }));
      onResolve({ filter: /^inlined$/ }, ({ path }) => ({ path, namespace: 'inlined' }));
      onLoad({ filter: /./, namespace: 'inlined' }, () => ({
        contents: `${imports.join('')}${table} export const frame = ${JSON.stringify(frame)};`,
        resolveDir: OUT,
      }));
      onLoad({ filter: /\.(wasm|css|woff2|cub|xpm|txt|json)$/ }, ({ path }) => ({
        contents: readFileSync(path),
        loader: 'binary',
      }));
    },
  };
}

/** @type {(entry: string, plugins: Plugin[]) => Promise<string>} */
async function inlined(entry, plugins) {
  // The core would look for its wasm beside itself, and a later bundler would look with it.
  const define = { 'import.meta.url': 'location.href' };
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: [entry],
    plugins,
    define,
    charset: 'ascii',
    write: false,
  });
  return outputFiles[0].text;
}

/** @param {string} path */
const read = (path) => readFileSync(join(OUT, path), 'utf8');

/** Copies the example dungeons, and lists them by name, each with its title and its first comment. */
function copyExamples() {
  const folder = 'assets/dungeons';
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.txt')) : [];
  mkdirSync(join(OUT, 'dungeons'), { recursive: true });
  const examples = files.sort().map((file) => {
    const text = readFileSync(join(folder, file), 'utf8');
    writeFileSync(join(OUT, 'dungeons', file), text);
    const [title, about] = [/^title: *(.+)/m, /^\/\/ *(.+)/m].map((line) => text.match(line)?.[1]);
    if (!title || !about) throw new Error(`${file} needs a title, and a comment that says what it is.`);
    return { file, title, about };
  });
  writeFileSync(join(OUT, 'dungeons/index.json'), JSON.stringify(examples));
}

/** The manifest's icons, and the one for iOS's home screen. */
async function drawIcons() {
  for (const size of [180, 192, 512])
    await sharp('www/app-icon.svg')
      .resize(size)
      .removeAlpha()
      .toFile(join(OUT, `icon-${size}.png`));
}

cpSync('assets/maps', join(OUT, 'maps'), { recursive: true });
cpSync('assets/pages', join(OUT, 'examples'), { recursive: true });
copyExamples();
await drawIcons();
for (const file of ['icon.svg', 'manifest.json', 'preview.jpg', 'voidwalker.woff2'])
  cpSync(join('www', file), join(OUT, file));
const home = declaredHome(read('index.html'));
if (home) writeFileSync(join(OUT, 'index.html'), withHome(read('index.html'), home));
// `npx serve` would otherwise redirect `index.html?seed=x`, and drop the query.
writeFileSync(join(OUT, 'serve.json'), JSON.stringify({ cleanUrls: ['/'] }));
rmSync(join(OUT, 'core/voidwalker_bg.wasm.d.ts'), { force: true });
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
  plugins: [coreBeside, encoderBeside],
});
await build({ ...COMMON, entryPoints: { [ENCODER]: 'www/media/encoder.js' }, outdir: OUT });

if (IS_RELEASE) {
  const [head, tail] = readFileSync('index.html', 'utf8')
    .replaceAll(/\s*<link\s+(data-trunk|rel="manifest"|rel="apple-touch-icon")[^>]*>/g, '')
    // No image lies beside it, and a downloaded dungeon has a title of its own.
    .replaceAll(/\s*<meta\s+(property="og:|name="twitter:)[^>]*>/g, '')
    .replace('icon.svg', `data:image/svg+xml,${encodeURIComponent(read('icon.svg'))}`)
    .split('<script type="module" src="page.js">');
  const frame = [`${head}<style>${read('style.css')}</style><script type="module" id="game">`, tail];
  // It makes no request, so it carries the encoder too.
  const script = await inlined('www/page.js', [inlining(frame)]);
  if (/<!--|<\/script/i.test(script)) throw new Error('The script would not end where its element does.');
  writeFileSync(join(OUT, 'voidwalker.html'), frame.join(script));
  writeFileSync(join(OUT, 'voidwalker.html.js'), `export default ${JSON.stringify(frame.join(script))};`);
  writeFileSync(
    join(OUT, 'voidwalker.inline.js'),
    await inlined('www/voidwalker.js', [inlining(frame), encoderBeside]),
  );
}
