// Assembles the font from assets/font/glyphs.txt, the accented letters and the rule-made patterns.

import opentype from 'opentype.js';
import { accentedGlyphs } from './accents.js';
import { bitmap } from './bitmap.js';
import { CELL_HEIGHT, CELL_WIDTH, rectangle } from './cell.js';
import { readDrawings } from './drawings.js';
import { area, outline, SCALE } from './outline.js';
import { patternGlyphs } from './patterns.js';

/** @import { Shape } from './outline.js' */

export const FONT_FILE = new URL('../../www/voidwalker.woff2', import.meta.url);
export const COVERAGE_FILE = new URL('../../assets/font/coverage.txt', import.meta.url);
export const BITMAPS_FILE = new URL('../../assets/font/bitmaps.txt', import.meta.url);

// The baseline is the cell's bottom edge. Browsers round ascent and descent to whole pixels
// separately; with no descent, blocks fill their row exactly at every size.
const ASCENT = CELL_HEIGHT * SCALE;
const ADVANCE = CELL_WIDTH * SCALE;

/**
 * @param {string} character
 * @param {Shape[]} shapes
 */
function buildGlyph(character, shapes) {
  const path = new opentype.Path();
  for (const [first, ...rest] of outline(shapes)) {
    path.moveTo(first.X, ASCENT - first.Y);
    for (const { X, Y } of rest) path.lineTo(X, ASCENT - Y);
    path.close();
  }
  const unicode = character.charCodeAt(0);
  const name = `uni${unicode.toString(16).toUpperCase().padStart(4, '0')}`;
  return new opentype.Glyph({ name, unicode, advanceWidth: ADVANCE, path });
}

function allGlyphs() {
  const drawings = readDrawings();
  const drawn = [...drawings].filter(([name]) => name.length === 1);
  return [...patternGlyphs(), ...drawn, ...accentedGlyphs(drawings)].sort(
    ([a], [b]) => a.charCodeAt(0) - b.charCodeAt(0),
  );
}

/**
 * A line for each glyph: the character, then how much of each of its cell's 2×4 samples it inks, as a digit in base 36,
 * down the left half and then down the right.
 */
export function buildCoverage() {
  const [width, height] = [CELL_WIDTH / 2, CELL_HEIGHT / 4];
  const samples = [0, 1].flatMap((x) =>
    [0, 1, 2, 3].map((y) => rectangle(x * width, y * height, width, height)),
  );
  /** @type {(shapes: Shape[]) => string} */
  const digits = (shapes) =>
    samples
      .map((sample) => Math.round((35 * 8 * area(outline(shapes, sample))) / (ASCENT * ADVANCE)).toString(36))
      .join('');
  return allGlyphs()
    .map(([character, shapes]) => `${character}${digits(shapes)}\n`)
    .join('');
}

/** A line for each glyph: the character, then its bitmap. */
export function buildBitmaps() {
  return allGlyphs()
    .map(([character, shapes]) => `${character}${bitmap(shapes)}\n`)
    .join('');
}

export function buildFont() {
  const font = new opentype.Font({
    familyName: 'Voidwalker',
    styleName: 'Regular',
    unitsPerEm: ASCENT,
    ascender: ASCENT,
    descender: -1,
    glyphs: [
      new opentype.Glyph({ name: '.notdef', advanceWidth: ADVANCE, path: new opentype.Path() }),
      ...allGlyphs().map(([character, shapes]) => buildGlyph(character, shapes)),
    ],
  });
  // The library asks for a descent, but given any, Chromium draws glyphs a pixel above their cells.
  font.descender = 0;
  return font;
}
