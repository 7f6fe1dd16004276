// A glyph as 8×16 bits, for drawing it magnified.

import { CELL_HEIGHT, CELL_WIDTH, rectangle } from './cell.js';
import { area, outline, SCALE, within } from './outline.js';

/** @import { Shape } from './outline.js' */

/** Of the square that a bit stands for, in cell units. */
const SIDE = 2;
/** Under a half, which a thin stroke may give each of two squares. Over 0.41, or Braille dots would join. */
const LEAST_SHARE = 0.42;

/**
 * @param {Shape[]} shapes
 * @returns {string} A byte in hex for each row from the top, whose high bit is the left column.
 */
export function bitmap(shapes) {
  const contours = outline(shapes);
  let digits = '';
  for (let top = 0; top < CELL_HEIGHT; top += SIDE) {
    let row = 0;
    for (let left = 0; left < CELL_WIDTH; left += SIDE) {
      const share = area(within(contours, rectangle(left, top, SIDE, SIDE))) / (SIDE * SCALE) ** 2;
      row = (row << 1) | Number(share >= LEAST_SHARE);
    }
    digits += row.toString(16).padStart(2, '0');
  }
  return digits;
}
