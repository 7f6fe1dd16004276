// All that the page knows of each kind of creature.

import { repeat } from './sound/layers.js';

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
  monster: {
    caption: 'footsteps',
    voice: [['sine', 95, 38, 0.22, 0.7], ['noise', 420, 140, 0.16, 0.5], ['noise', 3200, 2400, 0.05, 0.12, 0.06]],
  },
};
