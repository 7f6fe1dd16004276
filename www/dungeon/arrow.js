// Draws one arrow of the overlay of signals.

import { svg } from '../editor/svg.js';

/** @typedef {{ x: number, y: number }} Point In pixels. */

/** Pixels. An arrow is bent, so that it does not lie along the letters of a row, or on one that comes back. */
const [MOST_BEND, HEAD, LABEL_DISTANCE] = [28, 8, 56];

/** @type {(from: Point, to: Point, distance: number, turn?: number) => Point} */
function towards(from, to, distance, turn = 0) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x) + turn;
  return { x: from.x + distance * Math.cos(angle), y: from.y + distance * Math.sin(angle) };
}

/** @type {(from: Point, to: Point, share: number) => Point} */
const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

export class Arrow {
  #length;
  #start;
  #control;
  #tip;

  /**
   * @param {Point} from
   * @param {Point} to
   * @param {number} gap Left at each end, so that the letters there can be read.
   */
  constructor(from, to, gap) {
    this.#length = Math.hypot(to.x - from.x, to.y - from.y);
    const bend = Math.min(gap * 2 + this.#length / 8, MOST_BEND);
    this.#control = towards(between(from, to, 0.5), to, bend, -Math.PI / 2);
    this.#start = towards(from, this.#control, gap);
    this.#tip = towards(to, this.#control, gap);
  }

  /** As the `d` of a path. */
  get outline() {
    const barbs = [0.5, -0.5].map((turn) => towards(this.#tip, this.#control, HEAD, turn));
    const [start, control, tip, left, right] = [this.#start, this.#control, this.#tip, ...barbs].map(
      ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`,
    );
    return `M${start}Q${control} ${tip}M${left}L${tip}L${right}`;
  }

  /** Near one end, since the middle of a long arrow may be out of sight. @type {(text: string, isAtTip: boolean) => SVGElement} */
  label(text, isAtTip) {
    const near = Math.min(0.5, LABEL_DISTANCE / this.#length);
    const share = isAtTip ? 1 - near : near;
    const [first, second] = [
      between(this.#start, this.#control, share),
      between(this.#control, this.#tip, share),
    ];
    return svg('text', between(first, second, share), text);
  }
}
