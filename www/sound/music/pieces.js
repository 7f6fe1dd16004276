// The music of each region, and of the camp.
//
// A line of notes has a character a step. A digit or a letter is a degree of the piece's scale, from 0 for
// its keynote and 7 for the octave; `-` holds the note before, and `.` is a rest.

/**
 * @typedef {object} Piece
 * @property {number} keynote Hertz, in the bass.
 * @property {number[]} scale Semitones above the keynote.
 * @property {number} pace Steps a minute.
 * @property {(keyof typeof import('./instruments.js').INSTRUMENTS)[]} band Who plays the tune, the ripple and the chords.
 * @property {[chords: string, tune: string][]} themes Two, of eight bars each.
 * @property {string} ripple A bar of broken chord, counted from the chord's root.
 * @property {string} pulse The same for the bass, which comes with danger.
 * @property {string} drums A bar of `x` for the drum and `t` for a tick, which come with a fight.
 */

/** @satisfies {Record<string, Piece>} */
const OF_ABYSS = {
  // A Dorian: a music box, among drips.
  cellars: {
    keynote: 55,
    scale: [0, 2, 3, 5, 7, 9, 10],
    pace: 152,
    band: ['musicBox', 'harp', 'strings'],
    themes: [
      ['00332600', '4-7-6-4- 2---..12 3-5-7-5- 3---.... 4-6-9-87 8-6-3--- 4-2-1-2- 0---....'],
      ['26302644', '9--89-b- a-8-6--- 7--57-a- 9-7-4--- 6--46-9- 8--68-a- b---8-6- 4---....'],
    ],
    ripple: '0.47.4.9',
    pulse: '0.00.040',
    drums: 'x.t.xxt.',
  },
  // C Lydian, in six: a flute under the moon.
  ruins: {
    keynote: 65.4,
    scale: [0, 2, 4, 6, 7, 9, 11],
    pace: 168,
    band: ['flute', 'harp', 'glass'],
    themes: [
      ['01015211', '4--79- a--8-- 9-87-4 5----- 7--9c- b-96-- 8-a8-5 3---..'],
      ['54015610', 'c-b9-- b-86-- 7-9b-e c--a-- 9-75-7 8--6-3 5-8a-8 7---..'],
    ],
    ripple: '047974',
    pulse: '0.04.0',
    drums: 'x.txtt',
  },
  // B Phrygian, in seven: a work song, with a limp.
  mines: {
    keynote: 61.7,
    scale: [0, 1, 3, 5, 7, 8, 10],
    pace: 204,
    band: ['dulcimer', 'lute', 'strings'],
    themes: [
      ['00103160', '0.0.430 4.4.7-- 8.7.5.3 4---... 3.3.753 5.5.8-- 6.3.1.1 0---...'],
      ['56005311', '7.9.7.5 6.8.6.3 4.7.987 4---... 9.c.9.7 a.7.5.3 8.5.358 8---1--'],
    ],
    ripple: '0.4.7.4',
    pulse: '0070470',
    drums: 'xtxtxtt',
  },
  // B flat harmonic minor: a hymn, and bells.
  ossuary: {
    keynote: 58.3,
    scale: [0, 2, 3, 5, 7, 8, 11],
    pace: 132,
    band: ['organ', 'bell', 'organ'],
    themes: [
      ['05340344', '7---9-8- 7---5--- 3-5-7-8- 6---4--- 9---b-9- a---7--- 8-7-6-5- 4-----..'],
      ['30513040', 'a-c-a-7- b---9--- c-b-9-7- 8---5--- 7-5-3-5- 4---7-9- 8---6--- 7-----..'],
    ],
    ripple: '7...4.2.',
    pulse: '07470747',
    drums: 'x.txx.tt',
  },
  // G sharp Hungarian minor, in nine: a harpsichord's running line, over reeds.
  library: {
    keynote: 51.9,
    scale: [0, 2, 3, 6, 7, 8, 11],
    pace: 264,
    band: ['harpsichord', 'reed', 'reed'],
    themes: [
      ['00540540', '789b9a9-7 b.b.cba9- c9c7c5789 b-8-6-4.. ba97989-b 7.7.5789- 6864684-6 7--4--7..'],
      ['50245140', 'cbc9-7c-. bab9-7b-. 9bdb96246 8-----... 5657-95-. 898a-c8-. dbdb86468 7-----...'],
    ],
    ripple: '0..4..2..',
    pulse: '0.40.47.4',
    drums: 'x.ttx.t.t',
  },
  // Whole tones on F sharp, in five: nothing to stand on.
  void: {
    keynote: 46.2,
    scale: [0, 2, 4, 6, 8, 10, 11],
    pace: 112,
    band: ['glass', 'musicBox', 'glass'],
    themes: [
      ['00110210', '7--b- 9---. 8--c- a---. e-b9- b--6- 5-8a- 7---.'],
      ['32103411', 'a-c-e d--b- c-a-8 9---. 3-7-a b--8- a-5-3 1---.'],
    ],
    ripple: 'e9b.7',
    pulse: '00707',
    drums: 'xtxxt',
  },
  // D Mixolydian: the pedlar's waltz.
  camp: {
    keynote: 73.4,
    scale: [0, 2, 4, 5, 7, 9, 10],
    pace: 184,
    band: ['lute', 'harp', 'flute'],
    themes: [
      ['03060360', '4-7-9- a--97- 9-7-4- 6---.. 4-7-9- a-c-a- 8-6-8- 7---..'],
      ['53065310', 'c--b9- a-7-5- 4-7-b- a-8-.. 9--75- 7-5-3- 5-3-1- 0---..'],
    ],
    ripple: '0.4.2.',
    pulse: '0.4.4.',
    drums: 'x.t.t.',
  },
};

/** @typedef {import('../../core/voidwalker.js').Scenery | 'camp'} PieceName */

/** A typed dungeon may have a scenery that Abyss has not. @type {Record<PieceName, Piece>} */
export const PIECES = { ...OF_ABYSS, sanctum: OF_ABYSS.ossuary, labyrinth: OF_ABYSS.ruins };
