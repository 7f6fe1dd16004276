// The words for a level's shape and its risk, and for an exit that leads to one.

import { conditionText } from '../../catalogue.js';

/** @import { AbyssStatus, Condition, Shape } from '../../core/voidwalker.js' */
/** @import { Offer } from '../mode.js' */

/** What an exit calls it, and a line for arriving. @type {Record<Shape, [string, string]>} */
const SHAPES = {
  errand: ['a search', 'Halls to search'],
  gauntlet: ['a gauntlet', 'A gauntlet, gate after gate'],
  shaft: ['a shaft', 'A shaft, and no way back up'],
  siege: ['a siege', 'A siege, from every side'],
  maze: ['a dark maze', 'A maze, and you are not alone'],
  chase: ['a chase', 'A chase. Do not look back'],
  lair: ['a lair', 'A lair, and its master is in'],
};

export const describeShape = (/** @type {Shape} */ shape) => `${SHAPES[shape][1]}.`;

/** What a condition does as the risk of one level. @param {Condition} risk */
export function riskText(risk) {
  const { name, effect } = conditionText(risk);
  return { name, effect: risk === 'sorcery' ? `${effect} You keep the spells.` : effect };
}

/** @type {(abyss: AbyssStatus) => Offer | undefined} */
export function describeExit({ exit, task, progress }) {
  // The exits may be in view all through such a fight, and are sealed until it is won.
  if (!exit || (progress === 'under-way' && ['hold', 'siege', 'slay'].includes(task))) return undefined;
  const { region, shape, guardian, reward, risk } = exit;
  const what = guardian?.replace(/^The /, 'the ') ?? (shape && SHAPES[shape][0]);
  const text = risk && riskText(risk);
  return {
    name: what ? `${region}: ${what}` : region,
    effect: reward.effect.includes(reward.name.toLowerCase())
      ? reward.effect
      : `${reward.name}. ${reward.effect}`,
    warning: text && `${text.name} for one level, and a relic more. ${text.effect}`,
    price: '',
    canPay: true,
  };
}
