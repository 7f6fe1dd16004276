// Arranges a piece: which notes fall on each of its steps, for a given danger.

/** @import { Note } from './instruments.js' */
/** @import { Piece } from './pieces.js' */

const BARS_A_VERSE = 8;
/** Semitones by which the key moves, each time that all the arrangements have been heard. */
const KEYS = [0, -2, 3, -4];
/** The theme of each verse. */
const FORM = [0, 0, 1, 0, 1];

/**
 * How each verse is played: the tune on its own instrument, or else passed to the ripple's, in a high octave;
 * with a second voice below it, or with grace notes; over the ripple, or not. Without a tune, the ear rests.
 * @type {{ tune?: boolean, passed?: boolean, duet?: boolean, graced?: boolean, ripple?: boolean }[]}
 */
const ARRANGEMENTS = [
  { tune: true },
  { tune: true, graced: true, ripple: true },
  { tune: true, duet: true, ripple: true },
  { ripple: true },
  { tune: true, passed: true },
  { tune: true, duet: true, graced: true, ripple: true },
  {},
];

/** Danger runs from 0 to 1, but for a boss's. */
export const BOSS = 2;
/** The danger from which each layer swells in, and how much more brings it to its height. */
const [PULSE, DRUMS, HORNS, SWELL] = [0.1, 0.45, 1, 0.25];

/** A boss hurries the music. @type {(piece: Piece, danger: number) => number} */
export const secondsAStep = ({ pace }, danger) => 60 / pace / Math.max(1, 0.7 + 0.3 * danger);

/** @type {(piece: Piece, step: number, danger: number) => Note[]} */
export function notesAt(piece, step, danger) {
  const { keynote, scale, band, themes, ripple, pulse, drums } = piece;
  const [beat, bar] = [step % ripple.length, Math.floor(step / ripple.length)];
  const verse = Math.floor(bar / BARS_A_VERSE);
  const arrangement = ARRANGEMENTS[verse % ARRANGEMENTS.length];
  const key = keynote * 2 ** (KEYS[Math.floor(verse / ARRANGEMENTS.length) % KEYS.length] / 12);
  const [chords, tune] = themes[FORM[verse % FORM.length]];
  const root = Number(chords[bar % BARS_A_VERSE]);
  const line = tune.split(' ')[bar % BARS_A_VERSE];
  const swell = (/** @type {number} */ mark) => Math.min(1, (danger - mark) / SWELL);
  const accent = beat === 0 ? 1 : 0.75;

  /** @type {Note[]} */
  const notes = [];
  /** @type {(instrument: Note[0], degree: number, octave: number, steps: number, loudness: number) => void} */
  function add(instrument, degree, octave, steps, loudness) {
    const octaves = octave + Math.floor(degree / 7) + scale[(degree + 7) % 7] / 12;
    // A rest has no degree, and so no pitch.
    if (loudness > 0 && octaves >= 0)
      notes.push([instrument, key * 2 ** octaves, steps * secondsAStep(piece, danger), loudness]);
  }

  if (beat === 0) {
    add('strings', root, 0, line.length, 0.03);
    // Kept within one octave, so that each voice moves by a step or two.
    for (const third of [0, 2, 4]) add(band[2], (root + third) % 7, 2, line.length, 0.014);
  }
  const degree = parseInt(line[beat], 36);
  const steps = 1 + line.slice(beat + 1).search(/[^-]|$/);
  if (arrangement.tune) {
    add(band[arrangement.passed ? 1 : 0], degree, arrangement.passed ? 3 : 2, steps, 0.065);
    // The nearest note of the chord that is at least a third below.
    const below = [2, 3, 4].find((gap) => [0, 2, 4].includes((degree - gap - root + 14) % 7));
    if (arrangement.duet && steps > 1) add(band[0], degree - Number(below), 2, steps, 0.03);
    // A held note is answered from the octave above.
    if (arrangement.graced && line[beat] === '-') add(band[1], parseInt(line[beat - 1], 36), 3, 1, 0.02);
  }
  // Even a verse of rest has a stray note now and then.
  if (arrangement.ripple || (!arrangement.tune && (step * step) % 11 < 3))
    add(band[1], root + parseInt(ripple[beat], 36), arrangement.tune ? 1 : 2, 1, 0.035 * accent);

  add('bass', root + parseInt(pulse[beat], 36), 0, 1, 0.12 * accent * swell(PULSE));
  if (drums[beat] === 'x') add('drum', 0, 1, 1, 0.2 * accent * swell(DRUMS));
  if (drums[beat] === 't' || danger > HORNS) add('tick', 0, 4, 1, 0.05 * accent * swell(DRUMS));
  add('horn', degree, 1, steps, 0.06 * swell(HORNS));
  if (beat === 0) add('bell', root, 2, 1, 0.06 * swell(HORNS));
  return notes;
}
