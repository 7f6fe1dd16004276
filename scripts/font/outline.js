// Turns a glyph's strokes and polygons into one outline with no overlaps, clipped to its cell.

import Clipper from 'clipper-lib';
import { CELL_HEIGHT, CELL_WIDTH, rectangle } from './cell.js';

/** @import { Polygon } from './cell.js' */
/** @typedef {{ tool: 'pen' | 'thin' | 'fill' | 'cut', points: Polygon }} Shape */

/** Font units to a cell unit. A cell is 1024 units high, so halves and eighths are exact. */
export const SCALE = 32;
const PEN_WIDTHS = { pen: 3, thin: 2 };

/** @param {Polygon} points */
const scaled = (points) => points.map(({ X, Y }) => ({ X: Math.round(X * SCALE), Y: Math.round(Y * SCALE) }));

/**
 * @param {Shape} shape
 * @returns {Polygon[]}
 */
function polygonsOf({ tool, points }) {
  const path = scaled(points);
  if (tool === 'fill' || tool === 'cut') return [Clipper.Clipper.Orientation(path) ? path : path.reverse()];

  const offset = new Clipper.ClipperOffset(1.5);
  offset.AddPath(path, Clipper.JoinType.jtMiter, Clipper.EndType.etOpenSquare);
  /** @type {Polygon[]} */
  const stroke = [];
  offset.Execute(stroke, (PEN_WIDTHS[tool] * SCALE) / 2);
  return stroke;
}

/**
 * @param {number} operation
 * @param {Polygon[]} subject
 * @param {Polygon[]} mask
 */
function clip(operation, subject, mask) {
  const clipper = new Clipper.Clipper();
  clipper.AddPaths(subject, Clipper.PolyType.ptSubject, true);
  clipper.AddPaths(mask, Clipper.PolyType.ptClip, true);
  /** @type {Polygon[]} */
  const result = [];
  clipper.Execute(operation, result, Clipper.PolyFillType.pftNonZero, Clipper.PolyFillType.pftNonZero);
  return result;
}

/**
 * @param {Polygon[]} contours In font units.
 * @param {Polygon} window In cell units.
 */
export const within = (contours, window) => clip(Clipper.ClipType.ctIntersection, contours, [scaled(window)]);

/**
 * @param {Shape[]} shapes
 * @param {Polygon} [window] The part of the cell that is wanted.
 * @returns {Polygon[]} Contours in font units, y downward.
 */
export function outline(shapes, window = rectangle(0, 0, CELL_WIDTH, CELL_HEIGHT)) {
  const ink = shapes.filter((shape) => shape.tool !== 'cut').flatMap(polygonsOf);
  const holes = shapes.filter((shape) => shape.tool === 'cut').flatMap(polygonsOf);
  return within(clip(Clipper.ClipType.ctDifference, ink, holes), window);
}

/** @param {Polygon[]} contours Holes run the other way round, and so count as negative. */
export const area = (contours) => contours.reduce((sum, contour) => sum + Clipper.Clipper.Area(contour), 0);
