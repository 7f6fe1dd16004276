// The buttons that choose a tool for painting, and those that act on a selection.

import { svg } from '../editor/svg.js';
import { h } from '../ui/dom.js';

/** @import { DrawingTool } from './drawing.js' */
/** @typedef {DrawingTool | 'select'} Tool */

/** The label, the hint and the picture of each button. A picture is a path of lines, 16 units a side. */
const BUTTONS = {
  brush: ['Brush', 'Paint freehand', 'M1 13C3 2 7 2 8 8s5 5 7-5'],
  line: ['Line', 'Draw a line', 'M2 14 14 2'],
  rectangle: ['Rectangle', 'Draw the outline of a rectangle', 'M1 3h14v10H1z'],
  block: ['Block', 'Draw a filled rectangle', 'M1 3h14v10H1zM1 5h14M1 7h14M1 9h14M1 11h14'],
  fill: ['Fill', 'Fill an area', 'M5 1l7 7-5.5 5.5-5-5L7 3M2 8h10M14.5 10v5'],
  select: [
    'Select',
    'Select cells, then drag them',
    'M1 5V2h4M11 2h4v3M15 11v3h-4M5 14H1v-3M7 2h2M7 14h2M1 7v2M15 7v2',
  ],
  copy: ['Copy', 'Dragging the selection copies it (Alt or Ctrl)', 'M6 6h9v9H6zM4 10H1V1h9v3'],
  clear: ['Clear', 'Make the selection floor (Delete)', 'M1 4h14M6 4V1h4v3M3 4l1 11h8l1-11'],
};

/** @type {(name: keyof typeof BUTTONS, onclick: () => void) => HTMLButtonElement} */
function pictureButton(name, onclick) {
  const [label, title, d] = BUTTONS[name];
  const picture = svg('svg', { viewBox: '0 0 16 16', 'aria-hidden': 'true' }, svg('path', { d }));
  return h('button', { ariaLabel: label, title, onclick }, picture, h('span', {}, label));
}

/** @type {Tool[]} */
const TOOLS = ['brush', 'line', 'rectangle', 'block', 'fill', 'select'];

export class Toolbox {
  element = h('div', { className: 'toolbox', role: 'group', ariaLabel: 'Tools' });
  /** @type {Tool} */
  tool = 'brush';
  /** Whether dragging the selection copies it. */
  isCopying = false;
  /** @type {DrawingTool} */
  #lastDrawingTool = 'brush';
  #hasSelection = false;
  #toolButtons = TOOLS.map((tool) => pictureButton(tool, () => this.#choose(tool)));
  #copyButton = pictureButton('copy', () => this.#toggleCopying());
  #clearButton;
  #dropSelection;

  /** @param {{ clearSelection: () => void, dropSelection: () => void }} commands */
  constructor({ clearSelection, dropSelection }) {
    this.#clearButton = pictureButton('clear', clearSelection);
    this.#dropSelection = dropSelection;
    this.element.append(...this.#toolButtons, this.#copyButton, this.#clearButton);
    // The caret stays in the text.
    this.element.onmousedown = ({ target }) => target === this.element;
    this.#update();
  }

  /** @param {boolean} hasSelection */
  followSelection(hasSelection) {
    this.#hasSelection = hasSelection;
    this.isCopying &&= hasSelection;
    this.#update();
  }

  returnToDrawing() {
    this.#choose(this.#lastDrawingTool);
  }

  /** @param {Tool} tool */
  #choose(tool) {
    this.tool = tool;
    if (tool !== 'select') this.#lastDrawingTool = tool;
    this.#dropSelection();
    this.#update();
  }

  #toggleCopying() {
    this.isCopying = this.#hasSelection && !this.isCopying;
    this.#update();
  }

  #update() {
    this.#toolButtons.forEach((each, index) =>
      each.setAttribute('aria-pressed', String(TOOLS[index] === this.tool)),
    );
    this.#copyButton.setAttribute('aria-pressed', String(this.isCopying));
    // Not `disabled`, which would drop the focus out of the game.
    for (const each of [this.#copyButton, this.#clearButton])
      each.setAttribute('aria-disabled', String(!this.#hasSelection));
  }
}
