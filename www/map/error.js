// Why a map is refused.

import { largestFile } from '../core/voidwalker.js';
import { messageOf } from '../errors.js';

/** @import { Refusal } from '../core/voidwalker.js' */

/** A fault of the whole file is at line 1, column 1. */
export class MapError extends Error {
  name = 'MapError';

  /** @param {Pick<Refusal, 'code' | 'message'> & Partial<Refusal>} refusal */
  constructor({ code, message, line = 1, column = 1, lenientAccepts = false, excerpt = [] }) {
    super(message);
    this.code = code;
    this.line = line;
    this.column = column;
    this.lenientAccepts = lenientAccepts;
    this.excerpt = excerpt;
  }
}

/** @param {unknown} error */
export const asMapError = (error) =>
  error instanceof MapError
    ? error
    : new MapError({ code: 'unreadable', message: `It could not be read: ${messageOf(error)}` });

export const tooLarge = () =>
  new MapError({
    code: 'too-large',
    message: `The file is larger than the limit of ${largestFile() >> 20} MiB.`,
  });
