// Finds the WebKit versions whose wasm SIMD gives wrong results. They accept every instruction, so no test of
// features tells them apart.

/** iOS names its version in every browser. Safari on a Mac, or on an iPad that poses as one, names its own. */
const REPORTED_VERSIONS = /\b(OS 16_|Version\/16\.)[45](?!\d)/;

/**
 * WebKit bug 258302: on ARM64, optimised code for `v128.any_true` overwrites its operand, which the core goes on
 * to use. This module exports `f(n)`, which does the same, and should give `1 + 2 * n`.
 */
const PROBE = [
  [0, 97, 115, 109, 1, 0, 0, 0], // The header
  [1, 6, 1, 96, 1, 127, 1, 127], // One type, from i32 to i32
  [3, 2, 1, 0], // One function
  [7, 5, 1, 1, 102, 0, 0], // Exported as "f"
  [10, 27, 1, 25, 1, 1, 123], // Its code, with one v128 local
  [32, 0, 253, 17, 32, 0, 253, 17, 253, 174, 1], // i32x4.add of two splats of n
  [34, 1, 253, 83], // local.tee, v128.any_true
  [32, 1, 253, 27, 3, 106, 11], // Add the local's last lane
].flat();
/** Enough for WebKit to call in its optimising compiler. */
const CALLS = 100_000;

export const hasReportedSimdFault = () => REPORTED_VERSIONS.test(navigator.userAgent);

/**
 * Runs the probe before `work` and after it, since optimised code is compiled in the background.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<{ isSound: boolean, result: T }>}
 */
export async function probeSimdDuring(work) {
  const probing = WebAssembly.instantiate(new Uint8Array(PROBE)).then(({ instance }) => {
    const probe = /** @type {(n: number) => number} */ (instance.exports.f);
    function isRight() {
      for (let n = 1; n <= CALLS; n++) if (probe(n) !== 1 + 2 * n) return false;
      return true;
    }
    return isRight() ? isRight : () => false;
  });
  // The error of `work` names its file, so it goes first.
  probing.catch(() => {});
  const result = await work();
  return { isSound: (await probing)(), result };
}
