// The glyphs that follow a rule: blocks, shades and dot patterns.

import { CELL_HEIGHT, CELL_WIDTH, rectangle } from './cell.js';

/** @import { Shape } from './outline.js' */

/** Indexed by filled quarters: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const LOWER_EIGHTHS = '▁▂▃▄▅▆▇';
const LEFT_EIGHTHS = '▏▎▍▌▋▊▉';
const BRAILLE_START = 0x2800;
/** Column and row of each Braille dot, in the order of the code point's bits. */
const BRAILLE_DOTS = [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [0, 3], [1, 3]]; // prettier-ignore
const DOT_PITCH = CELL_WIDTH / 2;
const DOT_SIZE = 5.6;

/** @type {(left: number, top: number, width: number, height: number) => Shape} */
const box = (left, top, width, height) => ({ tool: 'fill', points: rectangle(left, top, width, height) });

/**
 * A halftone screen of diamonds. It repeats within the cell and is coarser than a pixel at
 * playable sizes, so neighbouring cells join up and no moiré forms.
 * @param {number} coverage The share of the cell under diamonds, up to one half.
 * @param {'fill' | 'cut'} tool
 * @returns {Shape[]}
 */
function halftone(coverage, tool) {
  const radius = DOT_PITCH * Math.sqrt(coverage / 2);
  const diamonds = [];
  for (let y = DOT_PITCH / 2; y < CELL_HEIGHT; y += DOT_PITCH) {
    for (let x = DOT_PITCH / 2; x < CELL_WIDTH; x += DOT_PITCH) {
      const points = [
        { X: x, Y: y - radius },
        { X: x + radius, Y: y },
        { X: x, Y: y + radius },
        { X: x - radius, Y: y },
      ];
      diamonds.push({ tool, points });
    }
  }
  return diamonds;
}

/** @returns {Map<string, Shape[]>} */
export function patternGlyphs() {
  /** @type {Map<string, Shape[]>} */
  const glyphs = new Map();
  const [halfWidth, halfHeight] = [CELL_WIDTH / 2, CELL_HEIGHT / 2];

  [...QUADRANTS].forEach((glyph, mask) => {
    const quarters = [0, 1, 2, 3].filter((bit) => mask & (1 << bit));
    glyphs.set(
      glyph,
      quarters.map((bit) => box((bit % 2) * halfWidth, (bit >> 1) * halfHeight, halfWidth, halfHeight)),
    );
  });
  for (let eighths = 1; eighths < 8; eighths++) {
    const height = (CELL_HEIGHT * eighths) / 8;
    glyphs.set(LOWER_EIGHTHS[eighths - 1], [box(0, CELL_HEIGHT - height, CELL_WIDTH, height)]);
    glyphs.set(LEFT_EIGHTHS[eighths - 1], [box(0, 0, (CELL_WIDTH * eighths) / 8, CELL_HEIGHT)]);
  }
  glyphs.set('▔', [box(0, 0, CELL_WIDTH, CELL_HEIGHT / 8)]);
  glyphs.set('▕', [box((CELL_WIDTH * 7) / 8, 0, CELL_WIDTH / 8, CELL_HEIGHT)]);

  glyphs.set('░', halftone(0.25, 'fill'));
  glyphs.set('▒', halftone(0.49, 'fill'));
  glyphs.set('▓', [box(0, 0, CELL_WIDTH, CELL_HEIGHT), ...halftone(0.25, 'cut')]);

  const margin = (DOT_PITCH - DOT_SIZE) / 2;
  for (let mask = 1; mask < 256; mask++) {
    const dots = BRAILLE_DOTS.filter((_, bit) => mask & (1 << bit));
    glyphs.set(
      String.fromCodePoint(BRAILLE_START + mask),
      dots.map(([column, row]) =>
        box(column * DOT_PITCH + margin, row * DOT_PITCH + margin, DOT_SIZE, DOT_SIZE),
      ),
    );
  }
  return glyphs;
}
