// Every mode, in the order of the title's tabs.

import { descent } from './modes/descent.js';
import { hunt } from './modes/hunt.js';
import { map } from './modes/map.js';

/** @type {Record<string, import('./modes/mode.js').Mode>} */
export const MODES = /** @satisfies {Record<import('./core/voidwalker.js').Mode, unknown>} */ ({
  descent,
  hunt,
  map,
});
