// Paints a frame on a canvas as the screen shows it, with any caption below.

import { COLUMNS, FONT_ASPECT, ROWS } from '../ui/cell.js';
import { CAPTION_HEIGHT, paintCaption } from './caption.js';
import { runsOf } from './frame.js';

/** @import { Caption } from './caption.js' */
/** @import { Frame, TextRun } from './frame.js' */
/** @typedef {{ width: number, height: number }} Cell In whole pixels, so that cells meet with no seam. */

/**
 * @param {HTMLCanvasElement} canvas It is given the size that it needs.
 * @param {Frame} frame
 * @param {{ cellWidth: number, caption?: Caption }} style
 */
export function paint(canvas, frame, { cellWidth, caption }) {
  const cell = { width: cellWidth, height: Math.round(cellWidth * frame.cellAspect) };
  const [width, height] = [COLUMNS * cell.width, ROWS * cell.height];
  const fullHeight = height + (caption ? CAPTION_HEIGHT * cell.width : 0);
  if (canvas.width !== width || canvas.height !== fullHeight)
    Object.assign(canvas, { width, height: fullHeight });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  // A canvas otherwise takes the direction of the page.
  context.direction = 'ltr';

  context.fillStyle = frame.backdrop;
  context.fillRect(0, 0, width, height);
  for (const [name, html] of Object.entries(frame.layers)) {
    const runs = runsOf(html);
    if (name === 'minimap') blackOut(context, runs, cell);
    paintBackgrounds(context, runs, cell);
    paintGlyphs(context, runs, cell);
  }
  if (caption) paintCaption(context, caption, { top: height, unit: cell.width });
}

/** @typedef {(context: CanvasRenderingContext2D, runs: TextRun[], cell: Cell) => void} PaintRuns */

/** From the top left corner, as far as the runs reach. @type {PaintRuns} */
function blackOut(context, runs, cell) {
  const columns = Math.max(0, ...runs.map(({ column, glyphs }) => column + glyphs.length));
  const rows = Math.max(0, ...runs.map(({ row }) => row + 1));
  context.fillStyle = '#000';
  context.fillRect(0, 0, columns * cell.width, rows * cell.height);
}

/** @type {PaintRuns} */
function paintBackgrounds(context, runs, cell) {
  for (const { row, column, glyphs, ink } of runs) {
    if (!ink?.background) continue;
    context.fillStyle = ink.background;
    context.fillRect(column * cell.width, row * cell.height, glyphs.length * cell.width, cell.height);
  }
}

/** One by one, so that each is in its cell whatever width the browser gives it. @type {PaintRuns} */
function paintGlyphs(context, runs, cell) {
  const size = cell.width * FONT_ASPECT;
  context.font = `${size}px Voidwalker`;
  context.scale(1, cell.height / size);
  for (const { row, column, glyphs, ink } of runs) {
    if (!ink) continue;
    context.fillStyle = ink.colour;
    // The font's baseline is the bottom of its cell.
    for (const [index, glyph] of glyphs.entries())
      if (glyph !== ' ') context.fillText(glyph, (column + index) * cell.width, (row + 1) * size);
  }
  context.resetTransform();
}
