// The life of the audio context: it starts at the first click or key, and rests while the game does.

import { Mixer } from './mixer.js';

/** @import { GameEvent } from '../core/voidwalker.js' */
/** @import { Run } from '../session/run.js' */
/** @import { Cue } from './music/music.js' */

/** Time for the last sound to ring out. */
const REST_AFTER_MS = 2500;
/** A crowd is no louder than this many, and costs no more. */
const MOST_SOUNDS_AT_ONCE = 6;

export class Sound {
  /** @type {{ context: AudioContext, mixer: Mixer } | undefined} */
  #audio;
  #isUnavailable = false;
  #volume = 1;
  #musicVolume = 1;
  /** @type {Cue | undefined} */
  #cue;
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

  /**
   * Each is from 0 to 1.
   * @param {number} volume
   * @param {number} musicVolume The music's share of it.
   */
  setVolumes(volume, musicVolume) {
    // Squared, because the ear hears ratios.
    [this.#volume, this.#musicVolume] = [volume ** 2, musicVolume ** 2];
    if (this.#audio) this.#audio.mixer.master.gain.value = this.#volume;
  }

  /** @param {Run | undefined} run Absent while the game is not in play. */
  follow(run) {
    const [scenery, hadMusic] = [run?.status.scenery, Boolean(this.#cue)];
    this.#cue = this.#musicVolume > 0 ? run?.mode.music?.(run.status) : undefined;
    if (scenery === this.#scenery && hadMusic === Boolean(this.#cue)) return;
    this.#scenery = scenery;
    this.#audio?.mixer.setBed(scenery, Boolean(this.#cue));
    this.#runOrRest();
  }

  /** Call it every frame of play. The music has no clock of its own, so it cannot outlast the frames. */
  keepTime() {
    if (this.#cue) this.#audibleMixer?.music.play(this.#cue, this.#musicVolume);
  }

  /**
   * @param {Run} run
   * @param {GameEvent[]} events
   */
  hear(run, events) {
    this.follow(run);
    const nearest = events.toSorted((a, b) => (a.place?.distance ?? 0) - (b.place?.distance ?? 0));
    for (const event of nearest.slice(0, MOST_SOUNDS_AT_ONCE))
      this.#audibleMixer?.play(event, run.mode.soundOf?.(event));
  }

  get #audibleMixer() {
    return this.#audio?.context.state === 'running' && this.#volume > 0 ? this.#audio.mixer : undefined;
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
      this.#audio.mixer.master.gain.value = this.#volume;
      this.#audio.mixer.setBed(this.#scenery, Boolean(this.#cue));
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
