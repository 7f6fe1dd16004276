// Catches the core's panics and traps, whichever call they come from.

/**
 * Runs `work`. An error goes to `onFailure`, and then on to the caller.
 * @template T
 * @param {() => T} work
 * @param {(error: unknown) => void} onFailure
 */
function attempt(work, onFailure) {
  try {
    return work();
  } catch (error) {
    onFailure(error);
    throw error;
  }
}

/**
 * Makes an object, and reports any error from that or from one of its methods.
 * @template {object} T
 * @param {() => T} create
 * @param {(error: unknown) => void} onFailure
 * @returns {T}
 */
export function guarded(create, onFailure) {
  return new Proxy(attempt(create, onFailure), {
    get(target, name) {
      const member = Reflect.get(target, name);
      if (typeof member !== 'function') return member;
      return (/** @type {unknown[]} */ ...args) => attempt(() => member.apply(target, args), onFailure);
    },
  });
}
