// The editor's drafts. One that storage refuses lasts as long as the page, which then asks before it closes.

/** @import { Draft } from '../core/voidwalker.js' */
/** @import { Profile } from './profile.js' */
/** @typedef {'map' | 'dungeon'} Kind */

export class Drafts {
  /** By id. @type {Map<string, Draft>} */
  #unstored = new Map();
  #profile;
  #signal;
  #askBeforeLeaving = (/** @type {Event} */ event) => event.preventDefault();

  /**
   * @param {Profile} profile
   * @param {AbortSignal} signal
   */
  constructor(profile, signal) {
    this.#profile = profile;
    this.#signal = signal;
  }

  /** The latest first. @param {Kind} kind */
  list(kind) {
    const stored = this.#profile.stored.drafts().filter((draft) => this.isStored(draft));
    return [...stored, ...this.#unstored.values()]
      .filter(({ isDungeon }) => isDungeon === (kind === 'dungeon'))
      .reverse()
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  /** @type {(kind: Kind, name: string, text: string) => Draft} */
  create(kind, name, text) {
    const id = crypto.getRandomValues(new Uint32Array(2)).join('');
    // As a text field gives it back.
    const original = text.replace(/\r\n?/g, '\n');
    return { id, name, original, text: original, lenient: false, isDungeon: kind === 'dungeon', savedAt: 0 };
  }

  /**
   * The latest draft of a text, or else a new one. A file that has changed since is another text.
   * A dungeon's name is its title, which changes with it, and what is played may be the draft itself.
   * @type {(kind: Kind, name: string, text: string) => Draft}
   */
  open(kind, name, text) {
    const [drafts, fresh] = [this.list(kind), this.create(kind, name, text)];
    return (
      drafts.find((draft) => draft.isDungeon && draft.text === fresh.text) ??
      drafts.find((draft) => (draft.isDungeon || draft.name === name) && draft.original === fresh.text) ??
      fresh
    );
  }

  /** @param {Draft} draft */
  isStored({ id }) {
    return !this.#unstored.has(id);
  }

  /**
   * Stores a draft, or drops it if it changes nothing.
   * @param {Draft} draft
   */
  keep({ id, ...draft }) {
    const fields =
      draft.text === draft.original ? undefined : { ...draft, savedAt: Math.floor(Date.now() / 1000) };
    const isStored = this.#profile.write((stored) =>
      stored.changeDraft(id, fields && JSON.stringify(fields)),
    );
    if (fields && !isStored) this.#unstored.set(id, { id, ...fields });
    else this.#unstored.delete(id);
    // Only while it is needed: it keeps a page out of some browsers' history cache.
    if (this.#unstored.size === 0) window.removeEventListener('beforeunload', this.#askBeforeLeaving);
    else window.addEventListener('beforeunload', this.#askBeforeLeaving, { signal: this.#signal });
  }
}
