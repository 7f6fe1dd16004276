// The strip below a picture or a clip, which gives the run's result and names the game.

import { describeOutcome, describeStart, describeTally, drawProgressBar } from '../challenge/result.js';
import { describeVerdict } from '../challenge/verdict.js';
import { COLUMNS } from '../ui/cell.js';

/** @import { Run } from '../session/run.js' */
/** @typedef {{ headline: string, details: string, progress: string }} Caption */

/** In widths of a cell, as are all the lengths here. */
export const CAPTION_HEIGHT = 14;
const MARGIN = 3;
/** The room at the right for the game's name. */
const NAME_WIDTH = 25;
const [UPPER_BASELINE, LOWER_BASELINE] = [7.25, 12];
/** Those of the menus. */
const [PAPER, TEXT, DIM, ACCENT] = ['#060504', '#e2dccb', '#a39d90', '#ffb347'];

/** So that a title that reads from the right does not reorder the words around it. @param {string} text */
const isolated = (text) => `\u2068${text}\u2069`;

/** A film gives the result of its whole run. @type {(run: Run) => Caption} */
export function captionOf({ engine, film, challenger, mode, name }) {
  const summary = film?.summary ?? engine.summary();
  if (!summary) return { headline: isolated(name), details: mode.name, progress: '' };
  const details = [
    describeStart(summary),
    describeTally(summary),
    challenger && describeVerdict(engine).words,
  ];
  return {
    headline: describeOutcome(summary),
    details: details.flatMap((part) => (part ? isolated(part) : [])).join(' · '),
    progress: drawProgressBar(summary),
  };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Caption} caption
 * @param {{ top: number, unit: number }} place In pixels: where the strip begins, and the width of a cell.
 */
export function paintCaption(context, { headline, details, progress }, { top, unit }) {
  /**
   * A line that is too long is made smaller, and then narrower.
   * @type {(text: string, colour: string, size: number, baseline: number, span: number[]) => void}
   */
  function write(text, colour, size, baseline, [left, right]) {
    const room = (right - left) * unit;
    const setSize = (/** @type {number} */ size) =>
      (context.font = `${Math.floor(size * unit)}px Voidwalker, monospace`);
    setSize(size);
    setSize(size * Math.max(0.6, Math.min(1, room / context.measureText(text).width)));
    context.fillStyle = colour;
    context.fillText(text, left * unit, top + baseline * unit, room);
  }

  context.fillStyle = PAPER;
  context.fillRect(0, top, COLUMNS * unit, CAPTION_HEIGHT * unit);
  context.fillStyle = ACCENT;
  context.fillRect(0, top, COLUMNS * unit, unit / 4);
  const name = [COLUMNS - MARGIN - NAME_WIDTH, COLUMNS - MARGIN];
  const result = [MARGIN, name[0] - MARGIN];
  write(headline, TEXT, 5, UPPER_BASELINE, result);
  write(details, DIM, 3.25, LOWER_BASELINE, result);
  write('VOIDWALKER', ACCENT, 5, UPPER_BASELINE, name);
  write([...progress].join(' '), ACCENT, 3, LOWER_BASELINE - 0.5, name);
}
