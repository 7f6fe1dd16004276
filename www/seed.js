/**
 * An accent typed as one character or as two is the same seed.
 * @param {string | null} text
 */
export const readSeed = (text) => text?.trim().normalize() || undefined;
