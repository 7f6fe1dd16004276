/**
 * Uses one of the core's objects, if there is one, and frees it.
 * @template {{ free(): void }} T
 * @template R
 * @param {T | undefined} object
 * @param {(object: T) => R} use
 */
export function useAndFree(object, use) {
  if (!object) return undefined;
  const result = use(object);
  object.free();
  return result;
}
