// Why a replay or a challenge cannot be read, played or made.

/** @import { NoReplay, ReplayFault } from '../core/voidwalker.js' */
/** @typedef {ReplayFault | NoReplay | 'unreadable' | 'stopped' | 'no-page' | 'no-link'} Code */

/** @type {Record<Code, string>} */
export const REASONS = {
  'not-a-replay': 'It is not a replay of this game.',
  damaged: 'It is cut short or damaged. Ask for it again, whole.',
  'too-large': 'It is larger or longer than any replay that the game makes.',
  newer: 'It is from a newer version of the game. Reloading the page may help.',
  'other-rules':
    'It was played under other rules than this version’s, so the same run cannot be played here.',
  'wrong-dungeon': 'The link has lost its dungeon. Ask for it again, and copy all of it.',
  unreadable: 'It could not be read.',
  stopped: 'Opening it was stopped.',
  map: 'A walk through a map is not recorded.',
  'not-recorded': 'This run has no replay: it began in an earlier version, or storage had no room for one.',
  'too-long': 'This run is too long for a replay.',
  'no-page': 'This copy of the game has no page that a link could lead to.',
  'no-link': 'A map has no link.',
};

export class SharingError extends Error {
  /**
   * @param {Code} code
   * @param {string} [message]
   */
  constructor(code, message = REASONS[code]) {
    super(message);
    this.code = code;
  }
}
