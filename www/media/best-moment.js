// Looks through a run's highlights for the frame that makes the best picture.

import { scoreColours, scoreCreatures } from './composition.js';

/** @import { Frame } from './frame.js' */
/** @import { Highlight, Highlights } from './highlights.js' */
/** @import { Job } from './job.js' */
/** @import { UnseenFilm } from './unseen-film.js' */
/** @typedef {{ highlight: Highlight, tick: number, frame: Frame, score: number }} Moment */

const HIGHLIGHTS_TRIED = 6;
/** Ticks: how long before a highlight's first event frames are tried, and the time between them. */
const [LEAD, STRIDE] = [20, 4];

/**
 * @param {UnseenFilm} film At its start.
 * @param {Highlights} highlights Any that were not noted are added to it.
 * @param {Job} job
 * @returns Nothing if the run has had no fighting.
 */
export async function findBestMoment(film, highlights, job) {
  if (highlights.notedFrom > 0) highlights.prepend(await film.highlights(highlights.notedFrom, job));
  const tried = highlights.best(HIGHLIGHTS_TRIED);
  const report = () => job.progress('Finding the best moment', film.tick / tried[tried.length - 1].to);
  /** @type {Moment | undefined} */
  let best;
  let reached = 0;
  for (const highlight of tried) {
    let terrain;
    // Never back, which is slow. The last tick is among them, as it may be the run's end.
    const strides = Math.floor((highlight.to - Math.max(reached, highlight.from - LEAD)) / STRIDE);
    for (let tick = highlight.to - strides * STRIDE; tick <= highlight.to; tick += STRIDE) {
      await film.seek(tick, report);
      reached = tick;
      terrain ??= film.terrain();
      const most = Math.sqrt(highlight.score) * scoreCreatures(film.state(), terrain);
      if (best && most <= best.score) continue;
      const frame = film.draw();
      const score = most * scoreColours(frame);
      if (!best || score > best.score) best = { highlight, tick, frame, score };
    }
  }
  return best;
}
