// A failed check of Rust's own, such as an index's, still stops the game, but as a bare trap. Stable Rust has
// no option for that. `panic!` keeps its message and place.

import { Reader } from './module.js';

/** @import { Module } from './module.js' */

const FAILED_CHECK =
  /^core\b.*::(panic|panic_bounds_check|panic_const_\w+|slice_index_fail|slice_error_fail|len_mismatch_fail|unwrap_failed|assert_failed|panic_already_\w+)\b/;
/** Only failed checks call these, so the game must format nothing with `{:?}`. */
const DEBUG_OUTPUT = / as core\b[^:]*::fmt::Debug>::fmt\b/;
/** No locals, `unreachable`, `end`. */
const TRAP = Buffer.of(0x00, 0x00, 0x0b);
const I32_CONST = 0x41;
/** A `core::panic::Location` is the address and length of a path, a line and a column. */
const LOCATION_BYTES = 16;
const BUILDERS_FOLDER = /^.*[/\\](registry[/\\]src|rustc)[/\\][^/\\]+[/\\]/;

/** wasm-opt then drops all that their callers pass them. @param {Module} module */
export function trapOnFailedChecks(module) {
  for (const entry of module.functions) {
    if (FAILED_CHECK.test(entry.name) || DEBUG_OUTPUT.test(entry.name)) entry.body = TRAP;
  }
}

/**
 * Zeroes the places in the source that nothing points to any more, and the builder's folders in the others.
 * @param {Module} module
 */
export function eraseUnusedLocations(module) {
  const { address, bytes } = module.constants();
  // Whatever could be an address is taken for one.
  const used = new Set();
  for (const { body } of module.functions) {
    body.forEach((byte, place) => byte === I32_CONST && used.add(new Reader(body, place + 1).number()));
  }
  for (let place = 0; place + 4 <= bytes.length; place += 4) used.add(bytes.readUInt32LE(place));

  const locations = [];
  for (let place = 0; place + LOCATION_BYTES <= bytes.length; place += 4) {
    const start = bytes.readUInt32LE(place) - address;
    const end = start + bytes.readUInt32LE(place + 4);
    if (start >= 0 && end < bytes.length && /^[^\0]+\.rs\0$/.test(bytes.toString('latin1', start, end + 1))) {
      const prefix = BUILDERS_FOLDER.exec(bytes.toString('latin1', start, end))?.[0].length ?? 0;
      locations.push({ place, start, end, prefix, isUsed: used.has(address + place) });
    }
  }
  const usedPaths = new Set(locations.filter(({ isUsed }) => isUsed).map(({ end }) => end));
  for (const { place, start, end, prefix, isUsed } of locations) {
    const kept = usedPaths.has(end) ? start + prefix : end;
    bytes.fill(0, start, kept);
    bytes.writeUInt32LE(address + kept, place);
    bytes.writeUInt32LE(end - kept, place + 4);
    if (!isUsed) bytes.fill(0, place, place + LOCATION_BYTES);
  }
}
