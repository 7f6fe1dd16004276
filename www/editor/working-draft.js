// Which draft an editor's text belongs to. A text that is replaced whole stays in its draft, and the new text
// has another. Undo and Redo lead from one to the other, and change neither.

/** @import { Draft, Drafts } from '../session/drafts.js' */

export class WorkingDraft {
  /** Those that the editor has held, or offers to, with the latest last. @type {Draft[]} */
  #others;
  #drafts;
  #newName;

  /**
   * @param {object} setup
   * @param {Drafts} setup.drafts
   * @param {Draft} setup.draft
   * @param {string} setup.newName For a text that takes the place of another.
   * @param {Draft} [setup.earlier] One that began as the same text.
   */
  constructor({ drafts, draft, newName, earlier }) {
    this.current = draft;
    this.#drafts = drafts;
    this.#newName = newName;
    this.#others = earlier ? [earlier] : [];
  }

  get name() {
    return this.current.name;
  }

  get text() {
    return this.current.text;
  }

  get state() {
    return this.#drafts.stateOf(this.current);
  }

  get isOutdated() {
    return this.#drafts.isOutdated(this.current);
  }

  /** A text that was pasted whole has no original. */
  get canRevert() {
    const { text, original } = this.current;
    return original !== '' && text !== original;
  }

  /** While the text is unchanged, the latest draft that has changes. */
  get earlier() {
    if (this.text !== this.current.original) return undefined;
    return this.#others.findLast((draft) => ['kept', 'unstored'].includes(this.#drafts.stateOf(draft)));
  }

  /** @type {(text: string, replacesAll: boolean) => void} */
  change(text, replacesAll) {
    if (text === this.text) return;
    const other = this.#others.findLast((draft) => draft.text === text);
    if (other) {
      if (this.text === other.original) this.#drafts.setSource(other, this.text, true);
      return this.#switchTo(other);
    }
    if (replacesAll) this.#switchTo(this.#create(this.#newName, ''));
    this.#drafts.keep(this.current, text);
  }

  /** Goes on from the original. The changes stay in their draft, which the original no longer leads to. */
  revert() {
    const { name, original } = this.current;
    this.#drafts.setSource(this.current, original, false);
    this.#switchTo(this.#others.findLast(({ text }) => text === original) ?? this.#create(name, original));
  }

  /** @param {Partial<Pick<Draft, 'name' | 'lenient'>>} changes */
  amend(changes) {
    this.#drafts.amend(this.current, changes);
  }

  /** A text that leaves the editor, as a link or a run, leads back to its draft. @param {string} text */
  addSource(text) {
    this.#drafts.setSource(this.current, text, true);
  }

  /** @type {(name: string, text: string) => Draft} */
  #create(name, text) {
    const { isDungeon, lenient } = this.current;
    return { ...this.#drafts.create(isDungeon ? 'dungeon' : 'map', name, text), lenient };
  }

  /** @param {Draft} draft */
  #switchTo(draft) {
    this.#others = [...this.#others.filter((other) => other !== draft), this.current];
    this.current = draft;
  }
}
