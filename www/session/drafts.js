// The editors' drafts. One that storage refuses lasts as long as the page, which then asks before it closes.

import { fingerprint } from '../core/voidwalker.js';

/** @import { Draft as StoredDraft, Fault } from '../core/voidwalker.js' */
/** @import { Shell } from '../ui/shell.js' */
/** @import { Profile } from './profile.js' */
/** @typedef {'map' | 'dungeon'} Kind */
/** @typedef {StoredDraft & { storedText?: string }} Draft `storedText` is what this tab last read or wrote of it. */
/** @typedef {'unchanged' | 'kept' | 'unstored' | 'overtaken' | 'deleted'} DraftState */

const MOST_SOURCES = 256;
const FORKED = 'Another tab has changed this draft, so yours goes on as a copy. Both are under Drafts.';
const NO_ROOM = 'A draft is not stored, for lack of room. Make room, or download it before you leave.';
const BLOCKED = "A draft is not stored: the browser's storage is blocked. Download it before you leave.";

/** Both are the page's, so that they outlast a game that is replaced. @type {Set<Draft>} */
const unstored = new Set();
/** By id. @type {Map<string, Draft>} */
const deleted = new Map();

/** As a text field gives it back. @param {string} text */
const normalized = (text) => text.replace(/\r\n?/g, '\n');

/** @type {(stored: StoredDraft) => Draft} */
const opened = (stored) => ({ ...stored, storedText: stored.text });

/** @type {(drafts: Draft[], kind: Kind) => Draft[]} */
const latestFirst = (drafts, kind) =>
  drafts.filter(({ isDungeon }) => isDungeon === (kind === 'dungeon')).sort((a, b) => b.savedAt - a.savedAt);

export class Drafts {
  /** Why the latest refused write was refused. @type {Fault | undefined} */
  #fault;
  /** @type {string | undefined} */
  #warning;
  #isWriting = false;
  #profile;
  #shell;
  #signal;

  /**
   * @param {Profile} profile
   * @param {Pick<Shell, 'notify' | 'removeNotice'>} shell
   * @param {AbortSignal} signal
   */
  constructor(profile, shell, signal) {
    this.#profile = profile;
    this.#shell = shell;
    this.#signal = signal;
    profile.addEventListener('change', () => this.#isWriting || this.#retry());
    this.#retry();
  }

  /** Of both kinds. */
  get unstored() {
    return [...unstored];
  }

  /** @param {Kind} kind */
  list(kind) {
    const stored = this.#profile.stored
      .drafts()
      .filter(({ id, text }) => !this.unstored.some((newer) => newer.id === id && newer.storedText === text));
    return latestFirst([...unstored, ...stored.map(opened)], kind);
  }

  /** Those that `restore` can bring back. @param {Kind} kind */
  listDeleted(kind) {
    return latestFirst([...deleted.values()], kind).filter(({ id }) => !this.#profile.stored.draft(id));
  }

  /** A draft as it is now, since another tab may have changed it. @param {Draft} draft */
  refreshed(draft) {
    const stored = unstored.has(draft) ? undefined : this.#profile.stored.draft(draft.id);
    return stored ? opened(stored) : draft;
  }

  /** It is stored once it is changed. @type {(kind: Kind, name: string, text: string) => Draft} */
  create(kind, name, text) {
    const original = normalized(text);
    return {
      id: crypto.getRandomValues(new Uint32Array(2)).join(''),
      name,
      original,
      text: original,
      sources: [fingerprint(original)],
      lenient: false,
      isDungeon: kind === 'dungeon',
      savedAt: 0,
    };
  }

  /**
   * The draft that has this text now, or else the latest that was opened from it or shared as it.
   * @param {Kind} kind
   * @param {string} text
   * @param {string} [name] For maps. A dungeon's name is its title, which changes with it.
   */
  findBySource(kind, text, name) {
    const [drafts, source] = [this.list(kind), normalized(text)];
    const mark = fingerprint(source);
    return (
      drafts.find((draft) => draft.text === source && (name ?? draft.name) === draft.name) ??
      drafts.find((draft) => draft.sources.includes(mark) && (name ?? draft.name) === draft.name)
    );
  }

  /** Sets whether `findBySource` leads from a text to a draft. @type {(draft: Draft, text: string, leads: boolean) => void} */
  setSource(draft, text, leads) {
    const mark = fingerprint(normalized(text));
    if (draft.sources.includes(mark) === leads) return;
    const sources = leads ? [...draft.sources, mark] : draft.sources.filter((each) => each !== mark);
    this.amend(draft, { sources: sources.slice(-MOST_SOURCES) });
  }

  /** @type {(draft: Draft) => DraftState} */
  stateOf(draft) {
    if (unstored.has(draft)) return 'unstored';
    if (draft.text === draft.original) return 'unchanged';
    const stored = this.#profile.stored.draft(draft.id);
    if (!stored) return 'deleted';
    return stored.text === draft.storedText ? 'kept' : 'overtaken';
  }

  /** Whether it was deleted, or another tab has changed it. @param {Draft} draft */
  isOutdated(draft) {
    return ['overtaken', 'deleted'].includes(this.stateOf(draft));
  }

  /**
   * Stores a draft's new text. One that is back at its original holds nothing typed, and is not stored.
   * @type {(draft: Draft, text: string) => void}
   */
  keep(draft, text) {
    Object.assign(draft, { text, savedAt: Date.now() });
    this.#write(() => (text === draft.original ? this.#remove(draft) : this.#store(draft)));
  }

  /** Changes anything but the text, which is no reason to make a copy. @type {(draft: Draft, changes: Partial<Draft>) => void} */
  amend(draft, changes) {
    Object.assign(draft, changes);
    if (this.stateOf(draft) === 'kept') this.#write(() => this.#store(draft));
  }

  /** Returns why it failed, if it did. @param {Draft} listed */
  delete(listed) {
    const draft = this.refreshed(listed);
    const fault = this.#write(() => {
      deleted.set(draft.id, draft);
      return this.#remove(draft);
    });
    this.#retry();
    return fault;
  }

