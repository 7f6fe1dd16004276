// The HUD's line for a race: whether the player is ahead, and where the ghost has got to.

import { leadOf } from '../challenge/verdict.js';
import { h, setText } from './dom.js';

/** @import { RunSummary, Status } from '../core/voidwalker.js' */
/** @import { Run } from '../session/run.js' */

/** By the lead. @type {Record<number, string>} */
export const LEAD_CLASSES = { 1: 'exit', 0: '', '-1': 'enemy' };

export class RaceLine {
  #lead = h('span');
  #ghost = h('span', { className: 'note' });
  element = h('p', { className: 'race' }, this.#lead, this.#ghost);
  /** @type {Run | undefined} */
  #run;
  /** The status that the lead was worked out for. @type {Status | undefined} */
  #judged;

  /** @param {Run} run */
  beginRun(run) {
    [this.#run, this.#judged] = [run, undefined];
  }

  /** @param {Status} status */
  update(status) {
    const [{ engine, rival } = {}, { level, score }] = [this.#run, status];
    if (!engine || !rival) return;
    const ghostLevel = engine.ghostLevel() ?? level;
    setText(this.#ghost, ghostLevel === level ? '' : `The ghost is on depth ${ghostLevel}`);
    if (level === this.#judged?.level && score === this.#judged.score) return;
    this.#judged = status;
    const { lead, words } = leadOf(/** @type {RunSummary} */ (engine.summary()), rival);
    this.#lead.className = LEAD_CLASSES[lead];
    setText(this.#lead, words);
  }
}
