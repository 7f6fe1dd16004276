// Arrows over the text, from what gives a signal to what waits for it.

import { PADDING } from '../editor/ruler.js';
import { svg } from '../editor/svg.js';
import { toggle } from '../ui/dom.js';
import { Arrow } from './arrow.js';

/** @import { TextField, TextPosition } from '../editor/text-field.js' */
/** @import { Grids } from './grid.js' */

/** @typedef {Required<TextPosition>} Spot */
/** @import { Wire } from '../core/voidwalker.js' */

/** Of those in sight. More could not be told apart. */
const MOST_DRAWN = 200;

export class Wires {
  toggle = toggle('Signals', false, (on) => {
    this.#showsAll = on;
    this.#update();
  });
  #layer = svg('svg', { class: 'wires', 'aria-hidden': 'true' });
  /** @type {Wire[]} */
  #wires = [];
  /** The wires that leave or reach each thing, by `#thingAt`. @type {Map<string, Wire[]>} */
  #byThing = new Map();
  #showsAll = false;
  /** Under the mouse. @type {Spot | undefined} */
  #pointed;
  /** Where a press ended, until the caret is next moved. Painting may leave the caret elsewhere. @type {Spot | undefined} */
  #touched;
  /** What the layer was last drawn from. @type {unknown[]} */
  #drawn = [];
  #resizes = new ResizeObserver(() => this.redraw());
  #field;
  #getGrids;

  /**
   * @param {TextField} field
   * @param {() => Grids} getGrids Of the text as it stands.
   */
  constructor(field, getGrids) {
    const { element, area } = field;
    this.#field = field;
    this.#getGrids = getGrids;
    this.toggle.hidden = true;
    area.after(this.#layer);
    /**
     * @template {keyof HTMLElementEventMap} Type
     * @param {Type} type
     * @param {(event: HTMLElementEventMap[Type]) => unknown} [note]
     */
    const follow = (type, note) =>
      element.addEventListener(type, (event) => {
        if (this.#wires.length === 0) return;
        note?.(event);
        this.#update();
      });
    follow('pointermove', (event) => (this.#pointed = field.spotAt(event)));
    follow('pointerleave', () => (this.#pointed = undefined));
    follow('pointerup', (event) => (this.#touched = field.spotAt(event)));
    follow('keyup', () => (this.#pointed = this.#touched = undefined));
    follow('focusin', () => (this.#touched = undefined));
    follow('click');
    area.addEventListener('scroll', () => this.#update());
    // The letters change their size with the field's.
    this.#resizes.observe(area);
  }

  stop() {
    this.#resizes.disconnect();
  }

  /** @param {Wire[]} wires Of the text as it stands. */
  show(wires) {
    this.#wires = wires;
    this.#pointed = this.#touched = undefined;
    this.#byThing.clear();
    for (const wire of wires)
      for (const thing of new Set([this.#thingAt(wire.from), this.#thingAt(wire.to)])) {
        if (!this.#byThing.has(thing)) this.#byThing.set(thing, []);
        this.#byThing.get(thing)?.push(wire);
      }
    this.toggle.hidden = wires.length === 0;
    this.redraw();
  }

  /** For when the text has been laid out anew. */
  redraw() {
    this.#drawn = [];
    this.#update();
  }

  /** A name that all the characters of a cell share, and so do all those of a setting's line. @param {Spot} spot */
  #thingAt(spot) {
    const grids = this.#getGrids();
    return `${spot.line}:${grids.rows.has(spot.line) ? grids.inCells(spot).column : ''}`;
  }

  /** The one with wires that the author is attending to. A caret touches the letter on each side of it. */
  #thingInFocus() {
    const { caret } = this.#field;
    const chosen = this.#touched ? [this.#touched] : [];
    if (!this.#touched || this.#touched.line === caret.line)
      chosen.push(caret, { ...caret, column: caret.column - 1 });
    return [this.#pointed ?? [], chosen]
      .flat()
      .map((spot) => this.#thingAt(spot))
      .find((thing) => this.#byThing.has(thing));
  }

  #update() {
    if (this.#wires.length === 0) return this.#layer.replaceChildren();
    const { area, ruler } = this.#field;
    this.#layer.style.translate = `${-area.scrollLeft}px ${-area.scrollTop}px`;
    const [first, last] = ruler.linesInSight;
    const isInSight = (/** @type {Wire} */ { from, to }) =>
      Math.max(from.line, to.line) >= first && Math.min(from.line, to.line) <= last;
    const thing = this.#thingInFocus();
    const own = this.#byThing.get(thing ?? '') ?? [];
    const wires = [...new Set([...own, ...(this.#showsAll ? this.#wires : [])])]
      .filter(isInSight)
      .slice(0, MOST_DRAWN);
    const drawn = [thing, ...wires];
    if (drawn.length === this.#drawn.length && drawn.every((each, index) => each === this.#drawn[index]))
      return;
    this.#drawn = drawn;
    this.#draw(wires, thing);
  }

  /** @type {(wires: Wire[], thing: string | undefined) => void} */
  #draw(wires, thing) {
    const middles = this.#middlesOf(wires.flatMap(({ from, to }) => [from, to]));
    const gap = this.#field.ruler.lineHeight * 0.35;
    /** One for each signal of a thing, however many arrows it has. @type {Map<string, SVGElement>} */
    const labels = new Map();
    const arrows = wires.map(({ signal, from, to }, index) => {
      const arrow = new Arrow(middles[2 * index], middles[2 * index + 1], gap);
      const [giver, receiver] = [this.#thingAt(from), this.#thingAt(to)];
      const key = `${receiver === thing ? receiver : giver} ${signal}`;
      if (!labels.has(key)) labels.set(key, arrow.label(signal, receiver === thing));
      const d = arrow.outline;
      const kind = giver === thing || receiver === thing ? 'wire is-in-focus' : 'wire';
      return svg('g', { class: kind }, svg('path', { d, class: 'edge' }), svg('path', { d }));
    });
    // Those in focus are first in the list, and go on top.
    this.#layer.replaceChildren(...arrows.reverse(), ...labels.values());
  }

  /** In pixels from the field's corner, before it is scrolled. @param {Spot[]} spots */
  #middlesOf(spots) {
    const [{ lines, ruler }, grids] = [this.#field, this.#getGrids()];
    const widths = ruler.widthsOf(
      spots.flatMap(({ line, column }) => {
        const characters = [...(lines[line - 1] ?? '')];
        const next = grids.rows.get(line)?.columns.find((start) => start > column) ?? column + 1;
        return [column, next].map((end) => characters.slice(0, end - 1).join(''));
      }),
    );
    const { lineHeight } = ruler;
    return spots.map(({ line }, index) => ({
      x: PADDING + (widths[2 * index] + widths[2 * index + 1]) / 2,
      y: PADDING + (line - 0.5) * lineHeight,
    }));
  }
}
