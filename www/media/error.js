// Why a picture or a clip cannot be made.

/** @import { NoReplay } from '../core/voidwalker.js' */
/** @typedef {NoReplay | 'too-short' | 'no-encoder' | 'not-loaded' | 'failed' | 'stopped'} Code */

/** @type {Record<Code, string>} */
const REASONS = {
  map: 'A walk through a map is not recorded, so it has no clip.',
  'not-recorded': 'This run has no recording, so it has no clip.',
  'too-long': 'This run is too long to be recorded, so it has no clip.',
  'too-short': 'Too little has been played for a clip.',
  'no-encoder':
    'This browser cannot encode video here. A recent Chrome, Safari or desktop Firefox can, on a page that uses https.',
  'not-loaded': 'The video encoder could not be loaded. Reloading the page may help.',
  failed: 'The browser failed to make the file.',
  stopped: 'Making it was stopped.',
};

export class CaptureError extends Error {
  /**
   * @param {Code} code
   * @param {unknown} [cause]
   */
  constructor(code, cause) {
    super(REASONS[code], { cause });
    this.code = code;
  }
}
