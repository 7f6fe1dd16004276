// A run's result in words, for the screen and for a chat.

import { dayOf, describeOptions } from '../modes/abyss/options.js';
import { points } from '../modes/waves.js';
import { MODES } from '../modes.js';
import { withoutDigest } from '../seed.js';
import { capital, clock, counted, nameOfCause, secondsOf } from '../ui/wording.js';

/** @import { RunSummary } from '../core/voidwalker.js' */

const LONGEST_NAME = 40;
/** The levels down to the king, in Abyss and in Descent. */
const LEVELS = 10;

/** A seed or a title, on one short line. @param {string} name */
function shortened(name) {
  const letters = [
    ...withoutDigest(name)
      .replace(/[\s\p{Cc}\p{Bidi_C}]+/gu, ' ')
      .trim(),
  ];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : letters.join('');
}

/** The day, if it is a daily run. @param {RunSummary} summary */
export const dayPlayed = ({ seed, daily, options }) => (daily || options?.twist ? dayOf(seed) : undefined);

/** Which run it is: the mode, the day or seed, and any options but the usual. @param {RunSummary} summary */
export function describeStart(summary) {
  const { mode, seed, depth, difficulty, maze, options } = summary;
  const { name, seeded } = MODES[mode];
  const [day, variant] = [dayPlayed(summary), difficulty ?? maze];
  const parts = [
    seeded
      ? `${name} ${day ? `daily ${day}` : `· seed ${shortened(seed)}`}`
      : shortened(seed) || 'A typed dungeon',
    variant && variant !== seeded?.variant?.usual && seeded?.variant?.names[variant],
    ...(options ? describeOptions(options) : []),
    depth > 1 && `from depth ${depth}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** @param {RunSummary} summary */
function describeReach({ mode, outcome, level, score }) {
  const victory =
    mode === 'custom' ? 'the way out' : `the king slain${mode === 'descent' ? ` and depth ${level}` : ''}`;
  if (mode === 'arena') return `${points(score)} points`;
  return mode === 'hunt' ? `${score} gold` : outcome === 'won' ? victory : `depth ${level}`;
}

/** How far, and in how long. @param {RunSummary} summary */
export const describeResult = (summary) => `${describeReach(summary)} in ${clock(secondsOf(summary.ticks))}`;

/** All that the run is ranked by, and nothing else. @param {RunSummary} summary */
export function describeTarget(summary) {
  const { mode, outcome, score, timedAt } = summary;
  const [reach, time] = [describeReach(summary), typeof timedAt === 'number' && clock(secondsOf(timedAt))];
  if (mode === 'hunt') return `${reach}, lasting ${time}`;
  if (mode === 'arena') return reach;
  if (outcome === 'won')
    return `${reach}${score ? ` with ${score} treasure` : ''}${time ? ` in ${time}` : ''}`;
  return `${reach} with ${score || 'no'} treasure${time ? `, reached in ${time}` : ''}`;
}

/** With how it ended. @param {RunSummary} summary */
export function describeOutcome(summary) {
  const { mode, outcome, killer, options } = summary;
  const end = {
    over: killer
      ? `, ${mode === 'hunt' ? 'caught' : 'killed'} by ${nameOfCause(killer, options?.twist)}`
      : ', and lost',
    playing: ', and still going',
    won: '',
  };
  return capital(describeResult(summary)) + end[outcome];
}

/** @param {RunSummary} summary */
export function describeTally({ mode, score, kills, deaths, outcome, ranked, depth, hasSkipped }) {
  if (mode === 'hunt') return '';
  const parts = [
    mode !== 'arena' && `${score} treasure`,
    counted(kills, 'kill'),
    deaths > Number(outcome === 'over') && counted(deaths, 'death'),
    hasSkipped ? 'skipped a level' : !ranked && depth === 1 && 'unranked',
  ];
  return parts.filter(Boolean).join(' · ');
}

/** A mark for each level down to the king, where there is one. @param {RunSummary} summary */
export function drawProgressBar({ mode, outcome, level }) {
  if (mode !== 'abyss' && mode !== 'descent') return '';
  if (outcome === 'won') return '█'.repeat(LEVELS);
  return ('█'.repeat(Math.min(level, LEVELS) - 1) + (outcome === 'over' ? '☠' : '▓')).padEnd(LEVELS, '░');
}

/**
 * The lines to paste.
 * @param {RunSummary} summary
 * @param {{ link?: string, verdict?: string }} extras
 */
export const writeResult = (summary, { link, verdict }) =>
  [
    `VOIDWALKER · ${describeStart(summary)}`,
    verdict,
    `${drawProgressBar(summary)} ${describeOutcome(summary)}`.trim(),
    describeTally(summary),
    summary.build.join(', '),
    link && `${verdict ? 'Your turn' : summary.hasSkipped ? 'Try it' : 'Beat it'}: ${link}`,
  ]
    .filter(Boolean)
    .join('\n');
