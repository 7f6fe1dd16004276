// What sounds are made of.

/**
 * A wave whose pitch slides, or noise whose band does: from and to in hertz, then its seconds,
 * loudness and delay.
 * @typedef {[OscillatorType | 'noise', number, number, number, number, number?]} Layer
 */

/** @type {(wave: OscillatorType, pitches: number[], gap: number, seconds?: number) => Layer[]} */
export const tune = (wave, pitches, gap, seconds = 0.25) =>
  pitches.map((pitch, index) => [wave, pitch, pitch, seconds, 0.16, index * gap]);

/** @type {(layer: Layer, times: number, gap: number) => Layer[]} */
export const repeat = ([wave, from, to, seconds, loudness], times, gap) =>
  Array.from({ length: times }, (_, index) => [wave, from, to, seconds, loudness, index * gap]);
