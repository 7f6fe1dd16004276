// Scores what happens in a run, and finds the few seconds in which most of it does.

import { fightIn } from '../status.js';
import { TICKS_PER_SECOND } from '../ui/wording.js';

/** @import { GameEvent, News } from '../core/voidwalker.js' */
/** @typedef {{ tick: number, score: number }} Mark */
/** @typedef {{ from: number, to: number, score: number }} Highlight From its first event to its last. */

/** @type {Partial<Record<GameEvent['type'], number>>} */
const SCORES = {
  'boss-phase': 5,
  parried: 4,
  slammed: 4,
  killed: 3,
  blast: 3,
  'bolt-reflected': 3,
  revived: 3,
  died: 2,
  smashed: 1,
  struck: 1,
  froze: 1,
  ignited: 1,
  hurt: 0.5,
  'wound-up': 0.5,
};
/** What a score is multiplied by. */
const [WITH_BOSS, OUT_OF_VIEW] = [2, 0.1];
/** Cells. What is further off counts for less. */
const NEAR = 4;
const LONGEST_HIGHLIGHT = 3 * TICKS_PER_SECOND;

/** @param {GameEvent} event */
function scoreOf({ type, place }) {
  const score = SCORES[type] ?? 0;
  if (!place) return score;
  return score * Math.min(1, NEAR / place.distance) * (place.inView ? 1 : OUT_OF_VIEW);
}

export class Highlights {
  /** In order of time. @type {Mark[]} */
  #marks = [];

  /** @param {number} notedFrom What came before this tick was not seen, as when a saved run is continued. */
  constructor(notedFrom) {
    this.notedFrom = notedFrom;
  }

  /** @type {(tick: number, news: News) => void} */
  note(tick, { events, status }) {
    const score = events.reduce((sum, event) => sum + scoreOf(event), 0);
    if (score > 0) this.#marks.push({ tick, score: score * (fightIn(status)?.boss ? WITH_BOSS : 1) });
  }

  /** @param {Highlights} earlier Of all that was not seen. */
  prepend(earlier) {
    this.#marks = [...earlier.#marks.filter(({ tick }) => tick <= this.notedFrom), ...this.#marks];
    this.notedFrom = 0;
  }

  /** The best that do not overlap, in order of time. @param {number} count */
  best(count) {
    const all = this.#marks.map((_, index) => this.#beginningAt(index)).sort((a, b) => b.score - a.score);
    /** @type {Highlight[]} */
    const chosen = [];
    for (const each of all) {
      if (chosen.length === count) break;
      if (chosen.every(({ from, to }) => each.to < from || each.from > to)) chosen.push(each);
    }
    return chosen.sort((a, b) => a.from - b.from);
  }

  /** @type {(first: number) => Highlight} */
  #beginningAt(first) {
    const from = this.#marks[first].tick;
    const highlight = { from, to: from, score: 0 };
    for (let index = first; this.#marks[index]?.tick <= from + LONGEST_HIGHLIGHT; index++) {
      highlight.to = this.#marks[index].tick;
      highlight.score += this.#marks[index].score;
    }
    return highlight;
  }
}
