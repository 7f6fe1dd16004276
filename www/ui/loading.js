// Shows what the game is waiting for, with a way to stop.

import { button, h, setText } from './dom.js';

/** A shorter wait would only flash. */
const UNSHOWN_MS = 250;

/**
 * @typedef {object} LoadContext
 * @property {AbortSignal} signal Aborted when the player stops waiting, or the game is removed.
 * @property {(progress: string) => void} report
 */

export class LoadingIndicator {
  element = h('div', { className: 'loading', role: 'status' });
  #host;
  #signal;

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} signal
   */
  constructor(host, signal) {
    this.#host = host;
    this.#signal = signal;
  }

  /**
   * @template T
   * @param {string} title
   * @param {(context: LoadContext) => Promise<T>} work
   */
  async during(title, work) {
    const context = new AbortController();
    const stop = () => context.abort();
    // It changes too often to be read aloud.
    const progress = h('p', { className: 'note', ariaHidden: 'true' });
    const panel = h(
      'div',
      { className: 'panel' },
      h('p', { className: 'pitch' }, title),
      progress,
      button('Stop waiting', stop),
    );
    const delay = setTimeout(() => this.element.append(panel), UNSHOWN_MS);
    if (this.#signal.aborted) stop();
    this.#signal.addEventListener('abort', stop);
    try {
      return await work({ signal: context.signal, report: (text) => setText(progress, text) });
    } finally {
      clearTimeout(delay);
      this.#signal.removeEventListener('abort', stop);
      if (panel.matches(':focus-within')) this.#host.focus({ preventScroll: true });
      panel.remove();
    }
  }
}
