// The journal's page of the runs that have ended.

import { catalogue } from '../catalogue.js';
import { MODES } from '../modes.js';
import { button, facts, h } from '../ui/dom.js';
import { describeContest, describeTime } from '../ui/storage-wording.js';
import { clock, nameOfCause } from '../ui/wording.js';

/** @import { PastRun } from '../core/voidwalker.js' */
/** @import { Plan } from '../modes/mode.js' */
/** @typedef {(start: Omit<Plan, 'level'> & { seed: string }) => void} OfferSeed Offers to play it again. */

/**
 * @param {PastRun} run
 * @param {OfferSeed} offerSeed
 */
function describeRun({ record, at, ranked, killer }, offerSeed) {
  const contest = describeContest(MODES, record);
  if (!contest) return [];
  const { seed, seconds, won } = record.best;
  const { mode, variant, twist, kit, rung } = contest;
  const end = [
    contest.score,
    record.kind !== 'hunt' && clock(seconds),
    killer && `killed by ${nameOfCause(killer, twist)}`,
  ];
  const start = { mode, variant, seed, kit, rung, rules: record.rules ? Number(record.rules) : undefined };
  const lines = [
    h('b', { className: won ? 'exit' : '' }, `${contest.name}${ranked ? '' : ' (unranked)'}`),
    h('div', {}, end.filter(Boolean).join(', ')),
    h('small', {}, `${describeTime(at * 1000)}. Seed: `, h('bdi', { translate: false }, seed)),
  ];
  return h(
    'li',
    {},
    h('div', {}, ...lines),
    button('This seed', () => offerSeed(start)),
  );
}

/** @type {(history: PastRun[], offerSeed: OfferSeed) => HTMLElement[]} */
export function historyPage(history, offerSeed) {
  const runs = [...history].reverse();
  if (runs.length === 0) return [h('p', { className: 'note' }, 'No run has ended yet.')];
  const totals = facts([
    ['Runs', String(runs.length)],
    ['Victories', String(runs.filter(({ record }) => record.best.won).length)],
    ['Time', clock(runs.reduce((sum, { record }) => sum + record.best.seconds, 0))],
  ]);
  return [
    totals,
    ...(runs.length >= catalogue().mostPastRuns
      ? [h('p', { className: 'note' }, `Only the latest ${runs.length} runs are kept and counted.`)]
      : []),
    h('ul', { className: 'list saves' }, ...runs.flatMap((run) => describeRun(run, offerSeed))),
  ];
}
