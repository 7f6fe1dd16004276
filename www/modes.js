// Every mode, in the order of the title's tabs.

import { descent } from './modes/descent.js';
import { hunt } from './modes/hunt.js';
import { map } from './modes/map.js';

/**
 * The core, this table and public.d.ts must all name the same modes: one that any of them lacks is a type error.
 * @typedef {import('./core/voidwalker.js').Mode} CoreName
 * @typedef {import('./public.js').GameState['mode']} PublicName
 * @typedef {{ [Name in CoreName | PublicName]: Name extends CoreName & PublicName ? Mode : never }} EveryMode
 */
/** @import { Mode } from './modes/mode.js' */

/** @type {Record<string, Mode>} */
export const MODES = /** @satisfies {EveryMode} */ ({ descent, hunt, map });

/** Its dungeon is behind the title while a level has yet to be read. */
export const [STAND_IN] = Object.keys(MODES).filter((name) => MODES[name].seeded);
