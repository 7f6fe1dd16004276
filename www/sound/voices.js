// Every sound, as a table of layers.

import { CREATURE_VOICES } from './creature-voices.js';
import { repeat, tune } from './layers.js';

/** @import { DeviceKind, GameEvent, ItemKind, Spell, WeaponKind } from '../core/voidwalker.js' */
/** @import { Layer } from './layers.js' */

/** @type {Layer[]} */
const COINS = tune('triangle', [1319, 1760], 0.06);

// prettier-ignore
/** @type {Partial<Record<ItemKind, Layer[]>>} */
const ITEMS = {
  health: tune('sine', [392, 523, 659], 0.07),
  hoard: tune('triangle', [1047, 1319, 1568, 2093], 0.06),
  ember: [['noise', 900, 3500, 0.3, 0.2], ['sine', 500, 1000, 0.25, 0.14]],
  key: tune('square', [1568, 1175, 2093], 0.08, 0.09),
};

/** Those that hold a ware are heard as it is gained. @type {Partial<Record<DeviceKind, Layer[]>>} */
// prettier-ignore
export const DEVICES = {
  lever: [...repeat(['square', 700, 500, 0.025, 0.1], 4, 0.06), ['square', 140, 70, 0.15, 0.25, 0.27]],
  switch: [['square', 900, 600, 0.03, 0.12], ['square', 300, 200, 0.08, 0.18, 0.06]],
  beacon: [['noise', 200, 1800, 0.9, 0.5], ['triangle', 392, 392, 1.5, 0.14]],
  idol: [['noise', 60, 170, 3, 0.9], ['sawtooth', 46, 31, 3, 0.2]],
  altar: tune('sine', [196, 277, 415], 0.05, 2),
  campfire: tune('sine', [294, 440, 587], 0.2, 1),
};

// prettier-ignore
/** @type {Partial<Record<GameEvent['type'], Layer[]>>} */
export const EVENTS = {
  stepped: [['noise', 380, 160, 0.09, 0.2]],
  swung: [['noise', 700, 2800, 0.16, 0.3]],
  dashed: [['noise', 2400, 350, 0.28, 0.35]],
  cast: [['sawtooth', 260, 900, 0.2, 0.12], ['noise', 1200, 4000, 0.25, 0.2]],
  fizzled: [['square', 150, 90, 0.12, 0.08]],
  bought: tune('triangle', [523, 659, 784, 1047], 0.09, 0.5),
  hurt: [['sawtooth', 190, 60, 0.28, 0.34], ['noise', 900, 200, 0.2, 0.45]],
  warded: [['triangle', 1245, 1230, 0.6, 0.2], ['triangle', 1865, 1850, 0.4, 0.1]],
  died: [['sawtooth', 330, 35, 1.5, 0.3], ['sawtooth', 349, 37, 1.5, 0.2], ['noise', 3000, 150, 1.1, 0.4]],
  descended: tune('triangle', [392, 311, 262, 196], 0.14, 0.6),
  won: tune('triangle', [392, 523, 659, 784, 659, 1047], 0.16, 0.9),
  heartbeat: [['sine', 74, 42, 0.15, 0.7], ['sine', 64, 38, 0.15, 0.5, 0.17]],
  attacked: [['noise', 1500, 400, 0.18, 0.35]],
  struck: [['square', 210, 80, 0.1, 0.2], ['noise', 1800, 500, 0.09, 0.4]],
  deflected: [['square', 1900, 1850, 0.2, 0.08], ['triangle', 2850, 2800, 0.35, 0.14]],
  glanced: [['triangle', 2850, 2800, 0.35, 0.14]],
  killed: [['noise', 2200, 180, 0.4, 0.45], ['square', 160, 45, 0.3, 0.16]],
  'boss-phase': tune('sawtooth', [110, 104, 73], 0.3, 1),
  'door-opened': [['noise', 180, 420, 0.45, 0.5], ['sawtooth', 58, 74, 0.4, 0.09]],
  'door-locked': repeat(['square', 170, 140, 0.06, 0.14], 2, 0.11),
  'door-unlocked': [['square', 900, 1400, 0.05, 0.12], ['noise', 180, 420, 0.5, 0.5, 0.1]],
  draught: [['noise', 500, 1100, 1.2, 0.2]],
  'secret-found': [['noise', 120, 300, 0.7, 0.6], ...tune('sine', [659, 831, 988, 1319], 0.11, 0.5)],
  'exit-sealed': tune('square', [98, 92], 0.2),
  'exit-opened': tune('sine', [262, 392, 523], 0.2, 1.2),
  'trap-armed': repeat(['square', 1300, 1100, 0.02, 0.05], 4, 0.1),
  'trap-sprung': [['noise', 2500, 6000, 0.1, 0.25]],
  'bolt-burst': [['noise', 2600, 700, 0.14, 0.22]],
  'bolt-reflected': [['triangle', 900, 2400, 0.18, 0.2]],
  blast: [['noise', 700, 60, 0.8, 0.8], ['sine', 110, 30, 0.6, 0.6]],
  splashed: [['noise', 900, 2600, 0.22, 0.2], ['sine', 500, 1300, 0.06, 0.05, 0.08]],
  landed: [['sine', 120, 45, 0.16, 0.45], ['noise', 500, 150, 0.12, 0.3]],
  fell: [['noise', 2500, 200, 1, 0.4], ['sine', 700, 70, 1, 0.16]],
  camped: tune('triangle', [294, 370, 440], 0.16, 0.9),
  gained: tune('triangle', [523, 784, 1047, 1568], 0.09, 0.6),
  'cannot-pay': tune('square', [147, 110], 0.12, 0.12),
  'task-advanced': tune('triangle', [392, 587, 784], 0.18, 1.1),
  spoke: repeat(['sawtooth', 98, 82, 0.14, 0.09], 3, 0.15),
  'gate-opened': [['noise', 300, 700, 0.8, 0.3], ...repeat(['square', 420, 380, 0.03, 0.07], 8, 0.09)],
  'gate-shut': [['noise', 1600, 300, 0.3, 0.4], ['square', 130, 120, 0.6, 0.2, 0.2], ['sine', 90, 35, 0.4, 0.6, 0.2]],
  'floor-moved': [['noise', 110, 240, 1.4, 0.7], ['sawtooth', 41, 49, 1.4, 0.14]],
  crashed: [['sine', 100, 32, 0.35, 0.55], ['noise', 1100, 90, 0.55, 0.55]],
  charged: [['triangle', 660, 1320, 0.14, 0.12]],
  smashed: [['sine', 130, 36, 0.3, 0.65], ['noise', 900, 120, 0.25, 0.45]],
  reloaded: repeat(['square', 1100, 700, 0.03, 0.09], 2, 0.07),
  guarded: [['noise', 2200, 4200, 0.07, 0.14], ['triangle', 740, 720, 0.08, 0.06]],
  // A crack, and then steel ringing in a chord that opens upward.
  parried: [['noise', 6000, 2500, 0.06, 0.5], ['sine', 180, 70, 0.12, 0.4], ...tune('triangle', [1175, 1760, 2349, 3527], 0.025, 1.1)],
  blocked: [['square', 430, 300, 0.16, 0.18], ['noise', 1300, 400, 0.14, 0.4]],
  'spell-chosen': tune('sine', [880, 1175], 0.05, 0.12),
  revived: tune('sine', [196, 294, 392, 587, 784], 0.1, 1.2),
  froze: [['noise', 7000, 3500, 0.3, 0.2], ...tune('sine', [3136, 2637, 3520], 0.04, 0.15)],
  ignited: [['noise', 250, 1400, 0.5, 0.45], ...repeat(['noise', 3000, 2000, 0.02, 0.15], 4, 0.11)],
  doused: [['noise', 5500, 2500, 0.6, 0.16]],
  'fuse-lit': repeat(['noise', 5000, 7000, 0.1, 0.14], 7, 0.11),
  slammed: [['sine', 150, 50, 0.14, 0.5], ['noise', 600, 200, 0.12, 0.4]],
  'wave-began': tune('sawtooth', [147, 196, 294], 0.09, 0.5),
  'page-shown': tune('triangle', [523, 659], 0.04, 0.08),
  appeared: tune('sine', [1047, 1568, 2093], 0.05, 0.3),
  'plate-moved': [['square', 240, 150, 0.07, 0.16], ['noise', 500, 250, 0.12, 0.3]],
  'sprang-back': [['square', 140, 420, 0.12, 0.16], ...repeat(['square', 700, 500, 0.025, 0.1], 2, 0.06)],
  pushed: [['noise', 160, 320, 0.3, 0.6], ['sawtooth', 62, 70, 0.28, 0.1]],
  teleported: [['sine', 300, 1800, 0.35, 0.18], ['noise', 1500, 6000, 0.3, 0.14]],
  restarted: tune('triangle', [196, 262, 311, 392], 0.07, 0.3),
  'gold-appeared': tune('triangle', [784, 988, 1175, 1568, 1976], 0.08, 0.4),
};

