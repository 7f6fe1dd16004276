// The caption and the buttons of two lines that every mode's title is made of.

import { button, h, setText } from '../dom.js';

/** @import { Handler } from '../dom.js' */

/** @type {(name: Node | string, ...words: (Node | string)[]) => HTMLElement} */
export const caption = (name, ...words) =>
  h('p', { className: 'pitch caption' }, h('b', {}, name), ' · ', ...words);

/**
 * Gives a button a word, and under it what the word applies to. It is read out as "Play: The Keep".
 * @param {HTMLElement} control
 * @param {string} label
 * @param {string} detail
 */
export function setLabel(control, label, detail) {
  control.classList.toggle('detailed', Boolean(detail));
  if (!detail) return setText(control, label);
  if (control.textContent === `${label}: ${detail}`) return;
  control.replaceChildren(
    label,
    h('span', { className: 'spoken' }, ': '),
    h('small', {}, h('bdi', { translate: false }, detail)),
  );
}

/** @type {(label: string, detail: string, onclick: Handler, className?: string) => HTMLElement} */
export function detailedButton(label, detail, onclick, className) {
  const control = button('', onclick, className);
  setLabel(control, label, detail);
  return control;
}
