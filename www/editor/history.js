// The texts that Undo and Redo lead to. A browser's own history forgets whatever a script changes.

/** Characters, of all the past together. */
const ROOM = 1 << 24;

export class History {
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  /** @type {unknown} */
  #gesture;

  /** @param {string} present */
  constructor(present) {
    this.present = present;
  }

  /**
   * @param {string} text
   * @param {unknown} [gesture] Changes in a row that name the same one are undone together.
   */
  record(text, gesture) {
    if (!gesture || gesture !== this.#gesture) this.past.push(this.present);
    let size = 0;
    this.past.splice(0, this.past.findLastIndex((each) => (size += each.length) > ROOM) + 1);
    [this.present, this.future, this.#gesture] = [text, [], gesture];
    // A gesture that ends where it began is no step.
    if (this.past.at(-1) !== text) return;
    this.past.pop();
    this.#gesture = undefined;
  }

  /** @param {boolean} isBack */
  travel(isBack) {
    const [from, to] = isBack ? [this.past, this.future] : [this.future, this.past];
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.present);
    [this.present, this.#gesture] = [text, undefined];
  }
}
