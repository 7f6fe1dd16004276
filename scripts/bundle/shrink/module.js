// Just enough of the wasm format to change a module's functions and data.

const [CUSTOM, IMPORTS, CODE, DATA] = [0, 2, 10, 11];
const FUNCTION_NAMES = 1;
const HEADER_BYTES = 8;

export class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes, place = 0) {
    this.bytes = bytes;
    this.place = place;
  }

  /** In LEB128. */
  number() {
    for (let number = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.place++] ?? 0;
      number += (byte & 127) * scale;
      if (byte < 128) return number;
    }
  }

  /** Bytes that follow their count. */
  sized() {
    const length = this.number();
    return this.bytes.subarray(this.place, (this.place += length));
  }

  /** All that is left, as sections or subsections. */
  parts() {
    const parts = [];
    while (this.place < this.bytes.length) parts.push({ id: this.number(), bytes: this.sized() });
    return parts;
  }
}

/** @type {(value: number) => Buffer} */
const number = (value) =>
  value < 128 ? Buffer.of(value) : Buffer.concat([Buffer.of((value & 127) | 128), number(value >>> 7)]);
/** @param {Buffer[]} parts */
const sized = (...parts) => Buffer.concat([number(Buffer.concat(parts).length), ...parts]);
/** @param {Buffer[]} items */
const list = (items) => Buffer.concat([number(items.length), ...items]);

/** A module whose imports are all functions, and which has its names. */
export class Module {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.header = bytes.subarray(0, HEADER_BYTES);
    const sections = new Reader(bytes, HEADER_BYTES).parts();
    this.sections = sections.filter(({ id }) => id !== CUSTOM);
    this.imports = this.#section(IMPORTS).number();
    const code = this.#section(CODE);
    this.functions = Array.from({ length: code.number() }, () => ({ name: '', body: code.sized() }));

    const customs = sections.filter(({ id }) => id === CUSTOM).map(({ bytes }) => new Reader(bytes));
    const subsections = customs.find((custom) => String(custom.sized()) === 'name')?.parts();
    const found = subsections?.find(({ id }) => id === FUNCTION_NAMES);
    if (!found) throw new Error('the wasm has no names of functions');
    const names = new Reader(found.bytes);
    for (let left = names.number(); left > 0; left--) {
      const [index, name] = [names.number() - this.imports, String(names.sized())];
      if (index >= 0) this.functions[index].name = name;
    }
  }

  /** @param {number} wanted */
  #section(wanted) {
    return new Reader(this.sections.find(({ id }) => id === wanted)?.bytes ?? Buffer.of(0));
  }

  /** The first segment of data, which has the constants. Writing to its bytes changes the module. */
  constants() {
    const data = this.#section(DATA);
    // The count of segments, and then this one's mode and `i32.const ADDRESS end`.
    const [, , , address] = Array.from({ length: 5 }, () => data.number());
    return { address, bytes: data.sized() };
  }

  bytes() {
    const code = list(this.functions.map(({ body }) => sized(body)));
    const names = this.functions.map(({ name }, index) =>
      Buffer.concat([number(this.imports + index), sized(Buffer.from(name))]),
    );
    return Buffer.concat([
      this.header,
      ...this.sections.flatMap(({ id, bytes }) => [number(id), sized(id === CODE ? code : bytes)]),
      number(CUSTOM),
      sized(sized(Buffer.from('name')), number(FUNCTION_NAMES), sized(list(names))),
    ]);
  }
}
