// Keeps a browser from clearing the player's work: asks it not to, and failing that, knows when a backup is due.

/** @import { Drafts } from './drafts.js' */
/** @import { Profile } from './profile.js' */

export class Backups {
  /** Unknown until the browser has answered. @type {boolean | undefined} */
  isPersistent;
  #hasAsked = false;
  #parts;

  /** @param {{ profile: Profile, drafts: Pick<Drafts, 'unstored'>, onAnswer: () => void, signal: AbortSignal }} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#await(navigator.storage?.persisted());
    parts.profile.addEventListener('change', () => this.#askToPersist());
  }

  isDue() {
    return this.isPersistent === false && this.#parts.profile.stored.isBackupDue();
  }

  /** All that is stored, and the drafts that could not be. */
  exportAll() {
    const { profile, drafts } = this.#parts;
    const file = profile.stored.exportAll(drafts.unstored);
    this.postpone();
    return file;
  }

  postpone() {
    this.#parts.profile.write((stored) => stored.postponeBackup());
  }

  /** Firefox puts the question to the player, so it waits for something to keep, and for a free mouse. */
  #askToPersist() {
    if (this.#hasAsked || this.isPersistent || document.pointerLockElement) return;
    this.#hasAsked = this.#parts.profile.stored.hasWork();
    if (this.#hasAsked) this.#await(navigator.storage?.persist());
  }

  /** @param {Promise<boolean> | undefined} answer An insecure page has none, and a sandboxed frame's is a rejection. */
  async #await(answer) {
    const isPersistent = (await answer?.catch(() => false)) ?? false;
    this.isPersistent ||= isPersistent;
    if (!this.#parts.signal.aborted) this.#parts.onAnswer();
  }
}
