// The journal's page of the runs that have ended.

import { MODES } from '../modes.js';
import { button, facts, h } from '../ui/dom.js';
import { describeContest, describeTime } from '../ui/storage-wording.js';
import { clock } from '../ui/wording.js';

/** @import { PastRun } from '../core/voidwalker.js' */
/** @import { MenuContext } from '../ui/menus.js' */

/**
 * @param {MenuContext} context
 * @param {PastRun} run
 */
function describeRun({ game, navigation }, { record, at, ranked, killer }) {
  const contest = describeContest(MODES, record);
  if (!contest) return [];
  const { seed, seconds, won } = record.best;
  const end = [contest.score, record.kind !== 'hunt' && clock(seconds), killer && `killed by the ${killer}`];
  function offerSeed() {
    game.prepare({ mode: contest?.mode, seed: undefined, level: 1, variant: contest?.variant });
    game.typedSeed = seed;
    navigation.home();
  }
  const lines = [
    h('b', { className: won ? 'exit' : '' }, `${contest.name}${ranked ? '' : ' (unranked)'}`),
    h('div', {}, end.filter(Boolean).join(', ')),
    h('small', {}, `${describeTime(at * 1000)}. Seed: `, h('bdi', { translate: false }, seed)),
  ];
  return h('li', {}, h('div', {}, ...lines), button('This seed', offerSeed));
}

/** @param {MenuContext} context */
export function historyPage(context) {
  const runs = context.profile.stored.history().reverse();
  if (runs.length === 0) return [h('p', { className: 'note' }, 'No run has ended yet.')];
  const totals = facts([
    ['Runs', String(runs.length)],
    ['Victories', String(runs.filter(({ record }) => record.best.won).length)],
    ['Time', clock(runs.reduce((sum, { record }) => sum + record.best.seconds, 0))],
  ]);
  return [totals, h('ul', { className: 'list saves' }, ...runs.flatMap((run) => describeRun(context, run)))];
}
