// Makes sounds in an audio context, live or offline.

import { Music } from './music/music.js';
import { layersOf } from './voices.js';

/** @import { GameEvent } from '../core/voidwalker.js' */
/** @import { Layer } from './layers.js' */

const ATTACK_SECONDS = 0.008;
const SILENT = 0.001;
/** Cells at which a sound is half as loud. */
const HALF_DISTANCE = 5;
/** Hertz. What is behind is muffled, since two speakers cannot place it there. */
const [CLEAR, MUFFLED] = [16000, 900];
const BED_FADE_SECONDS = 0.3;

/**
 * For each scenery: the pitches of its drone, and the band of its wind.
 * @type {Record<string, [number[], number]>}
 */
export const BEDS = {
  cellars: [[55, 82.6], 220],
  ruins: [[65.4, 98.3, 164.8], 650],
  mines: [[41.2, 62, 83], 130],
  ossuary: [[58.3, 69.3, 174.9], 950],
  library: [[51.9, 77.8, 130.8, 196], 3600],
  sanctum: [[46.2, 65.4, 185.5, 370], 1700],
  void: [[46.2, 65.4, 82.4], 2400],
  labyrinth: [[49, 51.9, 69.3], 340],
};

/** Hertz at which the wind rises and falls. The library's is quick and high, as of pages that turn. @type {Record<string, number>} */
const GUSTS = { library: 1.3 };
const USUAL_GUSTS = 0.11;

export class Mixer {
  #context;
  #noise;
  #bus;
  /** @type {{ gain: GainNode, sources: AudioScheduledSourceNode[] } | undefined} */
  #bed;
  /** @type {Music | undefined} */
  #music;

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.#context = context;
    this.#noise = new AudioBuffer({ length: 2 * context.sampleRate, sampleRate: context.sampleRate });
    this.#noise.copyToChannel(
      Float32Array.from({ length: this.#noise.length }, () => 2 * Math.random() - 1),
      0,
    );

    // However many sounds pile up, this curve rounds them off short of clipping.
    const curve = Float32Array.from({ length: 513 }, (_, index) => 0.9 * Math.tanh((index - 256) / 64));
    this.#bus = new GainNode(context, { gain: 0.25 });
    this.master = new GainNode(context);
    this.#bus
      .connect(new WaveShaperNode(context, { curve }))
      .connect(this.master)
      .connect(context.destination);
  }

  /** Made when it is first wanted, as its echo is costly and most modes have no music. */
  get music() {
    return (this.#music ??= new Music(this.#bus));
  }

  /** @param {GameEvent} event */
  play(event, layers = layersOf(event)) {
    const context = this.#context;
    if (layers.length === 0) return;
    const { bearing, distance } = event.place ?? { bearing: 0, distance: 0 };
    const output = new GainNode(context, { gain: 1 / (1 + distance / HALF_DISTANCE) });
    output
      .connect(new BiquadFilterNode(context, { frequency: Math.cos(bearing) < -0.3 ? MUFFLED : CLEAR }))
      .connect(new StereoPannerNode(context, { pan: 0.85 * Math.sin(bearing) }))
      .connect(this.#bus);
    for (const layer of layers) this.#sound(layer, output);
  }

  /**
   * @param {string | undefined} scenery Absent for silence.
   * @param {boolean} [isUnderMusic] It then has only its wind, since the drone would clash with the chords.
   */
  setBed(scenery, isUnderMusic) {
    const [context, now] = [this.#context, this.#context.currentTime];
    this.#bed?.gain.gain.setTargetAtTime(0, now, BED_FADE_SECONDS / 4);
    for (const source of this.#bed?.sources ?? []) source.stop(now + BED_FADE_SECONDS);
    this.#bed = undefined;
    if (!scenery || !isUnderMusic) this.#music?.stop();
    if (!scenery) return;

    const [pitches, band] = BEDS[scenery];
    const gain = new GainNode(context, { gain: 0 });
    gain.gain.setTargetAtTime(0.035, now, BED_FADE_SECONDS);
    gain.connect(this.#bus);
    const [wind, gusts] = [
      this.#voice('noise', gain),
      new OscillatorNode(context, { frequency: GUSTS[scenery] ?? USUAL_GUSTS }),
    ];
    wind.pitch.value = band;
    gusts.connect(new GainNode(context, { gain: band / 2 })).connect(wind.pitch);
    const drones = (isUnderMusic ? [] : pitches).map(
      (frequency) => new OscillatorNode(context, { type: 'triangle', frequency }),
    );
    for (const drone of drones) drone.connect(gain);
    this.#bed = { gain, sources: [wind.source, gusts, ...drones] };
    for (const source of this.#bed.sources) source.start();
  }

  /**
   * @param {Layer} layer
   * @param {AudioNode} output
   */
  #sound([wave, from, to, seconds, loudness, delay = 0], output) {
    const start = this.#context.currentTime + delay;
    const envelope = new GainNode(this.#context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(loudness / 4, start + seconds * 0.7)
      .exponentialRampToValueAtTime(SILENT, start + seconds);
    envelope.connect(output);
    const { source, pitch } = this.#voice(wave, envelope);
    pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    source.start(start);
    source.stop(start + seconds);
  }

  /**
   * @param {Layer[0]} type
   * @param {AudioNode} output
   */
  #voice(type, output) {
    const context = this.#context;
    if (type !== 'noise') {
      const source = new OscillatorNode(context, { type });
      source.connect(output);
      return { source, pitch: source.frequency };
    }
    const source = new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true });
    const band = new BiquadFilterNode(context, { type: 'bandpass' });
    // A band holds little of the noise's power.
    source
      .connect(band)
      .connect(new GainNode(context, { gain: 2.5 }))
      .connect(output);
    return { source, pitch: band.frequency };
  }
}
