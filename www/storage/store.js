// Our part of localStorage. Where it is blocked or full, play goes on, and the player is told once.

const PREFIX = 'voidwalker:';

export class Store {
  #hasFailed = false;

  /** @param {(message: string) => void} notify */
  constructor(notify) {
    this.notify = notify;
  }

  /** @returns {Map<string, string>} */
  entries() {
    try {
      const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
      return new Map(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
    } catch {
      return new Map();
    }
  }

  /** @param {string} name */
  get(name) {
    try {
      return localStorage.getItem(PREFIX + name) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} name
   * @param {string | undefined} text Absent to remove it.
   * @returns {boolean} Whether that worked.
   */
  set(name, text) {
    try {
      if (text === undefined) localStorage.removeItem(PREFIX + name);
      else localStorage.setItem(PREFIX + name, text);
      return true;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      const cause = isFull ? 'is full (discard a saved run to make room)' : 'is blocked';
      if (!this.#hasFailed)
        this.notify(`The browser's storage ${cause}, so nothing is being saved. You can play on.`);
      this.#hasFailed = true;
      return false;
    }
  }
}

/**
 * A name that no other tab or run will pick.
 * @param {string} kind
 */
export const freshName = (kind) => `${kind}:${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
