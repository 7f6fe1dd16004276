// A run's replay in an engine of its own, which is played and drawn out of sight.

import { runLimits } from '../core/voidwalker.js';
import { Run } from '../session/run.js';
import { FONT_ASPECT } from '../ui/cell.js';
import { TICKS_PER_SECOND } from '../ui/wording.js';
import { frameOf } from './frame.js';
import { Highlights } from './highlights.js';

/** @import { Engine, RunSummary, Settings } from '../core/voidwalker.js' */
/** @import { Job } from './job.js' */

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Asking for the news at every tick would take longer than playing. */
const TICKS_BETWEEN_NEWS = 4;

export class UnseenFilm {
  #engine;

  /**
   * @param {Engine} engine A film's. The caller frees it.
   * @param {{ settings: Settings, remembersMap: boolean, isCalm: boolean }} view As the player has it.
   */
  constructor(engine, { settings, remembersMap, isCalm }) {
    this.#engine = engine;
    const run = new Run(engine, undefined, { summary: /** @type {RunSummary} */ (engine.summary()) });
    run.remembersMap = remembersMap;
    run.applySettings(settings);
    engine.setCalm(isCalm);
    const [least, most] = runLimits();
    engine.setRuns(settings.detail === 'low' ? least : most);
    this.length = engine.filmLength();
  }

  get tick() {
    return this.#engine.filmTick();
  }

  state() {
    return this.#engine.state();
  }

  terrain() {
    return this.#engine.terrain();
  }

  /** Going back may play it again from the start. @type {(tick: number, onSlice: () => Promise<void>) => Promise<void>} */
  async seek(tick, onSlice) {
    do await onSlice();
    while (!this.#engine.seek(tick));
  }

  draw() {
    this.#engine.draw();
    return frameOf(this.#engine, FONT_ASPECT);
  }

  /** Plays from the start, and notes what happens. @type {(until: number, job: Job) => Promise<Highlights>} */
  async highlights(until, job) {
    const highlights = new Highlights(0);
    for (let tick = 1; tick <= until; tick++) {
      this.#engine.tick();
      if (tick % TICKS_BETWEEN_NEWS > 0 && tick < until) continue;
      const news = this.#engine.news();
      if (news) highlights.note(tick, news);
      await job.progress('Playing the run through', tick / until);
    }
    return highlights;
  }

  /**
   * The frames from one tick to another. They are drawn as in play, since the colours of stills would flicker.
   * @param {{ from: number, to: number, ticksPerFrame: number }} span
   * @param {Job} job
   */
  async frames({ from, to, ticksPerFrame }, job) {
    await this.seek(from, () => job.progress('Going to the moment', Math.min(1, this.tick / (from || 1))));
    // A frame in play lies between two ticks. This keeps each next to the later one.
    this.#engine.advance(0.999 * TICK_MS);
    const frames = [this.draw()];
    for (let tick = from + 1; tick <= to; tick++) {
      this.#engine.advance(TICK_MS);
      if ((tick - from) % ticksPerFrame === 0) frames.push(this.draw());
      await job.progress('Drawing the frames', (tick - from) / (to - from));
    }
    return frames;
  }
}
