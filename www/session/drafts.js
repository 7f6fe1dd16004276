// The editor's drafts. One that storage refuses lasts as long as the page, which then asks before it closes.

/** @import { Draft } from '../core/voidwalker.js' */
/** @import { Profile } from './profile.js' */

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

  /** The latest first. */
  list() {
    const stored = this.#profile.stored.drafts().filter((draft) => this.isStored(draft));
    return [...stored, ...this.#unstored.values()].reverse().sort((a, b) => b.savedAt - a.savedAt);
  }

  /**
   * The latest draft of a text, or else a new one. A file that has changed since is another text.
   * @type {(name: string, original: string) => Draft}
   */
  open(name, original) {
    const found = this.list().find((draft) => draft.name === name && draft.original === original);
    const id = crypto.getRandomValues(new Uint32Array(2)).join('');
    return found ?? { id, name, original, text: original, lenient: false, savedAt: 0 };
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
