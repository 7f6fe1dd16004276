// Turns the browsers' samples into Markdown tables.

/** @import { Results, Sample, Scene } from './measure.js' */
/** @typedef {{ browser: string, scenes: Results }} Run */
/** @typedef {Record<'unaware' | 'aware', { rate: number, spans: number }>} SlowDevice */

/** @type {(values: number[], share: number) => number} */
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
/** @type {(samples: Sample[], field: keyof Sample, share?: number) => number} */
const of = (samples, field, share = 0.5) =>
  percentile(
    samples.map((sample) => sample[field]),
    share,
  );
/** @type {(header: string[], rows: unknown[][]) => string} */
const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

/** @type {(rates: number[]) => number} */
const median = (rates) => percentile(rates, 0.5);

/** Each figure's name, its bound, the side that it must stay on, and how it is found. @type {[string, number, 1 | -1, (scene: Scene) => number][]} */
const TARGETS = [
  ['frame ÷ floor', 2.4, 1, ({ samples }) => of(samples, 'ours') / of(samples, 'floor')],
  ['frame ÷ peer', 0.6, 1, ({ samples }) => of(samples, 'ours') / of(samples, 'peer')],
  ['wasm ÷ floor', 0.5, 1, ({ samples }) => of(samples, 'wasm') / of(samples, 'floor')],
  ["frames delivered ÷ the floor's", 0.9, -1, ({ rates }) => median(rates.ours) / median(rates.floor)],
];

/** @type {(runs: Run[], cells: (scene: Scene) => unknown[]) => unknown[][]} */
const byScene = (runs, cells) =>
  runs.flatMap(({ browser, scenes }) =>
    Object.entries(scenes).map(([name, scene]) => [`${browser}, ${name}`, ...cells(scene)]),
  );

/** @param {Run[]} runs */
const targets = (runs) =>
  table(
    ['scene', ...TARGETS.map(([name, bound, side]) => `${name}, at ${side > 0 ? 'most' : 'least'} ${bound}`)],
    byScene(runs, (scene) =>
      TARGETS.map(
        ([, bound, side, figure]) =>
          figure(scene).toFixed(2) + (side * (figure(scene) - bound) > 0 ? ' (missed)' : ''),
      ),
    ),
  );

/** @param {Run[]} runs */
function times(runs) {
  const fields = /** @type {const} */ (['ours', 'wasm', 'floor', 'peer']);
  return table(
    [
      'ms: median / 99th percentile',
      'frame',
      'of which wasm',
      'floor',
      'peer',
      'frames a second: ours / the floor',
    ],
    byScene(runs, ({ samples, rates }) => [
      ...fields.map((field) => [0.5, 0.99].map((share) => of(samples, field, share).toFixed(2)).join(' / ')),
      [rates.ours, rates.floor].map((each) => median(each).toFixed(0)).join(' / '),
    ]),
  );
}

/** @param {Run} run Every browser plays nearly the same frames. */
const route = ({ scenes }) =>
  table(
    [
      'scene',
      'frames',
      'of which attacking',
      'enemies near: median / most',
      'spans in all layers: median / most',
    ],
    Object.entries(scenes).map(([name, { samples }]) => [
      name,
      samples.length,
      samples.filter(({ attacks }) => attacks).length,
      `${of(samples, 'crowd')} / ${of(samples, 'crowd', 1)}`,
      `${of(samples, 'spans')} / ${of(samples, 'spans', 1)}`,
    ]),
  );

/** @param {SlowDevice} slow */
const slowDevice = ({ unaware, aware }) =>
  table(
    ['the tall hall, with the processor slowed four times', 'spans', 'frames a second'],
    [
      ['with all its spans', unaware.spans.toFixed(0), unaware.rate.toFixed(1)],
      ['as it plays', aware.spans.toFixed(0), aware.rate.toFixed(1)],
    ],
  );

/** @type {(runs: Run[], slow?: SlowDevice) => string} */
export const report = (runs, slow) =>
  [targets(runs), times(runs), route(runs[0]), ...(slow ? [slowDevice(slow)] : [])].join('\n\n');
