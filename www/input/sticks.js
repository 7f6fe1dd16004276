// Finds a gamepad's two sticks among its axes. Outside the standard mapping, an axis may be a trigger,
// a throttle or a hat, which rests far from the middle and would read as a stick that is held for ever.

const DEAD_ZONE = 0.2;
/** An axis that keeps one exact value for this long is at rest. Nobody turns at full speed for so long. */
const RESTING_MS = 4000;

const isCentred = (/** @type {number} */ value) => Math.abs(value) <= DEAD_ZONE;

/**
 * A stick's position with the dead zone taken out, so that it still rises smoothly from 0.
 * @param {number} x
 * @param {number} y
 */
function deflection(x, y) {
  const length = Math.hypot(x, y);
  const scale = length > DEAD_ZONE ? (Math.min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;
  return [x * scale, y * scale];
}

/** The sticks of one gamepad. */
export class Sticks {
  /** @type {{ value: number, stillMs: number, rest: number, wasEverCentred: boolean }[]} */
  #axes = [];

  /**
   * @param {Pick<Gamepad, 'axes' | 'mapping'>} pad
   * @param {number} elapsedMs
   * @returns {number[][]} The left stick and the right, each as x to the right and y downward.
   */
  read({ axes, mapping }, elapsedMs) {
    const [x = 0, y = 0, turn = 0, look = 0] =
      mapping === 'standard' ? axes : this.#guessSticks(axes, elapsedMs);
    return [deflection(x, y), deflection(turn, look)];
  }

  /**
   * The left stick is the first two axes, and the right is the next two that rest in the middle.
   * @param {readonly number[]} values
   * @param {number} elapsedMs
   */
  #guessSticks(values, elapsedMs) {
    this.#axes = values.map((value, index) => {
      const before = this.#axes[index];
      const stillMs = value === before?.value ? before.stillMs + elapsedMs : 0;
      // Some triggers read 0 until they are first pulled, so the first value is only a guess.
      const rest = before && stillMs < RESTING_MS ? before.rest : value;
      return { value, stillMs, rest, wasEverCentred: before?.wasEverCentred || isCentred(value) };
    });
    const left = this.#axes.slice(0, 2).map(({ value, wasEverCentred }) => (wasEverCentred ? value : 0));
    const right = this.#axes.slice(2).filter(({ rest }) => isCentred(rest));
    return [...left, ...right.map(({ value }) => value)];
  }
}
