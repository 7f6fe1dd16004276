// What the menus for maps and for dungeons share: lists of files, and being told what is wrong.

import { button, dialog, h, row } from '../dom.js';

/** @import { MapError } from '../../map/error.js' */
/** @import { Handler } from '../dom.js' */

/** @type {(name: string, open: () => unknown, note: string, className?: string) => HTMLElement} */
export const fileLine = (name, open, note, className = 'note') =>
  h(
    'li',
    {},
    Object.assign(button(name, open), { translate: false }),
    note && h('span', { className }, note),
  );

/** @type {(title: string, back: Handler, lines: HTMLElement[]) => HTMLElement} */
export const fileList = (title, back, lines) =>
  dialog(title, row(button('Back', back, 'primary back')), h('ul', { className: 'list files' }, ...lines));

/** @param {{ noun: string, loss: string, open: Handler, back: Handler }} props */
export const confirmOpeningMenu = ({ noun, loss, open, back }) =>
  dialog(
    `Open the ${noun}?`,
    h('p', { className: 'pitch' }, `Opening it ${loss}.`),
    row(button('Back', back, 'primary back'), button('Open it', open)),
  );

/** @param {MapError} error */
function refusalReport({ code, line, column, message, excerpt }) {
  const margin = String(excerpt.at(-1)?.line).length;
  const lines = excerpt.flatMap(({ line, before, marked, after }) => [
    `${String(line).padStart(margin)} │ ${before}`,
    ...(marked
      ? [h('mark', {}, marked), `${after}\n${' '.repeat(margin)} │ ${' '.repeat([...before].length)}^`]
      : []),
    '\n',
  ]);
  return h(
    'div',
    { className: 'refusal' },
    h('p', { className: 'enemy' }, excerpt.length > 0 ? `Line ${line}, column ${column}: ${code}` : code),
    h('p', {}, message),
    ...(excerpt.length > 0 ? [h('pre', { translate: false, tabIndex: 0 }, ...lines)] : []),
  );
}

/** @type {(noun: string, name: string, error: MapError, choices: HTMLElement) => HTMLElement} */
export function refusalDialog(noun, name, error, choices) {
  const menu = dialog(
    `This ${noun} ${error.code === 'unreadable' ? 'cannot be read' : 'is refused'}`,
    h('p', { className: 'pitch' }, h('bdi', { translate: false }, name)),
    refusalReport(error),
    choices,
  );
  menu.setAttribute('role', 'alertdialog');
  return menu;
}
