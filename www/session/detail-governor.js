// Finds how many runs a device can draw at its frame rate. docs/contributors/performance.md gives the reasons.

/** @import { SettledDetail } from '../core/voidwalker.js' */
/** @typedef {{ intervalMs: number, workMs: number }} FrameTiming The time to the next frame, and the main thread's part of it. */
/** @typedef {FrameTiming & { totalMs: number, steadyMs: number | undefined }} Batch Means, and the refresh period if nearly every frame kept to one. */

const SIXTY_HZ_MS = 1000 / 60;
/** Frames are judged in batches, because vsync makes each one either on time or a whole refresh late. */
const BATCH = { ms: 500, frames: 6 };
/** A longer gap counts as this long. */
const LONGEST_FRAME_MS = 250;
/** Frames are steady if this share of them are within this share of their median. */
const STEADY = { share: 0.9, tolerance: 0.2 };
/** A batch is on time up to this multiple of the period. */
const ON_TIME = 1.03;
/** Lateness beyond that adds up, and detail falls at the limit. No one batch can reach it. */
const LATENESS = { limit: 0.25, mostInBatch: 0.15 };
/** The rest of a frame costs about as much as this many runs. */
const FIXED_COST = 400;
/** The least and the most that a fall keeps of the runs. */
const FALL = [0.75, 0.92];
/** Runs, while the limit is first sought and afterwards. */
const RISE = { quick: 140, slow: 40 };
/** Time without lateness before the first slow rise, and between the later ones. */
const WAIT_MS = { first: 15_000, between: 2000 };
/** Each slow rise that has to be taken back multiplies the wait by this. */
const BACKOFF = 4;
/** Shares of a frame: the work that a rise may lead to, and the work that shows a remembered detail to be too low. */
const WORK = { most: 0.85, light: 0.4 };
/** Detail that has held for this long is worth remembering. */
const SETTLED_MS = 3000;

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @type {(frames: FrameTiming[], totalMs: number) => Batch} */
function summarize(frames, totalMs) {
  /** The longest is left out, so that one stall counts for nothing. @param {keyof FrameTiming} name */
  const sorted = (name) =>
    frames
      .map((frame) => frame[name])
      .sort((a, b) => a - b)
      .slice(0, -1);
  const intervals = sorted('intervalMs');
  const median = intervals[intervals.length >> 1];
  const usual = intervals.filter((interval) => Math.abs(interval / median - 1) <= STEADY.tolerance);
  const steadyMs = usual.length >= STEADY.share * intervals.length ? mean(usual) : undefined;
  return { intervalMs: mean(intervals), workMs: mean(sorted('workMs')), totalMs, steadyMs };
}

/** Whether a frame rate is clearly under 60 a second. @param {number} periodMs */
const isSlow = (periodMs) => periodMs > 1.1 * SIXTY_HZ_MS;

export class DetailGovernor {
  /** @type {number} */
  #least;
  /** @type {number} */
  #most;
  /** The time between frames that is to be held. */
  #periodMs;
  /** @type {FrameTiming[]} */
  #frames = [];
  #batchMs = 0;
  #isWarm = false;
  #lateness = 0;
  #risesQuickly;
  #hasFallen = false;
  /** Whether the latest change was a slow rise. */
  #isProbing = false;
  #backoffMs = WAIT_MS.first;
  #untilRiseMs = WAIT_MS.first;
  #unchangedMs = 0;

