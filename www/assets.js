// Loads the wasm, the font and the styles, once for all the games on a page.

import init, { palette, reportPanics } from './core/voidwalker.js';

const STYLESHEETS = ['styles/layout.css', 'styles/hud.css', 'styles/menu.css'];

/** @type {Promise<CSSStyleSheet[]> | undefined} */
let loading;

/**
 * @template T
 * @param {string} path Relative to this module.
 * @param {(response: Response) => Promise<T>} use
 * @returns {Promise<T>}
 */
async function load(path, use) {
  const url = new URL(path, import.meta.url);
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await use(response);
  } catch (cause) {
    throw new Error(`Could not load ${url}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

/** @param {string} css */
function toSheet(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

async function loadAll() {
  const [sheets] = await Promise.all([
    Promise.all(STYLESHEETS.map((path) => load(path, async (response) => toSheet(await response.text())))),
    // From bytes, so that the type the server gives the file does not matter.
    load('core/voidwalker_bg.wasm', async (response) =>
      init({ module_or_path: await response.arrayBuffer() }),
    ),
    // A shadow root cannot declare a font; only the document can.
    load('voidwalker.woff2', async (response) => {
      document.fonts.add(await new FontFace('Voidwalker', await response.arrayBuffer()).load());
    }),
  ]);
  reportPanics();
  return [...sheets, toSheet(palette())];
}

/** Resolves to the element's stylesheets once the game can run. After a failure, it tries again. */
export function loadAssets() {
  loading ??= loadAll().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
