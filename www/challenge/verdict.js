// How one run compares with another of the same start: on the way, and at the end.

import { clock, counted, secondsOf, TICKS_PER_SECOND } from '../ui/wording.js';
import { describeResult } from './result.js';

/** @import { RunSummary } from '../core/voidwalker.js' */
/** @typedef {{ lead: number, words: string }} Verdict The lead is 1 when ahead, -1 when behind, or else 0. */

const NO_CONTEST = { lead: 0, words: 'No contest: a level was skipped.' };

/** @type {(mine: RunSummary, rival: RunSummary) => boolean} */
const hasSkipped = (mine, rival) => mine.mode !== 'hunt' && rival.ranked && !mine.ranked;

/** @param {number} ticks */
function describeGap(ticks) {
  const seconds = Math.abs(ticks) / TICKS_PER_SECOND;
  return seconds < 60 ? `${seconds.toFixed(seconds < 0.1 ? 2 : 1)} s` : clock(secondsOf(Math.abs(ticks)));
}

/**
 * By how many ticks `mine` came sooner to where it is now, or NaN if that is not known.
 * @type {(mine: RunSummary, rival: RunSummary) => number}
 */
function leadAtSplit(mine, rival) {
  const index = mine.mode === 'hunt' ? mine.splits.length - 1 : mine.level - mine.depth - 1;
  return rival.splits[index] - mine.splits[index];
}

/**
 * A victory, then the deeper run, then the richer, and then the clock: in Hunt the longer life, and elsewhere the
 * sooner victory or arrival, since dying early is no feat.
 * @type {(mine: RunSummary, rival: RunSummary) => Verdict}
 */
export function verdictOn(mine, rival) {
  if (hasSkipped(mine, rival)) return NO_CONTEST;
  const [isHunt, hasWon] = [mine.mode === 'hunt', mine.outcome === 'won'];
  const [levels, score, later] = [
    mine.level - rival.level,
    mine.score - rival.score,
    mine.ticks - rival.ticks,
  ];
  const ticks = isHunt ? later : hasWon ? -later : leadAtSplit(mine, rival);
  /** @type {[number, string][]} */
  const margins = [
    [Number(hasWon) - Number(rival.outcome === 'won'), 'a victory'],
    [levels, counted(Math.abs(levels), 'level')],
    [score, `${Math.abs(score)} ${isHunt ? 'gold' : 'treasure'}`],
    [ticks, describeGap(ticks)],
  ];
  const [lead, margin] = margins.find(([lead]) => lead) ?? [0];
  if (mine.outcome === 'playing')
    return {
      lead: Math.sign(lead),
      words: lead ? `${lead > 0 ? 'Ahead' : 'Behind'} so far, by ${margin}.` : 'Level so far.',
    };
  if (!lead) return { lead, words: 'A dead heat.' };
  return {
    lead: Math.sign(lead),
    words: `${lead > 0 ? 'Challenge beaten' : 'The challenge stands'}, by ${margin}.`,
  };
}

/** What the HUD says of a race that is under way. @type {(mine: RunSummary, rival: RunSummary) => Verdict} */
export function leadOf(mine, rival) {
  if (hasSkipped(mine, rival)) return NO_CONTEST;
  const isHunt = mine.mode === 'hunt';
  if (isHunt ? mine.score > rival.score : mine.level > rival.level)
    return { lead: 1, words: `▲ ${isHunt ? 'Richer' : 'Deeper'} than your rival` };
  const ticks = leadAtSplit(mine, rival);
  if (Number.isNaN(ticks)) return { lead: 0, words: `To beat: ${describeResult(rival)}` };
  const place = isHunt ? `wave ${mine.splits.length + 1}` : `depth ${mine.level}`;
  const gap = ticks
    ? `${ticks > 0 ? '▲' : '▼'} ${describeGap(ticks)} ${ticks > 0 ? 'ahead' : 'behind'}`
    : 'Level';
  const isLast = !isHunt && mine.level === rival.level && rival.outcome === 'over';
  return { lead: Math.sign(ticks), words: `${gap} at ${place}${isLast ? ', where your rival fell' : ''}` };
}
