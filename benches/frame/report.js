// Turns the browsers' samples into Markdown tables.

/** @import { Results, Sample, Scene } from './measure.js' */
/** @typedef {Results & { browser: string }} Run */

const TARGETS = { delivered: 0.9, peer: 0.6, floor: 2.6, wasm: 0.5, hitch: 4 };
const DETAILS = /** @type {const} */ (['low', 'high']);

/** @type {(values: number[], share?: number) => number} */
const percentile = (values, share = 0.5) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
/** @type {(samples: Sample[], field: keyof Sample, share?: number) => number} */
const of = (samples, field, share) =>
  percentile(
    samples.flatMap((sample) => sample[field] ?? []),
    share,
  );
/** @type {(header: string[], rows: unknown[][]) => string} */
const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

/** @type {(figure: number, bound: number) => string} */
const atMost = (figure, bound) => figure.toFixed(2) + (figure > bound ? ' (missed)' : '');
/** @type {(samples: Sample[], over: keyof Sample, under: keyof Sample) => number} */
const ratio = (samples, over, under) => of(samples, over) / of(samples, under);

/** The target holds only where low detail reaches it. @param {Scene} scene */
function delivered({ rates, chosenRuns }) {
  const [auto, low] = [rates.auto, rates.low].map((each) => percentile(each) / percentile(rates.floor));
  const verdict = auto < TARGETS.delivered && low >= TARGETS.delivered ? ' (missed)' : '';
  return [auto.toFixed(2) + verdict, percentile(chosenRuns).toFixed(0), low.toFixed(2)];
}

/** @type {(runs: Run[], cells: (scene: Scene) => unknown[]) => unknown[][]} */
const byScene = (runs, cells) =>
  runs.flatMap(({ browser, scenes }) =>
    Object.entries(scenes).map(([name, scene]) => [`${browser}, ${name}`, ...cells(scene)]),
  );

/** @param {Run[]} runs */
const targets = (runs) =>
  table(
    [
      'scene',
      `auto: frames delivered ÷ the floor's, at least ${TARGETS.delivered} if low's are`,
      'auto: runs',
      "low: frames delivered ÷ the floor's",
      `high: frame ÷ peer, at most ${TARGETS.peer}`,
      `low: frame ÷ floor, at most ${TARGETS.floor}`,
      `wasm ÷ floor, low / high, at most ${TARGETS.wasm}`,
    ],
    byScene(runs, (scene) => [
      ...delivered(scene),
      atMost(ratio(scene.high, 'ours', 'peer'), TARGETS.peer),
      atMost(ratio(scene.low, 'ours', 'floor'), TARGETS.floor),
      DETAILS.map((detail) => atMost(ratio(scene[detail], 'wasm', 'floor'), TARGETS.wasm)).join(' / '),
    ]),
  );

/** @param {Run[]} runs */
const hitches = (runs) =>
  table(
    [
      `longest frame ÷ the median, at most ${TARGETS.hitch}`,
      'entering a level',
      'meeting new figures',
      'median, ms',
    ],
    runs.map(({ browser, hitches: { entering, meeting, usual } }) => [
      browser,
      ...[entering, meeting].map((times) => atMost(Math.max(...times) / percentile(usual), TARGETS.hitch)),
      percentile(usual).toFixed(1),
    ]),
  );

/** @param {Run[]} runs */
const times = (runs) =>
  table(
    [
      'ms: median / 99th percentile',
      'frame on low',
      'frame on high',
      'of which wasm',
      'floor',
      'peer',
      'frames a second: auto / low / the floor',
    ],
    byScene(runs, ({ low, high, rates }) => [
      ...[low, high].map((samples) => spread(samples, 'ours')),
      ...[spread(high, 'wasm'), spread(high, 'floor'), spread(high, 'peer')],
      [rates.auto, rates.low, rates.floor].map((each) => percentile(each).toFixed(0)).join(' / '),
    ]),
  );

/** @type {(samples: Sample[], field: keyof Sample) => string} */
const spread = (samples, field) =>
  [0.5, 0.99].map((share) => of(samples, field, share).toFixed(1)).join(' / ');

/** @param {Run} run Every browser plays nearly the same frames. */
const route = ({ scenes }) =>
  table(
    [
      'scene',
      'frames on each detail',
      'of which attacking',
      'enemies near: median / most',
      ...DETAILS.map((detail) => `spans on ${detail}: median / most`),
    ],
    Object.entries(scenes).map(([name, scene]) => [
      name,
      scene.low.length,
      scene.low.filter(({ attacks }) => attacks).length,
      `${of(scene.low, 'crowd')} / ${of(scene.low, 'crowd', 1)}`,
      ...DETAILS.map((detail) => `${of(scene[detail], 'spans')} / ${of(scene[detail], 'spans', 1)}`),
    ]),
  );

/** @type {(runs: Run[]) => string} */
export const report = (runs) => [targets(runs), hitches(runs), times(runs), route(runs[0])].join('\n\n');