  /** @param {Draft} draft One that was deleted. */
  restore(draft) {
    this.#write(() => {
      deleted.delete(draft.id);
      this.#store(draft);
    });
  }

  /** Room may have been made. */
  #retry() {
    if (unstored.size > 0) this.#write(() => this.unstored.forEach((draft) => this.#store(draft)));
  }

  /**
   * @template T
   * @param {() => T} change
   */
  #write(change) {
    this.#isWriting = true;
    const result = this.#profile.write(change);
    this.#isWriting = false;
    this.#warnOfUnstored();
    return result;
  }

  /** @param {Draft} draft */
  #store(draft) {
    const result = this.#profile.stored.keepDraft(draft, draft.storedText);
    if (typeof result === 'string') {
      this.#fault = result;
      unstored.add(draft);
      return;
    }
    if (result.id !== draft.id) this.#shell.notify(FORKED);
    Object.assign(draft, { id: result.id, storedText: result.text });
    unstored.delete(draft);
  }

  /** What another tab has made of it stays. @param {Draft} draft */
  #remove(draft) {
    const { id, storedText } = draft;
    const fault = storedText === undefined ? null : this.#profile.stored.deleteDraft(id, storedText);
    if (!fault) draft.storedText = undefined;
    unstored.delete(draft);
    return fault;
  }

  /** In the page too, since iOS never asks before leaving. */
  #warnOfUnstored() {
    const cause = this.#fault === 'full' ? NO_ROOM : BLOCKED;
    const warning = unstored.size > 0 ? cause : undefined;
    if (warning === this.#warning) return;
    if (this.#warning) this.#shell.removeNotice(this.#warning);
    if (warning) this.#shell.notify(warning);
    this.#warning = warning;
    // Only while it is needed: it keeps a page out of some browsers' history cache.
    if (warning) window.addEventListener('beforeunload', this.#askBeforeLeaving, { signal: this.#signal });
    else window.removeEventListener('beforeunload', this.#askBeforeLeaving);
  }

  #askBeforeLeaving = (/** @type {BeforeUnloadEvent} */ event) => {
    event.preventDefault();
    // Chrome before 119 heeds only this.
    event.returnValue = true;
  };
}
