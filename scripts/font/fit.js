// Moves, scales and mirrors shapes. Only points move, so strokes keep their width.

/** @import { Point } from './cell.js' */
/** @import { Shape } from './outline.js' */

/**
 * The extremes of the points; a stroke's ink reaches further.
 * @param {Shape[]} shapes
 */
export function bounds(shapes) {
  const points = shapes.flatMap((shape) => shape.points);
  const [xs, ys] = [points.map(({ X }) => X), points.map(({ Y }) => Y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** @type {(shapes: Shape[], move: (point: Point) => Point) => Shape[]} */
export const moved = (shapes, move) => shapes.map(({ tool, points }) => ({ tool, points: points.map(move) }));

/**
 * @param {Shape[]} shapes
 * @param {Partial<ReturnType<typeof bounds>>} edges New places for some edges. Swapping two mirrors the shapes.
 */
export function fitted(shapes, edges) {
  const from = bounds(shapes);
  const to = { ...from, ...edges };
  const scaleX = (to.right - to.left) / (from.right - from.left || 1);
  const scaleY = (to.bottom - to.top) / (from.bottom - from.top || 1);
  return moved(shapes, ({ X, Y }) => ({
    X: to.left + (X - from.left) * scaleX,
    Y: to.top + (Y - from.top) * scaleY,
  }));
}
