// The records that the wasm core sends. Their Rust twins are in src/game/ and src/cub/.

/** @typedef {import('./public.js').Phase} Phase */
/** @typedef {import('./public.js').GameState} GameState */

/**
 * @typedef {object} Status
 * @property {string} mode
 * @property {'playing' | 'over' | 'won'} phase
 * @property {number} level
 * @property {string} scenery
 * @property {number} score
 * @property {number} seconds
 * @property {number} hp
 * @property {number} maxHp
 * @property {{ verb: 'attack' | 'take' | 'push', object?: string } | null} prompt
 * @property {boolean} waiting
 * @property {DescentStanding | null} descent
 * @property {{ maze: string, goldLeft: number, worth: number, dread: number } | null} hunt
 */

/** @typedef {{ name: string, effect: string }} Relic */

/**
 * @typedef {object} DescentStanding
 * @property {{ difficulty: string, daily: boolean }} terms
 * @property {number} embers
 * @property {boolean} hasKey
 * @property {boolean} canDash
 * @property {boolean} warded
 * @property {boolean} victorious
 * @property {Relic[]} relics
 * @property {({ relic: Relic, price: number } | null)[]} offer
 * @property {{ hp: number, maxHp: number } | null} boss
 * @property {string | null} lesson
 * @property {{ kills: number, gathered: number, secrets: number, deaths: number, ranked: boolean }} tally
 */

/** @typedef {{ bearing: number, distance: number, inView: boolean }} Place */

/**
 * Which of the optional fields it has depends on its type.
 * @typedef {{ type: string, place: Place | null }
 *   & Partial<Record<'creature' | 'item' | 'by' | 'relic', string>>
 *   & Partial<Record<'amount' | 'depth' | 'lost' | 'phase' | 'worth', number>>} GameEvent
 */

/** @typedef {{ status: Status, events: GameEvent[] }} News */

/** @typedef {{ line: number, message: string }} Warning */

/**
 * @typedef {object} Refusal
 * @property {string} code
 * @property {number} line
 * @property {number} column
 * @property {string} message
 * @property {boolean} [lenientAccepts]
 * @property {{ line: number, before: string, marked: string, after: string }[]} [excerpt]
 */

export {};
