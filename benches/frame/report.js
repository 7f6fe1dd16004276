// Turns the browsers' samples into Markdown tables.

/** @import { Results, Sample } from './measure.js' */
/** @typedef {Results & { browser: string }} Run */

const SCENES = /** @type {const} */ ([
  ['shallow', 'level 1'],
  ['deep', 'level 50'],
  ['fight', 'busiest fight'],
]);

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

/** @param {Run[]} runs */
function targets(runs) {
  /** @type {(name: string, most: number, figure: (run: Run) => number, digits?: number) => unknown[]} */
  const row = (name, most, figure, digits = 2) => [
    name,
    `at most ${most}`,
    ...runs.map(figure).map((value) => value.toFixed(digits) + (value > most ? ' (missed)' : '')),
  ];
  /** @type {(name: string, most: number, figure: (samples: Sample[]) => number, digits?: number) => unknown[][]} */
  const byScene = (name, most, figure, digits) =>
    SCENES.map(([key, scene]) => row(`${name}, ${scene}`, most, ({ scenes }) => figure(scenes[key]), digits));

  return table(
    ['figure', 'target', ...runs.map(({ browser }) => browser)],
    [
      ...byScene('frame ÷ floor', 1.5, (samples) => of(samples, 'ours') / of(samples, 'floor')),
      ...byScene('frame ÷ peer', 0.55, (samples) => of(samples, 'ours') / of(samples, 'peer')),
      ...byScene('% in wasm', 8, (samples) => (100 * of(samples, 'wasm')) / of(samples, 'ours'), 1),
      row('level 50 ÷ level 1', 1.1, ({ scenes }) => of(scenes.deep, 'ours') / of(scenes.shallow, 'ours')),
    ],
  );
}

/** @param {Run[]} runs */
function times(runs) {
  const fields = /** @type {const} */ (['ours', 'wasm', 'floor', 'peer']);
  return table(
    ['ms: median / 99th percentile', 'frame', 'of which wasm', 'floor', 'peer'],
    runs.flatMap(({ browser, scenes }) =>
      SCENES.map(([key, scene]) => [
        `${browser}, ${scene}`,
        ...fields.map((field) =>
          [0.5, 0.99].map((share) => of(scenes[key], field, share).toFixed(2)).join(' / '),
        ),
      ]),
    ),
  );
}

/** @param {Run[]} runs */
function frameRates(runs) {
  return table(
    ['frames a second', 'flicker on', 'flicker off'],
    runs.map(({ browser, frameRates: { on, off } }) => [
      browser,
      ...[on, off].map((rates) => percentile(rates, 0.5).toFixed(0)),
    ]),
  );
}

/** @param {Run} run Every browser plays the same frames. */
function route({ scenes }) {
  return table(
    ['scene', 'frames', 'of which attacking', 'enemies near: median / most', 'spans: median / most'],
    SCENES.map(([key, scene]) => [
      scene,
      scenes[key].length,
      scenes[key].filter(({ attacks }) => attacks).length,
      `${of(scenes[key], 'crowd')} / ${of(scenes[key], 'crowd', 1)}`,
      `${of(scenes[key], 'spans')} / ${of(scenes[key], 'spans', 1)}`,
    ]),
  );
}

/** @param {Run[]} runs */
export const report = (runs) => [targets(runs), times(runs), frameRates(runs), route(runs[0])].join('\n\n');
