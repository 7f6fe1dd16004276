// The life of the audio context: it starts at the first click or key, and rests while the game does.

import { Mixer } from './mixer.js';

/** @import { News } from '../core/voidwalker.js' */

/** Time for the last sound to ring out. */
const REST_AFTER_MS = 2500;
/** A crowd is no louder than this many, and costs no more. */
const MOST_SOUNDS_AT_ONCE = 6;

export class Sound {
  /** @type {{ context: AudioContext, mixer: Mixer } | undefined} */
  #audio;
  #isUnavailable = false;
  #volume = 1;
  /** @type {string | undefined} */
  #scenery;
  /** @type {number | undefined} */
  #restTimer;
  #notify;

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} signal
   * @param {(message: string) => void} notify
   */
  constructor(host, signal, notify) {
    this.#notify = notify;
    for (const gesture of ['click', 'pointerup', 'keydown']) {
      host.addEventListener(gesture, () => this.#wake(), { signal, capture: true });
    }
    signal.addEventListener('abort', () => {
      clearTimeout(this.#restTimer);
      this.#audio?.context.close();
      this.#audio = undefined;
    });
  }

  /** @param {number} volume From 0 to 1. */
  set volume(volume) {
    this.#volume = volume;
    // Squared, because the ear hears ratios.
    if (this.#audio) this.#audio.mixer.master.gain.value = volume * volume;
  }

  /** @param {string | undefined} scenery Absent while the game is not in play. */
  set scenery(scenery) {
    if (scenery === this.#scenery) return;
    this.#scenery = scenery;
    this.#audio?.mixer.setBed(scenery);
    this.#runOrRest();
  }

  /** @param {News} news */
  hear({ status, events }) {
    this.scenery = status.scenery;
    if (this.#audio?.context.state !== 'running' || this.#volume === 0) return;
    const nearest = events.toSorted((a, b) => (a.place?.distance ?? 0) - (b.place?.distance ?? 0));
    for (const event of nearest.slice(0, MOST_SOUNDS_AT_ONCE)) this.#audio.mixer.play(event);
  }

  #wake() {
    if (this.#isUnavailable) return;
    if (!this.#audio) {
      try {
        const context = new AudioContext();
        this.#audio = { context, mixer: new Mixer(context) };
      } catch {
        this.#isUnavailable = true;
        return this.#notify('This browser gives the game no sound. All that sound tells is also shown.');
      }
      this.volume = this.#volume;
      this.#audio.mixer.setBed(this.#scenery);
    }
    this.#runOrRest();
  }

  #runOrRest() {
    const context = this.#audio?.context;
    if (!context) return;
    clearTimeout(this.#restTimer);
    // These reject only if the context is closed first.
    if (this.#scenery) context.resume().catch(() => {});
    else this.#restTimer = window.setTimeout(() => context.suspend().catch(() => {}), REST_AFTER_MS);
  }
}
