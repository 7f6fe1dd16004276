// Reads the element's attributes.

export const ATTRIBUTES = ['mode', 'seed', 'level', 'look', 'autostart'];

const DEEPEST_START = 9999;
const MODES = ['descent'];
export const LOOKS = ['lit', 'classic'];

/**
 * @typedef {object} Options
 * @property {string} mode
 * @property {string | undefined} seed Absent when each run should have a random one.
 * @property {number} level
 * @property {string} look
 * @property {boolean} autostart
 */

/**
 * @param {Element} element
 * @returns {{ options: Options, problems: string[] }} A bad value gives the default and a problem.
 */
export function readOptions(element) {
  /** @type {string[]} */
  const problems = [];

  /**
   * @param {string} name
   * @param {string} fallback
   * @param {string} expected
   * @param {(value: string) => boolean} isValid
   */
  function read(name, fallback, expected, isValid) {
    const given = element.getAttribute(name);
    const value = given?.trim().toLowerCase() ?? fallback;
    if (isValid(value)) return value;
    problems.push(`${name}="${given}" is not ${expected}. Using ${fallback}.`);
    return fallback;
  }

  /** @type {(name: string, choices: string[]) => string} */
  const choose = (name, choices) =>
    read(name, choices[0], choices.join(' or '), (value) => choices.includes(value));
  /** @param {string} value */
  const isDepth = (value) => /^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= DEEPEST_START;

  const options = {
    mode: choose('mode', MODES),
    // An accent typed as one character or as two is the same seed.
    seed: element.getAttribute('seed')?.trim().normalize() || undefined,
    level: Number(read('level', '1', `a whole number from 1 to ${DEEPEST_START}`, isDepth)),
    look: choose('look', LOOKS),
    autostart: element.hasAttribute('autostart'),
  };
  return { options, problems };
}
