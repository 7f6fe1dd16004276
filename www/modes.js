// Every mode, in the order of the Modes menu.

import { abyss } from './modes/abyss.js';
import { arena } from './modes/arena.js';
import { custom } from './modes/custom.js';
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
export const MODES = /** @satisfies {EveryMode} */ ({ abyss, arena, descent, hunt, map, custom });

/** For an element or a link that names none. Its dungeon also stands in for a level that has yet to be read. */
export const DEFAULT_MODE = 'descent';
