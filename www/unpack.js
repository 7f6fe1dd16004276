// A release's wasm is a small module that holds the core compressed: see crates/packed.

/** @typedef {{ memory: WebAssembly.Memory, unpack(): number, length(): number }} Packed */

/** @param {BufferSource} packed */
export async function unpack(packed) {
  const { instance } = await WebAssembly.instantiate(packed);
  const { memory, unpack, length } = /** @type {Packed} */ (instance.exports);
  // First, since it grows the memory.
  const start = unpack();
  if (!start) throw new Error('it is damaged');
  return new Uint8Array(memory.buffer, start, length());
}
