// The errors and warnings that the editor shows. Each place that it names is a button, which leads there.

import { button, h } from '../ui/dom.js';

/** @import { TextPosition } from './text-field.js' */

/** @typedef {{ message: string, remedy?: { label: string, apply: () => void } }} Remark A remedy changes the text. */

/**
 * @typedef {object} Diagnostics
 * @property {(Node | string)[]} summary
 * @property {(TextPosition & Remark)[]} warnings
 * @property {Required<TextPosition> & Remark & { code?: string }} [refusal] Its code is for those who test programs by it.
 * @property {TextPosition} [forgiven] A fault that is marked, though the text plays.
 */

const MOST_WARNINGS_LISTED = 6;

/** @param {{ line: number, message: string }} warning */
export const describeWarning = ({ line, message }) => `Line ${line}: ${message}`;

/** For one who is playing, and not editing. @param {{ line: number, message: string }[]} warnings */
export function listWarnings(warnings) {
  const more = warnings.length - MOST_WARNINGS_LISTED;
  const lines = warnings.slice(0, MOST_WARNINGS_LISTED).map(describeWarning);
  return more > 0 ? [...lines, `The editor lists ${more} more.`] : lines;
}

/** Such as "The map is sound, with a warning." @type {(noun: string, warnings: unknown[]) => string} */
export const describeValid = (noun, { length }) =>
  `The ${noun} is sound${length > 1 ? `, with ${length} warnings` : length ? ', with a warning' : ''}.`;

/** @type {(diagnostics: Diagnostics, goTo: (spot: TextPosition) => void) => HTMLElement[]} */
export function describeDiagnostics({ summary, warnings, refusal }, goTo) {
  /** @type {(label: string, spot: TextPosition) => HTMLElement} */
  const link = (label, spot) => button(label, () => goTo(spot), 'link');
  const remedyOf = (/** @type {Remark} */ { remedy }) =>
    remedy ? [' ', button(remedy.label, remedy.apply, 'link')] : [];
  if (refusal) {
    const { line, column, code, message } = refusal;
    return [
      h(
        'p',
        { className: 'enemy' },
        link(`Line ${line}, column ${column}`, refusal),
        `: ${code ?? message}`,
        ...remedyOf(refusal),
      ),
      h('p', {}, code ? message : ''),
      h('p', { className: 'note' }, ...summary),
    ];
  }
  return [
    h('p', { className: warnings.length > 0 ? 'treasure' : 'exit' }, ...summary),
    ...warnings.map((warning) =>
      h(
        'p',
        { className: 'treasure' },
        link(`Line ${warning.line}`, warning),
        `: ${warning.message}`,
        ...remedyOf(warning),
      ),
    ),
  ];
}
