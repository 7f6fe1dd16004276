// What a player can send and be sent: links, results to beat, and replays.

/** @import { Options } from '../options.js' */

/** Mail and chat programs may add to a name. @param {{ name: string }} file */
export const isReplay = ({ name }) => /\.vwr(\.txt|\.bin)?$/i.test(name);

const notYet = () => Promise.reject(new Error('Runs are not recorded yet.'));

export class Sharing {
  /** @param {object} parts */
  constructor(parts) {
    this.parts = parts;
  }

  /** @type {(options: Options) => Promise<boolean>} */
  begin = async () => false;
  /** @type {(file: File) => Promise<void>} */
  open = notYet;
  /** @type {() => Promise<string>} */
  link = notYet;
  /** @type {() => Promise<File>} */
  replay = notYet;
  /** @type {(file: Blob, options?: { as?: 'film' | 'ghost' }) => Promise<void>} */
  loadReplay = notYet;
}