  /**
   * With nothing remembered it starts at the least, where the display's own rate shows.
   * @param {[number, number]} limits The least and the most runs.
   * @param {SettledDetail | null} [remembered]
   */
  constructor([least, most], remembered) {
    [this.#least, this.#most] = [least, most];
    this.runs = Math.max(least, Math.min(remembered?.runs ?? least, most));
    this.#periodMs = remembered ? 1000 / remembered.hertz : SIXTY_HZ_MS;
    this.#risesQuickly = this.runs === least;
  }

  /** @returns {SettledDetail | undefined} */
  get settled() {
    if (this.#unchangedMs < SETTLED_MS) return undefined;
    return { runs: this.runs, hertz: Math.round(1000 / this.#periodMs) };
  }

  /** @param {FrameTiming} frame One that was drawn with `runs`. */
  record({ intervalMs, workMs }) {
    if (!(intervalMs > 0)) return;
    const frame = { intervalMs: Math.min(intervalMs, LONGEST_FRAME_MS), workMs };
    this.#frames.push(frame);
    this.#batchMs += frame.intervalMs;
    if (this.#batchMs < BATCH.ms || this.#frames.length < BATCH.frames) return;
    // The first batch runs while code is still being compiled.
    if (this.#isWarm) this.#judge(summarize(this.#frames, this.#batchMs));
    [this.#frames, this.#batchMs, this.#isWarm] = [[], 0, true];
  }

  /** @param {Batch} batch */
  #judge(batch) {
    this.#unchangedMs += batch.totalMs;
    this.#untilRiseMs -= batch.totalMs;
    this.#noticeFasterDisplay(batch);
    const excess = batch.intervalMs / this.#periodMs - ON_TIME;
    this.#lateness = Math.max(0, this.#lateness + Math.min(excess, LATENESS.mostInBatch));
    if (this.#lateness >= LATENESS.limit) {
      // If it is still as late, the next batch is enough.
      this.#lateness = LATENESS.limit / 2;
      if (this.runs > this.#least) this.#fall(batch);
      else this.#acceptSlowerDisplay(batch);
    } else if (excess <= 0) this.#considerRise(batch);
  }

  /** @param {Batch} batch */
  #noticeFasterDisplay({ intervalMs, steadyMs = Infinity }) {
    const isFaster = (/** @type {number} */ ms) => ms < 0.9 * this.#periodMs;
    // Only at the least detail, or each plain view would set a rate that no other can hold.
    if (this.runs === this.#least && isFaster(steadyMs)) this.#periodMs = steadyMs;
    else if (isSlow(this.#periodMs) && isFaster(intervalMs)) this.#periodMs = SIXTY_HZ_MS;
  }

  /** Even the least detail is late. More may cost nothing, if a lower rate is held. @param {Batch} batch */
  #acceptSlowerDisplay({ intervalMs, workMs, steadyMs }) {
    const isHeldBack = steadyMs !== undefined && workMs < WORK.most * SIXTY_HZ_MS;
    if (isSlow(intervalMs) && !isHeldBack) return;
    const periodMs = Math.max(steadyMs ?? 0, SIXTY_HZ_MS);
    if (periodMs < 1.1 * this.#periodMs) return;
    [this.#periodMs, this.#lateness, this.#risesQuickly] = [periodMs, 0, true];
  }

  /** @param {Batch} batch */
  #fall({ intervalMs }) {
    const fitting = ((this.runs + FIXED_COST) * this.#periodMs) / intervalMs - FIXED_COST;
    const [least, most] = FALL.map((share) => share * this.runs);
    if (this.#isProbing) this.#backoffMs *= BACKOFF;
    [this.#hasFallen, this.#isProbing, this.#risesQuickly] = [true, false, false];
    this.#untilRiseMs = this.#backoffMs;
    this.#spend(Math.max(least, Math.min(fitting, most)));
  }

  /** @param {Batch} batch */
  #considerRise({ workMs }) {
    // Under a limit of 30 a second the work must still fit 60, or the end of the limit would never show.
    const load = workMs / Math.min(this.#periodMs, SIXTY_HZ_MS);
    if (!this.#hasFallen && load < WORK.light) this.#risesQuickly = true;
    if (!this.#risesQuickly && (this.#untilRiseMs > 0 || this.#lateness > 0)) return;
    const affordable = ((this.runs + FIXED_COST) * WORK.most) / load - FIXED_COST;
    const runs = Math.min(this.runs + (this.#risesQuickly ? RISE.quick : RISE.slow), affordable);
    if (this.runs === this.#most || runs < this.runs + RISE.slow) {
      this.#risesQuickly = false;
      return;
    }
    [this.#isProbing, this.#untilRiseMs] = [!this.#risesQuickly, WAIT_MS.between];
    this.#spend(runs);
  }

  /** @param {number} runs */
  #spend(runs) {
    this.runs = Math.round(Math.max(this.#least, Math.min(runs, this.#most)));
    this.#unchangedMs = 0;
  }
}
