// Calls back once a display frame, while started and on screen.

export class Loop {
  #wanted = false;
  #onScreen = true;
  #request = 0;
  /** @type {number | undefined} */
  #lastTime;
  #callbacks;
  #signal;

  /**
   * @param {Element} element
   * @param {AbortSignal} signal
   * @param {{ frame: (elapsedMs: number) => void, onFailure: (error: unknown) => void }} callbacks
   */
  constructor(element, signal, callbacks) {
    this.#callbacks = callbacks;
    this.#signal = signal;
    const observer = new IntersectionObserver((entries) => {
      this.#onScreen = entries[entries.length - 1].isIntersecting;
      this.#schedule();
    });
    observer.observe(element);
    // Firefox only slows the frames of a hidden tab.
    document.addEventListener('visibilitychange', () => this.#schedule(), { signal });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.stop();
    });
  }

  start() {
    this.#wanted = true;
    this.#schedule();
  }

  stop() {
    this.#wanted = false;
    this.#schedule();
  }

  #schedule() {
    cancelAnimationFrame(this.#request);
    if (this.#wanted && this.#onScreen && !document.hidden && !this.#signal.aborted)
      this.#request = requestAnimationFrame(this.#run);
    else this.#lastTime = undefined;
  }

  /** @param {number} time */
  #run = (time) => {
    const elapsedMs = time - (this.#lastTime ?? time);
    this.#lastTime = time;
    this.#schedule();
    try {
      this.#callbacks.frame(elapsedMs);
    } catch (error) {
      this.#callbacks.onFailure(error);
    }
  };
}
