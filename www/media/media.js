// Makes pictures and clips of the run in view. It only reads that run, and only before its first wait.

import { replayName } from '../challenge/outgoing.js';
import { guarded } from '../guard.js';
import { h } from '../ui/dom.js';
import { TICKS_PER_SECOND } from '../ui/wording.js';
import { useAndFree } from '../use-and-free.js';
import { findBestMoment } from './best-moment.js';
import { captionOf } from './caption.js';
import { CaptureError } from './error.js';
import { frameOf } from './frame.js';
import { Job } from './job.js';
import { paint } from './paint.js';
import { UnseenFilm } from './unseen-film.js';
import { FRAME_RATE, loadEncoder, videoOf } from './video.js';

/** @import { Engine, Settings } from '../core/voidwalker.js' */
/** @import { Run } from '../session/run.js' */
/** @import { Moment } from './best-moment.js' */
/** @import { Caption } from './caption.js' */
/** @import { Frame } from './frame.js' */

/**
 * @typedef {object} Parts
 * @property {{ run: Run }} game
 * @property {{ cellAspect: number }} screen
 * @property {{ prefersReducedMotion: boolean }} presenter
 * @property {Settings} settings
 * @property {AbortSignal} signal
 * @property {(error: unknown) => void} onFailure
 */
/**
 * @typedef {object} Order
 * @property {'best' | 'last' | 'next'} moment A clip's seconds may be the `last` or the `next`. For a picture, both are the view.
 * @property {boolean} [hasCaption]
 * @property {() => boolean} [isCancelled]
 * @property {(stage: string, share: number) => void} [report]
 */
/**
 * @typedef {object} Capture
 * @property {File} file
 * @property {Frame[]} frames
 * @property {Caption | undefined} caption
 * @property {number | undefined} bestTick Absent unless it is of the best moment.
 */

/** Pixels. */
const PICTURE_CELL_WIDTH = 12;
const CLIP_TICKS = 5 * TICKS_PER_SECOND;
const TICKS_PER_FRAME = TICKS_PER_SECOND / FRAME_RATE;
const SHORTEST_CLIP = TICKS_PER_SECOND / 2;
/** So that the end of a run is seen before the clip stops or loops. */
const FRAMES_HELD_AT_END = FRAME_RATE / 2;

/** @type {(blob: Blob, stem: string) => File} */
const named = (blob, stem) => new File([blob], `${stem}.${blob.type.split('/')[1]}`, { type: blob.type });

/** The last tick of a clip that has the moment in its middle. @param {Moment} moment */
const endAround = ({ highlight: { from, to } }) =>
  Math.max(CLIP_TICKS, Math.round((from + to + CLIP_TICKS) / 2));

/** @param {Run} run */
const stemOf = (run) => replayName(run).replace(/\.vwr$/, '');

/** @type {(frame: Frame, caption: Caption | undefined) => Promise<Blob>} */
function pngOf(frame, caption) {
  const canvas = h('canvas');
  paint(canvas, frame, { cellWidth: PICTURE_CELL_WIDTH, caption });
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new CaptureError('failed')))),
  );
}

export class Media {
  #parts;
  /** Each holds until its run goes on or the view's settings change. @type {WeakMap<Run, { key: string, moment: Moment | undefined }>} */
  #bests = new WeakMap();

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** A PNG of the frame in view. */
  async picture() {
    return (await this.makePicture({ moment: 'last' })).file;
  }

  /** A video of the seconds that led up to it. */
  async clip() {
    return (await this.makeClip({ moment: 'last' })).file;
  }

  /** A run with no best moment gives the view. @type {(order: Order) => Promise<Capture>} */
  async makePicture(order) {
    const { game, screen } = this.#parts;
    const [{ run }, job] = [game, this.#jobFor(order)];
    const [stem, caption] = [stemOf(run), order.hasCaption ? captionOf(run) : undefined];
    const view = frameOf(run.engine, screen.cellAspect);
    const best =
      order.moment === 'best' && !run.engine.whyNoReplay()
        ? await this.#withFilm(run, (film) => this.#bestMoment(run, film, job))
        : undefined;
    const frame = best?.frame ?? view;
    return { file: named(await pngOf(frame, caption), stem), frames: [frame], caption, bestTick: best?.tick };
  }

  /** A run with no best moment gives its last seconds. @type {(order: Order) => Promise<Capture>} */
  async makeClip(order) {
    const [{ run }, job] = [this.#parts.game, this.#jobFor(order)];
    const whyNot = run.engine.whyNoReplay();
    if (whyNot) throw new CaptureError(whyNot);
    const [stem, caption] = [stemOf(run), order.hasCaption ? captionOf(run) : undefined];
    const now = run.film?.tick ?? run.engine.filmTick();

    const { frames, best } = await this.#withFilm(run, async (film) => {
      if ((order.moment === 'last' ? now : film.length) < SHORTEST_CLIP) throw new CaptureError('too-short');
      // First, so that a browser that cannot encode says so at once.
      await loadEncoder();
      const best = order.moment === 'best' ? await this.#bestMoment(run, film, job) : undefined;
      const end = { last: now, next: now + CLIP_TICKS, best: best ? endAround(best) : film.length };
      const to = Math.min(end[order.moment], film.length);
      const from = Math.max(to % TICKS_PER_FRAME, to - CLIP_TICKS);
      const frames = await film.frames({ from, to, ticksPerFrame: TICKS_PER_FRAME }, job);
      const showsEnd = to === film.length && film.state().phase !== 'playing';
      if (showsEnd) frames.push(...Array(FRAMES_HELD_AT_END).fill(frames.at(-1)));
      return { frames, best };
    });
    return { file: named(await videoOf(frames, caption, job), stem), frames, caption, bestTick: best?.tick };
  }

  /** @param {Order} order */
  #jobFor({ isCancelled, report }) {
    return new Job(() => this.#parts.signal.aborted || Boolean(isCancelled?.()), report);
  }

  /** @type {(run: Run, film: UnseenFilm, job: Job) => Promise<Moment | undefined>} */
  async #bestMoment(run, film, job) {
    const [key, known] = [JSON.stringify([film.length, this.#viewOf(run)]), this.#bests.get(run)];
    if (known?.key === key) return known.moment;
    const moment = await findBestMoment(film, run.highlights, job);
    this.#bests.set(run, { key, moment });
    return moment;
  }

  /** @param {Run} run */
  #viewOf({ remembersMap }) {
    const { settings, presenter } = this.#parts;
    return { settings, remembersMap, isCalm: presenter.prefersReducedMotion || !settings.motion };
  }

  /**
   * @template T
   * @param {Run} run It has a replay.
   * @param {(film: UnseenFilm) => Promise<T>} use
   */
  async #withFilm(run, use) {
    const create = () => /** @type {Engine} */ (useAndFree(run.engine.share(), (shared) => shared.film()));
    const engine = guarded(create, this.#parts.onFailure);
    try {
      return await use(new UnseenFilm(engine, this.#viewOf(run)));
    } finally {
      engine.free();
    }
  }
}
