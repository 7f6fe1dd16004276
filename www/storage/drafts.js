// What was typed in an editor, for as long as it differs from the text that it began as.

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} name
 * @property {string} original
 * @property {string} text
 * @property {boolean} lenient
 * @property {number} savedAt
 */

export class Drafts {
  /** @type {Map<string, Draft>} */
  #unstored = new Map();

  /** The latest first. */
  list() {
    return [...this.#unstored.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  /**
   * The draft of a text, which is new if it has none. A file that has changed since is another text.
   * @type {(name: string, original: string) => Draft}
   */
  open(name, original) {
    const draft = this.list().find((each) => each.name === name && each.original === original);
    return (
      draft ?? {
        id: crypto.getRandomValues(new Uint32Array(2)).join(''),
        name,
        original,
        text: original,
        lenient: false,
        savedAt: 0,
      }
    );
  }

  /** @param {Draft} draft */
  isStored({ id }) {
    return !this.#unstored.has(id);
  }

  /**
   * @param {Draft} draft
   * @returns {boolean} Whether it will outlast the page.
   */
  keep(draft) {
    if (draft.text === draft.original) this.#unstored.delete(draft.id);
    else this.#unstored.set(draft.id, { ...draft, savedAt: Date.now() });
    return this.isStored(draft);
  }
}
