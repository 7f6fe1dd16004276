// Reads assets/font/glyphs.txt, whose header gives the format.

import { readFileSync } from 'node:fs';
import { fitted } from './fit.js';

/** @import { Shape } from './outline.js' */
/** @typedef {Map<string, Shape[]>} Drawings Glyphs by their character, and parts by their longer name. */

const SOURCE = new URL('../../assets/font/glyphs.txt', import.meta.url);
const TOOLS = /** @type {const} */ (['thin', 'fill', 'cut']);

/**
 * @param {string} text Such as "thin 3,4 13,4" or "=R 13,4 3,26".
 * @param {string} name Of the line, for errors.
 * @param {Drawings} earlier
 * @returns {Shape[]}
 */
function parseShapes(text, name, earlier) {
  /** @type {(fault: string) => Error} */
  const error = (fault) => new Error(`glyphs.txt: in the glyph ${name}, ${fault}`);
  const words = text.trim().split(/\s+/);
  const tool = TOOLS.find((each) => each === words[0]);
  if (tool) words.shift();
  const source = words[0]?.startsWith('=') ? words.shift()?.slice(1) : undefined;
  const points = words.map((pair) => {
    const [X, Y] = pair.split(',').map(Number);
    if (!Number.isFinite(X + Y)) throw error(`"${pair}" is not an x,y point`);
    return { X, Y };
  });
  if (source === undefined) return [{ tool: tool ?? 'pen', points }];

  const shapes = earlier.get(source)?.map((shape) => ({ ...shape, tool: tool ?? shape.tool }));
  if (!shapes) throw error(`"${source}" is not on an earlier line`);
  if (points.length === 0) return shapes;
  if (points.length !== 2) throw error(`"=${source}" takes two points or none`);
  const [first, last] = points;
  return fitted(shapes, { left: first.X, top: first.Y, right: last.X, bottom: last.Y });
}

export function readDrawings() {
  /** @type {Drawings} */
  const drawings = new Map();
  for (const line of readFileSync(SOURCE, 'utf8').split(/\r?\n/)) {
    if (!line.trim() || line.startsWith('//')) continue;
    const [name] = line.split(' ');
    if (drawings.has(name)) throw new Error(`glyphs.txt: the glyph ${name} has two lines`);
    const texts = line.slice(name.length).split('|');
    const shapes = texts.flatMap((text) => parseShapes(text, name, drawings));
    drawings.set(name, shapes);
  }
  return drawings;
}
