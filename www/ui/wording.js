// The words for what the core reports.

/** @import { GameEvent, Status } from '../types.js' */

/** @param {Status} status */
export function describePrompt({ prompt, hp, maxHp }) {
  if (!prompt) return '';
  if (prompt.verb === 'attack') return 'Attack';
  return prompt.object === 'health' && hp === maxHp
    ? 'Take health (you are unhurt)'
    : `Take ${prompt.object}`;
}

/**
 * @param {GameEvent} event
 * @returns {string | undefined}
 */
export function describeEvent(event) {
  switch (event.type) {
    case 'descended':
      return `You descend to depth ${event.depth}.`;
    case 'collected':
      return `+${event.amount} ${event.item}`;
    case 'killed':
      return `The ${event.creature} is destroyed.`;
    case 'hurt':
      return `The ${event.by} hurts you.`;
    case 'respawned':
      return `You die, and wake where you began${event.lost ? `, ${event.lost} treasure poorer` : ''}.`;
    default:
      return undefined;
  }
}