/** The cut of each weapon through the air. A heavy blow's is lower. @type {Record<WeaponKind, Layer[]>} */
// prettier-ignore
export const WEAPONS = {
  sword: [['noise', 700, 2800, 0.16, 0.3]],
  pike: [['noise', 2400, 900, 0.13, 0.3]],
  maul: [['noise', 220, 800, 0.32, 0.5]],
  knives: [['noise', 2500, 5500, 0.07, 0.2]],
  crossbow: [['sawtooth', 240, 110, 0.16, 0.2], ['noise', 4000, 1200, 0.1, 0.25]],
};
const HEAVY_PITCH = 0.6;

/** @type {Record<Spell, Layer[] | undefined>} */
// prettier-ignore
export const SPELLS = {
  ember: EVENTS.cast,
  frost: [['sine', 3200, 1500, 0.3, 0.1], ['noise', 7000, 4000, 0.3, 0.16]],
  gust: [['noise', 300, 1500, 0.5, 0.55]],
};

/** A creature has one voice, and its pitch tells what it is doing. @type {Record<string, number>} */
const MOODS = { voiced: 1, woke: 1.25, 'wound-up': 1.7 };

/** @type {(layers: Layer[], ratio: number) => Layer[]} */
const pitched = (layers, ratio) =>
  layers.map(([wave, from, to, ...rest]) => [wave, from * ratio, to * ratio, ...rest]);

/**
 * @param {GameEvent} event
 * @returns {Layer[]}
 */
export function layersOf(event) {
  if (event.type === 'collected') return ITEMS[event.item] ?? COINS;
  if (event.type === 'used') return DEVICES[event.device] ?? [];
  if (event.type === 'wielded') return pitched(WEAPONS[event.weapon], event.heavy ? HEAVY_PITCH : 1);
  if (event.type === 'conjured') return SPELLS[event.spell] ?? [];
  const pitch = MOODS[event.type];
  if (!pitch || !('creature' in event)) return EVENTS[event.type] ?? [];
  return pitched(CREATURE_VOICES[event.creature], pitch);
}
