// All that the page knows of each kind of creature.

import { repeat, tune } from './sound/layers.js';

/**
 * @typedef {object} Creature
 * @property {string} caption Stands for its voice, when that comes from out of view.
 * @property {string} [advice] Said the first time that one wakes.
 * @property {import('./sound/layers.js').Layer[]} voice
 */

// prettier-ignore
/** @type {Record<import('./core/voidwalker.js').CreatureKind, Creature>} */
export const CREATURES = {
  skull: {
    caption: 'skull',
    advice: 'A skull gapes before it bites. Strike first, or step back.',
    voice: repeat(['square', 620, 380, 0.035, 0.13], 3, 0.07),
  },
  rat: {
    caption: 'rat',
    advice: 'Rats crouch before they leap. Strike first, or step aside.',
    voice: repeat(['sine', 2300, 3400, 0.07, 0.13], 2, 0.1),
  },
  cultist: {
    caption: 'cultist',
    advice: 'A cultist. Sidestep its bolts; any blow breaks its spell.',
    voice: [['sawtooth', 147, 139, 0.7, 0.08], ['sawtooth', 220, 208, 0.7, 0.06], ['noise', 700, 450, 0.6, 0.1]],
  },
  brute: {
    caption: 'brute',
    advice: 'A brute. Draw its swing, step back, then strike.',
    voice: [['sawtooth', 72, 48, 0.5, 0.26], ['square', 910, 880, 0.08, 0.05, 0.1]],
  },
  mimic: {
    caption: 'mimic',
    advice: 'The chest has teeth! Step aside as it lunges.',
    voice: [...repeat(['triangle', 260, 110, 0.07, 0.35], 2, 0.13), ['noise', 1400, 600, 0.2, 0.15]],
  },
  bloat: {
    caption: 'bloat',
    advice: 'A bloat. Burst it from afar, or hit it and run.',
    voice: repeat(['sine', 130, 340, 0.12, 0.26], 3, 0.11),
  },
  king: {
    caption: 'king',
    advice: 'The Hollow King wakes.',
    voice: [['sawtooth', 55, 41, 1, 0.24], ['sawtooth', 78, 58, 1, 0.16], ['noise', 300, 120, 0.9, 0.2]],
  },
  drowned: {
    caption: 'drowned',
    advice: 'The drowned drag you in. Draw them onto land.',
    voice: [['noise', 900, 250, 0.5, 0.25], ...repeat(['sine', 190, 90, 0.1, 0.24], 4, 0.12)],
  },
  archer: {
    caption: 'archer',
    advice: 'An archer aims where you are going. Change course, or guard.',
    voice: [['sawtooth', 170, 330, 0.55, 0.08], ...repeat(['noise', 2600, 2200, 0.03, 0.2], 4, 0.12)],
  },
  hound: {
    caption: 'hound',
    advice: 'Hounds pounce from your flank. Keep them in front.',
    voice: repeat(['sawtooth', 260, 120, 0.11, 0.2], 2, 0.17),
  },
  bat: {
    caption: 'bat',
    advice: 'A bat drops before it swoops. Strike as it comes.',
    voice: [...repeat(['triangle', 3400, 2200, 0.04, 0.1], 3, 0.06), ...repeat(['noise', 500, 300, 0.06, 0.2], 3, 0.13)],
  },
  sapper: {
    caption: 'sapper',
    advice: 'A sapper. Keep off his marks, and step back when he falls.',
    voice: [['noise', 3600, 5200, 0.55, 0.14], ...repeat(['square', 240, 190, 0.06, 0.08], 3, 0.1)],
  },
  spider: {
    caption: 'spider',
    advice: 'A spider! Step off its mark, and strike as it lands.',
    voice: repeat(['noise', 4200, 2600, 0.025, 0.3], 7, 0.05),
  },
  knight: {
    caption: 'knight',
    advice: 'A knight. Break its guard with a heavy blow, or step round its thrust.',
    voice: [...repeat(['square', 520, 500, 0.1, 0.07], 2, 0.22), ['triangle', 110, 82, 0.4, 0.3]],
  },
  bishop: {
    caption: 'bishop',
    advice: 'A bishop mends and wards the rest. Kill it first.',
    voice: tune('sine', [294, 349, 440], 0.16, 0.6),
  },
  wraith: {
    caption: 'wraith',
    advice: 'A wraith shoves. Keep your back from the edge.',
    voice: [['sine', 880, 330, 0.7, 0.12], ['noise', 1800, 500, 0.7, 0.14]],
  },
  warden: {
    caption: 'warden',
    advice: 'Stone turns every blade. Strike when he is spent, or lure him into a pillar.',
    voice: [['sawtooth', 46, 36, 0.9, 0.28], ...repeat(['noise', 260, 90, 0.25, 0.4], 3, 0.24)],
  },
  abbess: {
    caption: 'bell',
    advice: 'When her bell rings, hide from her sight. Her fire cannot burn in water.',
    voice: [['sine', 196, 195, 1.5, 0.34], ['sine', 466, 464, 1.1, 0.16], ['triangle', 784, 780, 0.5, 0.09]],
  },
  monster: {
    caption: 'footsteps',
    voice: [['sine', 95, 38, 0.22, 0.7], ['noise', 420, 140, 0.16, 0.5], ['noise', 3200, 2400, 0.05, 0.12, 0.06]],
  },
};
