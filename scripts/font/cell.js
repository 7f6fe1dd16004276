/** @typedef {{ X: number, Y: number }} Point In cell units, as the clipping library spells it. */
/** @typedef {Point[]} Polygon */

export const CELL_WIDTH = 16;
export const CELL_HEIGHT = 32;

/**
 * @param {number} left
 * @param {number} top
 * @param {number} width
 * @param {number} height
 * @returns {Polygon}
 */
export function rectangle(left, top, width, height) {
  return [
    { X: left, Y: top },
    { X: left + width, Y: top },
    { X: left + width, Y: top + height },
    { X: left, Y: top + height },
  ];
}
