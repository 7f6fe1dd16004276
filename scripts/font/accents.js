// Composes accented letters from a drawn letter and a drawn mark, by their Unicode decomposition.

import { bounds, fitted, moved } from './fit.js';

/** @import { Drawings } from './drawings.js' */
/** @import { Shape } from './outline.js' */

/** First and last code points: Latin, Romanian's commas, Greek and Cyrillic. */
const RANGES = [[0xc0, 0x17f], [0x218, 0x21b], [0x386, 0x3ce], [0x400, 0x45f]]; // prettier-ignore

/** @type {Record<string, string>} The drawing for a letter's combining marks. */
const MARKS = {
  '\u0300': 'grave',
  '\u0301': 'acute',
  '\u0302': 'circumflex',
  '\u0303': 'tilde',
  '\u0304': 'macron',
  '\u0306': 'breve',
  '\u0307': 'dot',
  '\u0308': 'diaeresis',
  '\u0308\u0301': '΅',
  '\u030a': 'ring',
  '\u030b': 'double-acute',
  '\u030c': 'caron',
  '\u0326': 'comma',
  '\u0327': 'cedilla',
  '\u0328': 'ogonek',
};
const MARKS_BELOW = ['comma', 'cedilla', 'ogonek'];
/** @type {Record<string, string>} The third is the Cyrillic letter. */
const DOTLESS = { i: 'ı', j: 'dotless-j', і: 'ı' };
/** Unicode gives these a cedilla, but Latvian writes a comma. */
const LATVIAN = 'ĢĶķĻļŅņŖŗ';
/** @type {Record<string, number>} How far a mark moves right, to be at the letter's stem or foot. */
const SHIFTS = { ĵ: 2, Ų: -3, Į: -2, į: -2, ę: -1, Ĺ: -2 };

const SMALL_TOP = 11;
/** Of a tall letter under a mark. Any lower, and Ó could not be told from ó. */
const LOWERED_TOP = 8;

/**
 * @param {string} character
 * @param {string} combining
 */
function markName(character, combining) {
  if (LATVIAN.includes(character)) return 'comma';
  const name = MARKS[combining];
  return name === 'acute' && /\p{Script=Greek}/u.test(character) ? 'tonos' : name;
}

/**
 * @param {string} character
 * @param {Drawings} drawings
 * @returns {Shape[]}
 */
function compose(character, drawings) {
  /** @param {string} name */
  const drawing = (name) => {
    const shapes = drawings.get(name);
    if (!shapes) throw new Error(`glyphs.txt: ${character} needs a line for ${name}`);
    return shapes;
  };
  const [base, ...combining] = character.normalize('NFD');
  // Ano teleia decomposes to the middle dot alone.
  if (combining.length === 0) return drawing(base);

  const name = markName(character, combining.join(''));
  const mark = moved(drawing(name), ({ X, Y }) => ({ X: X + (SHIFTS[character] ?? 0), Y }));
  if (MARKS_BELOW.includes(name)) return [...drawing(base), ...mark];

  const letter = drawing(DOTLESS[base] ?? base);
  if (bounds(letter).top >= SMALL_TOP) return [...letter, ...mark];
  // A Greek capital has its tonos before it.
  if (name === 'tonos') {
    const narrowed = fitted(letter, { left: bounds(letter).left + 3.5, right: 14 });
    return [...narrowed, ...drawing('capital-tonos')];
  }
  // The ring would close up if it were flattened, so it touches the letter instead.
  const raise = name === 'ring' ? 0.5 : 1.2;
  const flatten = name === 'ring' ? 1 : 0.8;
  const raised = moved(mark, ({ X, Y }) => ({ X, Y: Y * flatten - raise }));
  return [...fitted(letter, { top: LOWERED_TOP }), ...raised];
}

/**
 * Those of the ranges that decompose and are not drawn.
 * @param {Drawings} drawings
 * @returns {[string, Shape[]][]}
 */
export function accentedGlyphs(drawings) {
  return RANGES.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index)),
  )
    .filter((character) => character.normalize('NFD') !== character && !drawings.has(character))
    .map((character) => [character, compose(character, drawings)]);
}
