// The browsers that the game plays in. tests/package/compatibility.test.js holds it to them.

export const OLDEST_BROWSERS = { Safari: 16.4, Firefox: 115, Chrome: 110 };

const names = Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(' '));
export const BROWSERS_NEEDED = `It needs at least ${names.slice(0, -1).join(', ')} or ${names.at(-1)}, with WebAssembly turned on.`;

/** Judged by features that came with those very versions: the first with Safari's, and the second with the others'. */
export const isBrowserNewEnough = () =>
  'adoptedStyleSheets' in document && 'toSorted' in Array.prototype && 'WebAssembly' in globalThis;
