// The browsers that the game plays in. tests/package/compatibility.test.js holds it to them.

import { hasReportedSimdFault } from './simd-check.js';

export const OLDEST_BROWSERS = { Safari: 16.6, Firefox: 115, Chrome: 110 };

const names = Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(' '));
export const BROWSERS_NEEDED = `It needs at least ${names.slice(0, -1).join(', ')} or ${names.at(-1)}, with WebAssembly turned on.`;

const SIMD_FAULT =
  'This version of Safari or iOS gets WebAssembly’s arithmetic wrong, so runs would go wrong too. Update it to 17.2 or later.';

export const simdFault = () => new DOMException(SIMD_FAULT, 'NotSupportedError');

/** Throws if the game cannot run here. */
export function checkBrowser() {
  // The first came with Safari 16.4, and the second with the others' oldest.
  if (!('adoptedStyleSheets' in document && 'toSorted' in Array.prototype && 'WebAssembly' in globalThis))
    throw new DOMException(BROWSERS_NEEDED, 'NotSupportedError');
  if (hasReportedSimdFault()) throw simdFault();
}
