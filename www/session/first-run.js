// Tells whether the player is new to Abyss, and finds a seed for one who is.

import { isGentleSeed, randomSeed } from '../core/voidwalker.js';

/** @import { Best, StoredProfile } from '../core/voidwalker.js' */
/** @import { Run } from './run.js' */

/** Far more than it takes, unless a page has replaced the browser's random numbers. */
const MOST_SEED_TRIES = 1000;

/** Where storage is blocked, this is all that is known. */
let hasExperienceOnThisPage = false;

/** A typed dungeon does not count: it may be one empty room. @param {Run} run */
export function noteExperience({ status, wasPlayed, hasEnded }) {
  hasExperienceOnThisPage ||= wasPlayed && status.mode === 'abyss' && (hasEnded || status.level > 1);
}

/**
 * Whether they have never ended a run of Abyss, nor got past its first depth. It is read from all that an import
 * can bring, so nothing more need be stored.
 * @param {StoredProfile} stored
 */
export function isNewcomer(stored) {
  const isDeep = (/** @type {Pick<Best, 'level'>} */ { level }) => level > 1;
  return !(
    hasExperienceOnThisPage ||
    stored.history().some(({ record }) => record.kind === 'abyss') ||
    stored.dailies().tries.some(({ ended, record }) => ended || isDeep(record.best)) ||
    stored.records().some(({ kind, best }) => kind === 'abyss' && isDeep(best)) ||
    stored.saves().runs.some((run) => run.mode === 'abyss' && isDeep(run))
  );
}

export function gentleSeed() {
  let seed = randomSeed();
  for (let tries = 1; tries < MOST_SEED_TRIES && !isGentleSeed(seed); tries++) seed = randomSeed();
  return seed;
}
