// Plays the music in an audio context, live or offline, a little ahead of the clock.

import { playNote } from './instruments.js';
import { PIECES } from './pieces.js';
import { BOSS, notesAt, secondsAStep } from './score.js';

/**
 * What a mode wants heard. `danger` is from 0 to 1.
 * @typedef {{ piece: import('./pieces.js').PieceName, danger: number, hasBoss: boolean }} Cue
 */

/** A frame that is later than this leaves a gap in the music. */
const SECONDS_AHEAD = 0.4;
const ECHO_SECONDS = 2.4;
/** The time constant with which the music stops. */
const HUSH_SECONDS = 0.04;
/** The share of the way to the cue's danger that a step goes: quick to rise, and slow to trust the quiet. */
const [RISE, FALL] = [0.4, 0.06];

/** The echo of a stone hall: noise that dies away. @param {BaseAudioContext} context */
function hall(context) {
  const { sampleRate } = context;
  const length = Math.round(ECHO_SECONDS * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  for (const side of [0, 1]) {
    const samples = buffer.getChannelData(side);
    for (let at = 0; at < length; at++) samples[at] = (Math.random() - 0.5) * (1 - at / length) ** 3;
  }
  return new ConvolverNode(context, { buffer });
}

export class Music {
  #input;
  #output;
  /** The notes of the piece in play, which end with it. @type {GainNode | undefined} */
  #notes;
  #piece = '';
  #step = 0;
  #nextTime = 0;
  #danger = 0;

  /** @param {AudioNode} destination */
  constructor(destination) {
    const { context } = destination;
    // Modulation makes some waves too slow to hear, which would only use up loudness.
    this.#input = new BiquadFilterNode(context, { type: 'highpass', frequency: 30 });
    this.#output = new GainNode(context);
    this.#input.connect(hall(context)).connect(this.#output);
    this.#input.connect(this.#output).connect(destination);
  }

  /**
   * Call it every frame. A piece goes on from where it was stopped.
   * @param {Cue} cue
   * @param {number} volume From 0 to 1.
   * @param {number} [until] The time up to which notes are set going.
   */
  play({ piece: name, danger, hasBoss }, volume, until = this.#input.context.currentTime + SECONDS_AHEAD) {
    const [{ context }, piece, aim] = [this.#input, PIECES[name], hasBoss ? BOSS : danger];
    if (name !== this.#piece) {
      this.stop();
      [this.#piece, this.#step, this.#danger] = [name, 0, 0];
    }
    if (!this.#notes) {
      this.#notes = new GainNode(context);
      this.#notes.connect(this.#input);
      this.#output.gain.setTargetAtTime(1, context.currentTime, HUSH_SECONDS);
      // From the start of the bar, where its chord is struck.
      this.#step -= this.#step % piece.ripple.length;
      this.#nextTime = 0;
    }
    this.#notes.gain.value = volume;
    this.#nextTime = Math.max(this.#nextTime, context.currentTime + HUSH_SECONDS);
    for (; this.#nextTime < until; this.#nextTime += secondsAStep(piece, this.#danger)) {
      this.#danger += (aim - this.#danger) * (aim > this.#danger ? RISE : FALL);
      for (const note of notesAt(piece, this.#step++, this.#danger))
        playNote(this.#notes, this.#nextTime, note);
    }
  }

  /** Silences the notes that are set going, and their echo. */
  stop() {
    const notes = this.#notes;
    if (!notes) return;
    for (const { gain } of [notes, this.#output])
      gain.setTargetAtTime(0, notes.context.currentTime, HUSH_SECONDS);
    this.#notes = undefined;
  }
}
