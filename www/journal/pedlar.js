// Chooses what the pedlar says of the player's history. It is words only, and never reaches the rules.

import { twistOf } from '../core/voidwalker.js';
import { capital, nameOfCause } from '../ui/wording.js';
import { AT_THE_END, FURTHER_THAN_EVER, IN_CAMP, OF_KILLER } from './pedlar-lines.js';

/** @import { Cause, GameEvent, PastRun } from '../core/voidwalker.js' */
/** @import { Run } from '../session/run.js' */
/** @import { Topic } from './pedlar-lines.js' */

export const PEDLAR = 'The pedlar';
/** No line comes twice in this many runs. */
const RUNS_WITHOUT_REPEAT = 11;
const MANY_DEATHS = 3;
/** A run this many depths short of the best is worth a remark. */
const FAR_SHORT = 3;

/** The runs in which he has spoken of the past. @type {WeakSet<Run>} */
const greeted = new WeakSet();

const ofAbyss = (/** @type {PastRun[]} */ history) =>
  history.filter(({ record, killer }) => record.kind === 'abyss' && (killer || record.best.won));

const bestDepth = (/** @type {PastRun[]} */ runs) =>
  Math.max(0, ...runs.map(({ ranked, record }) => (ranked ? record.best.level : 0)));

/**
 * What can be said of a run, the most telling first, and the words that fill a line's blanks.
 * @param {PastRun} run
 * @param {PastRun[]} earlier
 */
function factsOf({ record, killer, ranked }, earlier) {
  const [{ level: depth, won, seed }, best] = [record.best, bestDepth(earlier)];
  const times = 1 + earlier.filter((other) => other.killer === killer).length;
  const holds = won
    ? { won }
    : {
        deepest: ranked && best > 0 && depth > best,
        repeated: times >= MANY_DEATHS,
        pastVictory: earlier.some((other) => other.record.best.won),
        short: depth <= best - FAR_SHORT,
      };
  const name = nameOfCause(killer, twistOf(seed));
  return {
    topics: /** @type {Topic[]} */ (Object.entries(holds).flatMap(([topic, is]) => (is ? topic : []))),
    /** @type {Record<string, string | number>} */
    blanks: { killer: name, Killer: capital(name), depth, best, times },
  };
}

/**
 * His line about the last of `runs`. Nothing is stored: what he said of the others is worked out again.
 * @param {PastRun[]} runs
 * @param {(run: PastRun, topics: Topic[]) => string[]} linesFor The best first.
 */
function chooseLine(runs, linesFor) {
  /** @type {string[]} */
  const said = [];
  return runs
    .map((run, index) => {
      const { topics, blanks } = factsOf(run, runs.slice(0, index));
      const [lines, recent] = [linesFor(run, topics), said.slice(1 - RUNS_WITHOUT_REPEAT)];
      const line = lines.find((line) => !recent.includes(line)) ?? lines[index % lines.length];
      said.push(line);
      return line.replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]));
    })
    .at(-1);
}

/** For the end screen of the history's last run. He has nothing to say to a stranger. @param {PastRun[]} history */
export function partingLine(history) {
  const runs = ofAbyss(history);
  if (runs.length < 2) return undefined;
  return chooseLine(runs, ({ killer }, topics) => [
    ...topics.flatMap((topic) => AT_THE_END[topic]),
    ...[OF_KILLER[/** @type {Cause} */ (killer)] ?? []].flat(),
    ...(killer ? AT_THE_END.any : []),
  ]);
}

/**
 * The event, but with a line about the past if it is the pedlar's first in a camp of this run.
 * @param {GameEvent} event
 * @param {Run} run
 * @param {() => PastRun[]} getHistory
 * @returns {GameEvent}
 */
export function withMemory(event, run, getHistory) {
  const { status, film } = run;
  if (event.type !== 'spoke' || event.speaker !== PEDLAR) return event;
  if (film || status.mode !== 'abyss' || !status.abyss.inCamp || greeted.has(run)) return event;
  greeted.add(run);
  const runs = ofAbyss(getHistory());
  const best = bestDepth(runs);
  // A camp has the number of the depth that has just been survived.
  const line =
    (status.abyss.tally.ranked && status.level >= best && FURTHER_THAN_EVER[best - 1]) ||
    chooseLine(runs, ({ killer }, topics) => [
      ...topics.flatMap((topic) => IN_CAMP[topic]),
      ...(killer ? IN_CAMP.any : []),
    ]);
  return line ? { ...event, line } : event;
}
