// An entry in the browser's history, at the page's own address, so that Back closes what covers the page.

const MARK = 'voidwalkerMaximized';

export class HistoryEntry {
  /** The page's address, while the entry is wanted. @type {string | undefined} */
  #address;
  /** The page's address, while a `history.back()` of ours is under way. @type {string | undefined} */
  #returningTo;
  #onBack;

  /**
   * @param {() => void} onBack
   * @param {AbortSignal} signal The entry outlasts it: going back then could cancel the page's own navigation.
   */
  constructor(onBack, signal) {
    this.#onBack = onBack;
    window.addEventListener('popstate', (event) => this.#onPop(event), { signal, capture: true });
  }

  add() {
    this.#address = location.href;
    // One that was left by a reload, or by a game that was removed, serves again.
    if (this.#returningTo || history.state?.[MARK]) return;
    // A router keeps its place in the state.
    history.pushState({ ...history.state, [MARK]: true }, '');
  }

  remove() {
    const isOnTop = this.#address === location.href && history.state?.[MARK];
    this.#address = undefined;
    if (!isOnTop || this.#returningTo) return;
    this.#returningTo = location.href;
    history.back();
  }

  /** @param {PopStateEvent} event */
  #onPop(event) {
    const wasAskedFor = Boolean(this.#returningTo);
    // The page has gone nowhere, so its router has nothing to do.
    if ((this.#returningTo ?? this.#address) === location.href) event.stopImmediatePropagation();
    this.#returningTo = undefined;
    if (!this.#address) return;
    if (wasAskedFor) return this.add();
    this.#address = undefined;
    this.#onBack();
  }
}
