// Assembles the font from assets/font/glyphs.txt and the rule-made patterns.

import { readFileSync } from 'node:fs';
import opentype from 'opentype.js';
import { CELL_HEIGHT, CELL_WIDTH, rectangle } from './cell.js';
import { area, outline, SCALE } from './outline.js';
import { patternGlyphs } from './patterns.js';

/** @import { Shape } from './outline.js' */

const SOURCE = new URL('../../assets/font/glyphs.txt', import.meta.url);
export const FONT_FILE = new URL('../../www/voidwalker.woff2', import.meta.url);
export const COVERAGE_FILE = new URL('../../assets/font/coverage.txt', import.meta.url);

// The baseline is the cell's bottom edge. Browsers round ascent and descent to whole pixels
// separately; with no descent, blocks fill their row exactly at every size.
const ASCENT = CELL_HEIGHT * SCALE;
const ADVANCE = CELL_WIDTH * SCALE;

/**
 * @param {string} text Such as "thin 3,4 13,4".
 * @param {string} glyph
 * @returns {Shape}
 */
function parseShape(text, glyph) {
  const words = text.trim().split(/\s+/);
  const tool = /** @type {const} */ (['thin', 'fill', 'cut']).find((name) => name === words[0]) ?? 'pen';
  const points = words.slice(tool === 'pen' ? 0 : 1).map((pair) => {
    const [X, Y] = pair.split(',').map(Number);
    if (!Number.isFinite(X + Y))
      throw new Error(`glyphs.txt: "${pair}" in the glyph ${glyph} is not an x,y point`);
    return { X, Y };
  });
  return { tool, points };
}

/** @returns {[string, Shape[]][]} */
function drawnGlyphs() {
  const lines = readFileSync(SOURCE, 'utf8').split(/\r?\n/);
  return lines
    .filter((line) => line.trim() && !line.startsWith('//'))
    .map((line) => [
      line[0],
      line
        .slice(1)
        .split('|')
        .map((shape) => parseShape(shape, line[0])),
    ]);
}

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
  return [...patternGlyphs(), ...drawnGlyphs()].sort(([a], [b]) => a.charCodeAt(0) - b.charCodeAt(0));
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
