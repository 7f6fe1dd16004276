// The instruments of the music. Each is one sine wave whose pitch another shakes (frequency modulation).

/**
 * The second wave's pitch as a multiple of the first's, and its strength, which is the brightness. Then the
 * seconds that a note takes to swell and, if it is struck and not held, to die away.
 * @typedef {[ratio: number, strength: number, attack: number, ring?: number]} Instrument
 */

/** @satisfies {Record<string, Instrument>} */
export const INSTRUMENTS = {
  musicBox: [4, 0.9, 0.004, 2.2],
  harp: [1, 1.5, 0.004, 1.6],
  lute: [3, 1.1, 0.004, 1.3],
  dulcimer: [2, 2.6, 0.003, 1],
  harpsichord: [5, 2.2, 0.002, 0.8],
  /** A second wave at half the pitch makes it hollow, as if under water. */
  reed: [0.5, 1.6, 0.12],
  bell: [3.5, 1.3, 0.003, 4],
  /** So slow a second wave is heard as vibrato. */
  flute: [0.009, 0.7, 0.07],
  organ: [2, 1.2, 0.04],
  glass: [3.007, 0.35, 0.45],
  strings: [1.004, 1.3, 0.8],
  horn: [1, 3, 0.06],
  bass: [1, 5, 0.005, 0.5],
  drum: [1.47, 2.5, 0.002, 0.45],
  tick: [1.41, 9, 0.001, 0.09],
};

const RELEASE_SECONDS = 0.35;
/** A note is within a thousandth of silence after this many time constants. */
const DECAYS = 7;
/** @typedef {[instrument: keyof typeof INSTRUMENTS, hertz: number, seconds: number, loudness: number]} Note */

/** A note that dies away must begin louder, to seem as loud as one that is held. */
const STRIKE = 2.2;

/**
 * @param {AudioNode} output
 * @param {number} start
 * @param {Note} note
 */
export function playNote(output, start, [name, frequency, seconds, loudness]) {
  const { context } = output;
  const [ratio, strength, attack, ring] = /** @type {Instrument} */ (INSTRUMENTS[name]);
  const fade = ring ?? RELEASE_SECONDS + attack;
  const release = start + (ring ? attack : Math.max(attack, seconds));
  const waves = [frequency, frequency * ratio].map((frequency) => new OscillatorNode(context, { frequency }));
  const depth = new GainNode(context, { gain: strength * ratio * frequency });
  const envelope = new GainNode(context, { gain: 0 });
  depth.gain.setTargetAtTime(0, release, fade / 4);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness * (ring ? STRIKE : 1), start + attack)
    .setTargetAtTime(0, release, fade / DECAYS);
  waves[1].connect(depth).connect(waves[0].frequency);
  waves[0].connect(envelope).connect(output);
  waves[0].onended = () => envelope.disconnect();
  for (const wave of waves) {
    wave.start(start);
    wave.stop(release + fade);
  }
}
