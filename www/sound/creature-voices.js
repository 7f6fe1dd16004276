// The voice of each kind of creature.

import { repeat, tune } from './layers.js';

// prettier-ignore
/** @type {Record<import('../core/voidwalker.js').CreatureKind, import('./layers.js').Layer[]>} */
export const CREATURE_VOICES = {
  skull: repeat(['square', 620, 380, 0.035, 0.13], 3, 0.07),
  rat: repeat(['sine', 2300, 3400, 0.07, 0.13], 2, 0.1),
  cultist: [['sawtooth', 147, 139, 0.7, 0.08], ['sawtooth', 220, 208, 0.7, 0.06], ['noise', 700, 450, 0.6, 0.1]],
  brute: [['sawtooth', 72, 48, 0.5, 0.26], ['square', 910, 880, 0.08, 0.05, 0.1]],
  mimic: [...repeat(['triangle', 260, 110, 0.07, 0.35], 2, 0.13), ['noise', 1400, 600, 0.2, 0.15]],
  bloat: repeat(['sine', 130, 340, 0.12, 0.26], 3, 0.11),
  king: [['sawtooth', 55, 41, 1, 0.24], ['sawtooth', 78, 58, 1, 0.16], ['noise', 300, 120, 0.9, 0.2]],
  drowned: [['noise', 900, 250, 0.5, 0.25], ...repeat(['sine', 190, 90, 0.1, 0.24], 4, 0.12)],
  archer: [['sawtooth', 170, 330, 0.55, 0.08], ...repeat(['noise', 2600, 2200, 0.03, 0.2], 4, 0.12)],
  hound: repeat(['sawtooth', 260, 120, 0.11, 0.2], 2, 0.17),
  bat: [...repeat(['triangle', 3400, 2200, 0.04, 0.1], 3, 0.06), ...repeat(['noise', 500, 300, 0.06, 0.2], 3, 0.13)],
  sapper: [['noise', 3600, 5200, 0.55, 0.14], ...repeat(['square', 240, 190, 0.06, 0.08], 3, 0.1)],
  spider: repeat(['noise', 4200, 2600, 0.025, 0.3], 7, 0.05),
  knight: [...repeat(['square', 520, 500, 0.1, 0.07], 2, 0.22), ['triangle', 110, 82, 0.4, 0.3]],
  bishop: tune('sine', [294, 349, 440], 0.16, 0.6),
  wraith: [['sine', 880, 330, 0.7, 0.12], ['noise', 1800, 500, 0.7, 0.14]],
  warden: [['sawtooth', 46, 36, 0.9, 0.28], ...repeat(['noise', 260, 90, 0.25, 0.4], 3, 0.24)],
  abbess: [['sine', 196, 195, 1.5, 0.34], ['sine', 466, 464, 1.1, 0.16], ['triangle', 784, 780, 0.5, 0.09]],
  blot: [['noise', 1100, 180, 0.16, 0.4], ['sine', 420, 70, 0.14, 0.3], ['sine', 900, 1500, 0.05, 0.1, 0.24]],
  scribe: [...repeat(['noise', 5200, 3000, 0.09, 0.22], 3, 0.13), ['noise', 2400, 6000, 0.26, 0.2, 0.42], ['triangle', 1480, 1470, 0.05, 0.08, 0.72]],
  censor: [['noise', 2800, 3300, 0.75, 0.26], ['sine', 120, 42, 0.3, 0.5, 0.72], ['square', 190, 90, 0.1, 0.14, 0.72]],
  thief: [...tune('square', [740, 660, 587, 523], 0.075, 0.05), ...repeat(['triangle', 2640, 2600, 0.06, 0.08], 3, 0.11)],
  prisoner: [['sawtooth', 131, 175, 0.35, 0.12], ...repeat(['square', 1250, 1180, 0.04, 0.06], 5, 0.09)],
  monster: [['sine', 95, 38, 0.22, 0.7], ['noise', 420, 140, 0.16, 0.5], ['noise', 3200, 2400, 0.05, 0.12, 0.06]],
};

/**
 * Abyss reports the monster only every three seconds, so each report is several steps. They have a pitch that is
 * heard over music, on small speakers, and through the muffling of what is behind.
 * @type {import('./layers.js').Layer[]}
 */
export const STALKING = [
  ...repeat(['sine', 95, 38, 0.22, 0.7], 5, 0.62),
  ...repeat(['noise', 520, 160, 0.18, 0.7], 5, 0.62),
  ...repeat(['square', 230, 110, 0.12, 0.2], 5, 0.62),
];
