// The cells that a shape covers.

/** @typedef {{ x: number, y: number }} Cell */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box Its edges are within it. */

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @type {(corner: Cell, opposite: Cell) => Box} */
export const boxBetween = (corner, opposite) => ({
  left: Math.min(corner.x, opposite.x),
  top: Math.min(corner.y, opposite.y),
  right: Math.max(corner.x, opposite.x),
  bottom: Math.max(corner.y, opposite.y),
});

/** @type {(box: Box, cell: Cell) => boolean} */
export const isInBox = ({ left, top, right, bottom }, { x, y }) =>
  x >= left && x <= right && y >= top && y <= bottom;

/** @type {(box: Box, cell: Cell) => boolean} */
export const isOnEdge = ({ left, top, right, bottom }, { x, y }) =>
  x === left || x === right || y === top || y === bottom;

/** @param {Box} box */
export function cellsOfBox({ left, top, right, bottom }) {
  const cells = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) cells.push({ x, y });
  return cells;
}

/** @type {(from: Cell, to: Cell) => Cell[]} */
export function cellsOfLine(from, to) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

/**
 * Those that are joined to `start` by their sides.
 * @param {Cell} start
 * @param {(cell: Cell) => boolean} belongs It must be false beyond the grid.
 */
export function cellsOfRegion(start, belongs) {
  /** @type {Cell[]} */
  const cells = [];
  /** By row and column. @type {boolean[][]} */
  const found = [];
  /** @type {(x: number, y: number) => void} */
  const visit = (x, y) => {
    if (found[y]?.[x] || !belongs({ x, y })) return;
    (found[y] ??= [])[x] = true;
    cells.push({ x, y });
  };
  visit(start.x, start.y);
  // The list grows as it is walked.
  for (const { x, y } of cells) {
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
  return cells;
}
