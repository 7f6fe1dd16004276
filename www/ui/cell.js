// The size and shape of a character cell, which follow the window.

export const [COLUMNS, ROWS] = [160, 50];
/** Height ÷ width: of the font's own cell, and the range in which its letters still read well. */
export const FONT_ASPECT = 2;
const [SQUATTEST, TALLEST] = [1.4, 2.4];
/** Device pixels. With narrower cells, rounding down would waste most of a small view. */
const NARROWEST_WHOLE_CELL = 3;

/**
 * The cell that fills most of a space. All are in device pixels.
 * @param {number} spaceWidth
 * @param {number} spaceHeight
 */
export function largestCell(spaceWidth, spaceHeight) {
  /** @param {(length: number) => number} round */
  function roundedBy(round) {
    const tallest = round(spaceHeight / ROWS);
    const width = round(Math.min(spaceWidth / COLUMNS, tallest / SQUATTEST));
    return { width, height: round(Math.min(tallest, width * TALLEST)) };
  }
  const whole = roundedBy(Math.floor);
  return whole.width >= NARROWEST_WHOLE_CELL ? whole : roundedBy((length) => length);
}
