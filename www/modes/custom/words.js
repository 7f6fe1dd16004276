// The words of a typed dungeon: its author's where there are any, and otherwise Abyss's.

import { dungeonIn } from '../../status.js';
import { nameOfCause } from '../../ui/wording.js';
import { abyssOf, describeEvent as describeAbyssEvent } from '../abyss/words.js';
import { describeDeed } from '../waves.js';

/** @import { CustomStatus, GameEvent, Status } from '../../core/voidwalker.js' */

/** Characters. */
const LONGEST_HEADING = 60;

export const dungeonOf = (/** @type {Status} */ status) => /** @type {CustomStatus} */ (dungeonIn(status));
export const isUnarmed = (/** @type {Status} */ status) => !abyssOf(status).isArmed;
export const nameOfLevel = (/** @type {Status} */ status) => (isUnarmed(status) ? 'Level' : 'Depth');

/** @param {Status} status */
export function describeEnding({ phase, killer, narration }) {
  const cause = narration.killer ?? (killer && nameOfCause(killer));
  const usual = phase === 'won' ? 'You are through' : cause ? `Killed by ${cause}` : 'You have lost';
  const pages = narration.ending ?? [usual];
  const [title, ...rest] = pages[0].length > LONGEST_HEADING ? [usual, ...pages] : pages;
  return { title, story: rest.join('\n') };
}

/** @type {(event: GameEvent, status: Status) => string | undefined} */
export function describeEvent(event, status) {
  const { type, alias, colour } = event;
  // Its author need not have left a key for each door.
  if (type === 'door-locked') return `It is locked, and you have no ${colour ? `${colour} ` : ''}key.`;
  if (type === 'collected' && (alias || colour)) return `You take ${alias ?? `the ${colour} key`}.`;
  return describeDeed(event) ?? describeAbyssEvent(event, status);
}
