// The HUD's line for a race: whether the player is ahead, and where the ghost has got to.

import { describeRace } from '../challenge/verdict.js';
import { h, setText } from './dom.js';

/** @import { Status } from '../core/voidwalker.js' */
/** @import { Run } from '../session/run.js' */

/** By the sign of the lead. @type {Record<number, string>} */
export const LEAD_CLASSES = { 1: 'exit', 0: '', '-1': 'enemy' };

export class RaceLine {
  #lead = h('span');
  #ghost = h('span', { className: 'note' });
  element = h('p', { className: 'race', ariaLive: 'polite' }, this.#lead, this.#ghost);
  /** @type {Run | undefined} */
  #run;
  /** The status that the lead was worked out for. @type {Status | undefined} */
  #judged;

  /** @param {Run} run */
  beginRun(run) {
    [this.#run, this.#judged] = [run, undefined];
    // A gap in points changes with every blow: too often to be read aloud, and too much to go unseen.
    const isByPoints = run.status.mode === 'arena';
    this.element.setAttribute('aria-live', isByPoints ? 'off' : 'polite');
    this.element.classList.toggle('is-by-points', isByPoints);
  }

  /** @param {Status} status */
  update(status) {
    const [{ engine, rival } = {}, { level, score, seconds }] = [this.#run, status];
    if (!engine || !rival) return;
    const ghostLevel = engine.ghostLevel() ?? level;
    setText(this.#ghost, ghostLevel === level ? '' : `The ghost is on depth ${ghostLevel}`);
    const judged = this.#judged;
    if (level === judged?.level && score === judged.score && seconds === judged.seconds) return;
    this.#judged = status;
    const { sign, words } = describeRace(engine, rival);
    this.#lead.className = LEAD_CLASSES[sign];
    setText(this.#lead, words);
  }
}
