// The records that the wasm core sends as JSON. Their Rust twins are in src/game/.

/** @typedef {'title' | 'playing' | 'paused' | 'over' | 'won'} Phase */

/**
 * @typedef {object} GameState
 * @property {string} mode
 * @property {Phase} phase
 * @property {string} seed
 * @property {number} level
 * @property {number} tick
 * @property {number} score
 * @property {{ x: number, y: number, angle: number, hp: number }} player
 * @property {{ x: number, y: number } | null} exit
 * @property {{ kind: string, x: number, y: number, hp: number }[]} enemies
 * @property {{ kind: string, x: number, y: number }[]} items
 */

/**
 * @typedef {object} Status
 * @property {string} mode
 * @property {number} level
 * @property {number} score
 * @property {number} hp
 * @property {number} maxHp
 * @property {{ verb: 'attack' } | { verb: 'take', object: string } | null} prompt
 */

/**
 * @typedef {{ type: 'descended', depth: number }
 *   | { type: 'collected', item: string, amount: number }
 *   | { type: 'struck' | 'killed', creature: string }
 *   | { type: 'hurt', by: string }
 *   | { type: 'respawned', lost: number }} GameEvent
 */

/** @typedef {{ status: Status, events: GameEvent[] }} News */

export {};
