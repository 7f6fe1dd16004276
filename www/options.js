// Reads the element's attributes.

import { VARIANTS } from './attributes.js';
import { DEFAULT_MODE, MODES } from './modes.js';
import { readSeed } from './seed.js';
import { DETAILS, LOOKS } from './ui/wording.js';

/** @import { Plan } from './modes/mode.js' */
/** @import { PageSettings } from './session/preferences.js' */

const DEEPEST_START = 9999;
const LATEST = 'the latest';

/**
 * @typedef {object} Options
 * @property {Omit<Plan, 'variant'>} plan
 * @property {Record<string, string>} variants By mode.
 * @property {PageSettings} settings Each is absent for the player's own choice.
 * @property {string | undefined} map
 * @property {string | undefined} dungeon
 * @property {string} [text] Of the dungeon in `source`, or else within the element, once the parser has passed it.
 * @property {string | undefined} replay
 * @property {boolean} loop
 * @property {boolean} autostart
 * @property {URLSearchParams} fragment What follows the `#` of the game's own page. In an embed it is empty.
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

  /** @type {(name: string, choices: object, fallback: string) => string} */
  const choose = (name, choices, fallback) =>
    read(name, fallback, `one of ${Object.keys(choices).join(', ')}`, (value) =>
      Object.hasOwn(choices, value),
    );

  const [map, dungeon, replay] = ['map', 'dungeon', 'replay'].map(
    (name) => element.getAttribute(name)?.trim() || undefined,
  );
  const [autostart, loop] = ['autostart', 'loop'].map((name) => element.hasAttribute(name));
  const mode = dungeon ? 'custom' : map ? 'map' : choose('mode', MODES, DEFAULT_MODE);
  const deepest = MODES[mode].seeded?.deepest ?? DEEPEST_START;
  /** @param {string} value */
  const isDepth = (value) => /^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= deepest;
  const rules = read(
    'rules',
    LATEST,
    'a whole number',
    (value) => value === LATEST || /^\d{1,9}$/.test(value),
  );
  const plan = {
    mode,
    seed: readSeed(element.getAttribute('seed')),
    level: Number(read('level', '1', `a whole number from 1 to ${deepest}`, isDepth)),
    rules: rules === LATEST ? undefined : Number(rules),
  };
  const variants = Object.fromEntries(
    VARIANTS.map(({ mode, attribute, names, usual }) => [mode, choose(attribute, names, usual)]),
  );
  const look = element.hasAttribute('look') ? choose('look', LOOKS, 'lit') : undefined;
  const detail = element.hasAttribute('detail') ? choose('detail', DETAILS, 'auto') : undefined;
  const fragment = new URLSearchParams();
  return {
    options: { plan, variants, settings: { look, detail }, map, dungeon, replay, loop, autostart, fragment },
    problems,
  };
}
