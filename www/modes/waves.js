// The words and figures of waves and of a score, in the Arena and in any typed level that has them.

import { abyssOf } from './abyss/words.js';

/** @import { Deed, GameEvent, Status } from '../core/voidwalker.js' */
/** @import { Figure } from './mode.js' */

/** A plain kill is seen, and so gets no words. @type {Record<Deed, string>} */
const DEEDS = { kill: '', parry: 'Parry', throw: 'Over the edge', wave: 'Wave beaten' };

export const points = (/** @type {number} */ score) => score.toLocaleString('en');

/** They take the place of the treasure, where deeds score. @type {Figure[]} */
export const SCORE_FIGURES = [
  {
    className: 'treasure score',
    label: 'Score',
    read: (status) => Boolean(abyssOf(status).scoring) && points(status.score),
  },
  {
    className: 'exit chain',
    label: 'Chain',
    read(status) {
      const { scoring } = abyssOf(status);
      return Boolean(scoring) && `×${(scoring?.chain ?? 0) + 1}`;
    },
  },
];

/** @param {Status} status */
export function scoreSummary(status) {
  const { scoring, wave, tally } = abyssOf(status);
  return {
    ...(scoring && { Score: points(status.score) }),
    ...(wave > 0 && { Wave: wave }),
    Kills: tally.kills,
    ...(scoring && { Parries: scoring.parries, Throws: scoring.throws }),
  };
}

/** @param {GameEvent} event */
export const describeDeed = (event) =>
  event.type === 'scored' ? DEEDS[event.deed] && `${DEEDS[event.deed]} +${points(event.points)}` : undefined;
