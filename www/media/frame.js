// A frame that outlives the engine that drew it, and the reading of its layers as runs of coloured text.

import { palette } from '../core/voidwalker.js';
import { h } from '../ui/dom.js';
import { assignLayer } from '../ui/screen.js';

/** @import { Engine, Layer } from '../core/voidwalker.js' */

/**
 * @typedef {object} Frame
 * @property {Record<Layer, string>} layers The HTML of each, from the back.
 * @property {string} backdrop The colour behind them.
 * @property {number} cellAspect The shape of cell that it was drawn for.
 */
/** @typedef {{ colour: string, background?: string }} Ink Each is `#rrggbb`. */
/** @typedef {{ row: number, column: number, glyphs: string[], ink: Ink | undefined }} TextRun With no ink, it is clear. */

/** By class. @type {Map<string, Ink> | undefined} */
let inks;

function readInks() {
  const rules = palette().matchAll(/\.(\w+)\{color:(#\w+)(?:;background:(#\w+))?\}/g);
  return new Map([...rules].map(([, name, colour, background]) => [name, { colour, background }]));
}

/** What the engine drew last. @type {(engine: Engine, cellAspect: number) => Frame} */
export const frameOf = (engine, cellAspect) => ({
  layers: {
    world: engine.html('world'),
    effects: engine.html('effects'),
    hand: engine.html('hand'),
    arrows: engine.html('arrows'),
    minimap: engine.html('minimap'),
  },
  backdrop: `#${engine.backdrop().toString(16).padStart(6, '0')}`,
  cellAspect,
});

/** A span that goes on into the next row gives a run for each. @param {string} html One layer. */
export function runsOf(html) {
  inks ??= readInks();
  const layer = h('div');
  assignLayer(layer, html);
  /** @type {TextRun[]} */
  const runs = [];
  let [row, column] = [0, 0];
  for (const node of layer.childNodes) {
    const ink = node instanceof Element ? inks.get(node.className) : undefined;
    for (const [index, line] of (node.textContent ?? '').split('\n').entries()) {
      if (index > 0) [row, column] = [row + 1, 0];
      const glyphs = [...line];
      if (line) runs.push({ row, column, glyphs, ink });
      column += glyphs.length;
    }
  }
  return runs;
}
