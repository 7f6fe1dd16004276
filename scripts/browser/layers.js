// Reads the frame back from the DOM. It runs in the page, for the tests and the benchmark.

/** @typedef {{ glyph: string, span: Element }} ShownCell */

/**
 * Each row's cells, as the screen's layers show them together.
 * @param {Element} screen
 * @returns {ShownCell[][]}
 */
export function shownCells(screen) {
  /** @type {ShownCell[][]} */
  const rows = [];
  for (const layer of screen.children) {
    let [row, column] = [0, 0];
    for (const node of layer.childNodes) {
      for (const glyph of node.textContent ?? '') {
        if (glyph === '\n') {
          [row, column] = [row + 1, 0];
          continue;
        }
        // Outside a span, a layer is clear.
        if (node instanceof Element) (rows[row] ??= [])[column] = { glyph, span: node };
        column++;
      }
    }
  }
  return rows;
}

/** @param {ShownCell[][]} rows */
export const textOf = (rows) => rows.map((row) => row.map(({ glyph }) => glyph).join('')).join('\n');
