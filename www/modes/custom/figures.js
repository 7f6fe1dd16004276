// The status bar of a typed dungeon. With no weapon, it has only what has come to matter.

import { dungeonOf, isUnarmed, nameOfLevel } from './words.js';
import { abyss } from '../abyss.js';
import { abyssOf } from '../abyss/words.js';
import { SCORE_FIGURES } from '../waves.js';

/** @import { Status } from '../../core/voidwalker.js' */
/** @import { Figure } from '../mode.js' */

/** By class. Any other of Abyss's is for fighting. @type {Record<string, (status: Status) => boolean>} */
const MATTERS = {
  health: ({ hp, maxHp }) => hp < maxHp,
  treasure: ({ score }) => score > 0,
  depth: (status) => dungeonOf(status).levels > 1,
};

/** @type {(figure: Figure, status: Status) => boolean} */
function isShown({ className }, status) {
  if (className === 'treasure' && abyssOf(status).scoring) return false;
  return !isUnarmed(status) || Boolean(MATTERS[className]?.(status));
}

/** @param {Status} status */
function keysOf(status) {
  const plain = abyssOf(status).keys;
  return [...status.narration.keys, ...(plain > 0 ? [`${plain} plain`] : [])].join(', ') || false;
}

/** @type {Figure[]} */
export const FIGURES = [
  ...SCORE_FIGURES,
  ...abyss.figures.map((figure) => ({
    ...figure,
    ...(figure.className === 'depth' && { label: nameOfLevel }),
    read: (/** @type {Status} */ status) => isShown(figure, status) && figure.read(status),
  })),
  { className: 'keys treasure', label: 'Keys', read: keysOf },
  {
    className: 'timer exit',
    label: 'Time',
    read: ({ narration }) => (narration.timer ? `${narration.timer} s` : false),
  },
];
