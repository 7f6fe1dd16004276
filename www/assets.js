// Loads the wasm, the font and the styles, once for all the games on a page.

import { simdFault } from './browsers.js';
import init, { palette } from './core/voidwalker.js';
import { messageOf } from './errors.js';
import { nameOf, readFile } from './files.js';
import { learnLayout } from './input/key-names.js';
import { probeSimdDuring } from './simd-check.js';

/** @type {Promise<CSSStyleSheet[]> | undefined} */
let loading;

/**
 * @template T
 * @param {string} path
 * @param {(file: Blob) => Promise<T>} use
 */
async function load(path, use) {
  try {
    return await use(await readFile(path));
  } catch (cause) {
    throw new Error(`Could not load ${nameOf(path)}: ${messageOf(cause)}`, { cause });
  }
}

/** @param {string} css */
function toSheet(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

async function loadAll() {
  const [sheet] = await Promise.all([
    load('voidwalker.css', async (file) => toSheet(await file.text())),
    // From bytes, so that the type the server gives the file does not matter.
    load('core/voidwalker_bg.wasm', async (file) => init({ module_or_path: await file.arrayBuffer() })),
    // A shadow root cannot declare a font; only the document can.
    load('voidwalker.woff2', async (file) => {
      document.fonts.add(await new FontFace('Voidwalker', await file.arrayBuffer()).load());
    }),
    learnLayout(),
  ]);
  return [sheet, toSheet(palette())];
}

async function loadAndCheck() {
  const { isSound, result } = await probeSimdDuring(loadAll);
  if (!isSound) throw simdFault();
  return result;
}

/** Resolves to the element's stylesheets once the game can run. After a failure, it tries again. */
export function loadAssets() {
  loading ??= loadAndCheck().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
