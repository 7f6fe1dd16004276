// How to beat whatever ended a run.

import { creatureFacts } from '../catalogue.js';

/** @import { Cause, CreatureKind } from '../core/voidwalker.js' */

/** For what the catalogue has no advice on. @type {Record<Exclude<Cause, CreatureKind> | 'king', string>} */
const ADVICE = {
  king: 'Step off the king’s marks, and strike as he recovers. Keep to the middle: his floor falls from the edge.',
  spikes: 'Spikes click before they rise. Keep moving, or dash across.',
  void: 'Fight with a wall at your back, and not a drop. A dash crosses a gap of one cell.',
  lava: 'Keep your back from the lava, and knock them into it instead. A dash crosses one cell of it.',
  rubble: 'A ring on the ground shows where a rock will land. Keep moving, and go round it.',
  fire: 'Fire spreads over whatever burns. Wait on bare stone or in water, and let them come through it.',
  cask: 'No guard stops a blast. Leave its ring as soon as the fuse is lit, or burst the cask from afar.',
  corpse: 'The dead explode. Step out of the ring after each kill, and let their friends walk in.',
};

/** @type {(cause: Cause) => string} */
export const adviceAgainst = (cause) =>
  /** @type {Record<string, string>} */ (ADVICE)[cause] ??
  creatureFacts(/** @type {CreatureKind} */ (cause)).advice;
