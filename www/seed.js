/**
 * An accent typed as one character or as two is the same seed.
 * @param {string | null} text
 */
export const readSeed = (text) => text?.trim().normalize() || undefined;

/** As a run has it, since the core ignores letter case. @param {string | undefined} text */
export const seedAsPlayed = (text) => readSeed(text ?? null)?.toLowerCase();

/** A challenge carries only the start of a long seed, and then this digest of it, which cannot be typed. */
const DIGEST = /…X\d+$/;

export const isAbridged = (/** @type {string} */ seed) => DIGEST.test(seed);
export const withoutDigest = (/** @type {string} */ seed) => seed.replace(DIGEST, '…');
