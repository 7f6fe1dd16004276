// What the editor says of a map. Each place that it names is a button, which leads there.

import { button, forKeys, h } from '../ui/dom.js';

/** @import { Spot } from '../ui/text-field.js' */
/** @import { MapError } from './error.js' */
/** @import { Reading } from './reader.js' */
/** @typedef {(spot: Spot) => void} GoTo */

/** @type {(fault: MapError, goTo: GoTo) => HTMLElement[]} */
const describeFault = (fault, goTo) => [
  h(
    'p',
    { className: 'enemy' },
    button(`Line ${fault.line}, column ${fault.column}`, () => goTo(fault), 'link'),
    `: ${fault.code}`,
  ),
  h('p', {}, fault.message),
];

/** @type {(refusal: MapError, goTo: GoTo) => HTMLElement[]} */
export const refusedVerdict = (refusal, goTo) => [
  ...describeFault(refusal, goTo),
  h(
    'p',
    { className: 'note' },
    refusal.lenientAccepts ? 'With Lenient on, it plays. ' : '',
    'The view shows the last map that was accepted.',
  ),
];

/** @type {(reading: Reading, goTo: GoTo) => HTMLElement[]} */
export function acceptedVerdict({ warnings, forgiven }, goTo) {
  const count = warnings.length === 1 ? 'a warning' : `${warnings.length} warnings`;
  const summary = forgiven
    ? `The map plays only with Lenient on: the strict rules refuse it as ${forgiven.code}.`
    : `The map is sound${warnings.length > 0 ? `, with ${count}` : ''}.`;
  return [
    h(
      'p',
      { className: warnings.length > 0 ? 'treasure' : 'exit' },
      summary,
      forKeys(' Click the view to walk.'),
    ),
    ...warnings.map((warning) =>
      h(
        'p',
        {},
        button(`Line ${warning.line}`, () => goTo(warning), 'link'),
        `: ${warning.message}`,
      ),
    ),
  ];
}
