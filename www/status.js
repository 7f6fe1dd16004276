// The parts of a status that only some modes have. Each is absent in the others.

/** @import { Status } from './core/voidwalker.js' */

/** A typed dungeon and the Arena have it too. @param {Status} status */
export const abyssIn = (status) =>
  status.mode === 'abyss' || status.mode === 'custom' || status.mode === 'arena' ? status.abyss : undefined;

/** @param {Status} status */
export const descentIn = (status) => (status.mode === 'descent' ? status.descent : undefined);

/** @param {Status} status */
export const huntIn = (status) => (status.mode === 'hunt' ? status.hunt : undefined);

/** @param {Status} status */
export const dungeonIn = (status) => (status.mode === 'custom' ? status.custom : undefined);

/** @param {Status} status */
export const fightIn = (status) => abyssIn(status) ?? descentIn(status);
