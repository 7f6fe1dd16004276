// The words for the core's comparison of a run with its rival: on the way, and at the end.

import { points } from '../modes/waves.js';
import { clock, counted, secondsOf, TICKS_PER_SECOND } from '../ui/wording.js';
import { describeResult, describeTarget } from './result.js';

/** @import { Criterion, Engine, RunSummary, Verdict } from '../core/voidwalker.js' */
/** @typedef {{ sign: number, words: string }} Wording The sign is 1 when ahead, -1 when behind, or else 0. */

/** @type {Partial<Record<Criterion, string>>} */
const NO_CONTEST = {
  'own-skip': 'No contest: a level was skipped.',
  'rival-skip': 'No contest: the challenger skipped a level.',
};

/** Of a run that has a rival. @param {Engine} engine */
const judge = (engine) => ({
  .../** @type {Verdict} */ (engine.verdict()),
  own: /** @type {RunSummary} */ (engine.summary()),
});

/** @param {number} ticks */
function describeGap(ticks) {
  const seconds = ticks / TICKS_PER_SECOND;
  return seconds < 60 ? `${seconds.toFixed(seconds < 0.1 ? 2 : 1)} s` : clock(secondsOf(ticks));
}

/** @type {(by: Criterion, lead: number, run: RunSummary) => string} */
function describeMargin(by, lead, { mode }) {
  const size = Math.abs(lead);
  if (by === 'victory') return 'a victory';
  if (by === 'level') return counted(size, 'level');
  if (by === 'score' && mode === 'arena') return `${points(size)} points`;
  return by === 'score' ? `${size} ${mode === 'hunt' ? 'gold' : 'treasure'}` : describeGap(size);
}

/** Nothing if no run can be compared with the rival. @param {RunSummary} rival */
export const toBeat = (rival) => (rival.hasSkipped ? undefined : `To beat: ${describeTarget(rival)}`);

/** @type {(engine: Engine) => Wording} */
export function describeVerdict(engine) {
  const { by, lead, own } = judge(engine);
  const [ahead, behind, tie] =
    own.outcome === 'playing'
      ? ['Ahead so far', 'Behind so far', 'Level so far.']
      : engine.racesOwnBest
        ? ['Your best on this seed', 'Short of your best', 'The same as your best.']
        : ['Challenge beaten', 'The challenge stands', 'A dead heat.'];
  const words = lead ? `${lead > 0 ? ahead : behind}, by ${describeMargin(by, lead, own)}.` : tie;
  return { sign: Math.sign(lead), words: NO_CONTEST[by] ?? words };
}

/** For an invitation. @type {(best: RunSummary, verdict: Verdict) => string | undefined} */
export function describeOwnBest(best, { by, lead }) {
  if (NO_CONTEST[by]) return undefined;
  const margin = lead && `${lead > 0 ? 'ahead of' : 'behind'} it by ${describeMargin(by, lead, best)}`;
  return `Your best here, ${describeResult(best)}, is ${margin || 'level with it'}.`;
}

/**
 * Against the ghost as it stood at this time, or with no ghost against its last score.
 * @type {(engine: Engine, score: number, rival: RunSummary) => Wording}
 */
function describeScoreGap(engine, score, rival) {
  const [ghost, whose] = [engine.ghostScore(), engine.racesOwnBest ? 'Best' : 'Rival'];
  const lead = score - (ghost ?? rival.score);
  const gap = lead
    ? `${lead > 0 ? '▲' : '▼'} ${points(Math.abs(lead))} ${lead > 0 ? 'ahead of' : 'behind'}`
    : 'Even with';
  const other = ghost === undefined ? 'your rival' : `the ghost · ${whose} ${points(rival.score)}`;
  return { sign: Math.sign(lead), words: `${gap} ${other}` };
}

/**
 * What the HUD says of a race: the pace until the run has got as far as its rival, and from then on the verdict.
 * @type {(engine: Engine, rival: RunSummary) => Wording}
 */
export function describeRace(engine, rival) {
  const { by, lead, pace, own } = judge(engine);
  if (own.mode === 'arena') return describeScoreGap(engine, own.score, rival);
  const [isHunt, noContest] = [own.mode === 'hunt', NO_CONTEST[by]];
  /** @type {(by: Criterion, lead: number) => Wording} */
  function atThisPlace(by, lead) {
    const margin = describeMargin(by, lead, own);
    const gap = lead > 0 ? `▲ ${margin} ahead` : lead < 0 ? `▼ ${margin} behind` : 'Level';
    const place = isHunt ? `wave ${own.splits.length + 1}` : `depth ${own.level}`;
    const isLast = !isHunt && own.level === rival.level && rival.outcome === 'over';
    return { sign: Math.sign(lead), words: `${gap} at ${place}${isLast ? ', where your rival fell' : ''}` };
  }

  if (noContest) return { sign: 0, words: noContest };
  if (pace !== null) return atThisPlace('time', pace);
  if (lead > 0 && by === 'victory') return { sign: 1, words: '▲ A victory, which your rival lacks' };
  if (lead > 0 && by === 'level') return { sign: 1, words: '▲ Deeper than your rival' };
  if (lead > 0 && by === 'score') return { sign: 1, words: '▲ Richer than your rival' };
  if (lead > 0 && isHunt) return { sign: 1, words: '▲ Outlasted your rival' };
  const hasCaughtUp = !isHunt && own.level > own.depth && by !== 'victory' && by !== 'level';
  return hasCaughtUp || lead > 0 ? atThisPlace(by, lead) : { sign: 0, words: toBeat(rival) ?? '' };
}
