// Reads the element's attributes.

export const ATTRIBUTES = ['mode', 'seed', 'level', 'difficulty', 'maze', 'look', 'map', 'autostart'];

const DEEPEST_START = 9999;

/** Each value with its name in the menus. */
export const MODES = { descent: 'Descent', hunt: 'Hunt', map: 'Map' };
export const LOOKS = { lit: 'Lit', classic: 'Classic' };
export const DIFFICULTIES = { easy: 'Easy', normal: 'Normal', hard: 'Hard' };
export const MAZES = {
  small: 'Random 15×15',
  medium: 'Random 21×21',
  large: 'Random 31×31',
  cloister: 'The Cloister',
  coil: 'The Coil',
  catacomb: 'The Catacomb',
};

/**
 * What a run is to be.
 * @typedef {object} Plan
 * @property {string} mode
 * @property {string | undefined} seed Absent when each run should have a random one.
 * @property {number} level
 * @property {string} difficulty
 * @property {string} maze
 * @property {boolean} [daily]
 */

/**
 * @typedef {object} Options
 * @property {Plan} plan
 * @property {string | undefined} look Absent for the player's own choice.
 * @property {string | undefined} map
 * @property {boolean} autostart
 */

/**
 * An accent typed as one character or as two is the same seed.
 * @param {string | null} text
 */
export const readSeed = (text) => text?.trim().normalize() || undefined;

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

  /** @type {(name: string, choices: object, fallback: string) => string} */
  const choose = (name, choices, fallback) =>
    read(name, fallback, `one of ${Object.keys(choices).join(', ')}`, (value) =>
      Object.hasOwn(choices, value),
    );
  /** @param {string} value */
  const isDepth = (value) => /^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= DEEPEST_START;

  const map = element.getAttribute('map')?.trim() || undefined;
  const plan = {
    mode: map ? 'map' : choose('mode', MODES, 'descent'),
    seed: readSeed(element.getAttribute('seed')),
    level: Number(read('level', '1', `a whole number from 1 to ${DEEPEST_START}`, isDepth)),
    difficulty: choose('difficulty', DIFFICULTIES, 'normal'),
    maze: choose('maze', MAZES, 'small'),
  };
  const look = element.hasAttribute('look') ? choose('look', LOOKS, 'lit') : undefined;
  return { options: { plan, look, map, autostart: element.hasAttribute('autostart') }, problems };
}
