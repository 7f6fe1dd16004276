// The player's stored profile, which the core keeps. It sends `change` when any game writes to it.

import { StoredProfile } from '../core/voidwalker.js';
import { guarded } from '../guard.js';
import { keepProgress } from '../journal/progress.js';
import { describeNotice, describeWriteFault } from '../ui/storage-wording.js';
import { noteExperience } from './first-run.js';

/** @import { Shell } from '../ui/shell.js' */
/** @import { Run } from './run.js' */

/** A browser tells only other pages of a write, so the games of one page tell each other. */
const thisPage = new EventTarget();

export class Profile extends EventTarget {
  #shell;
  #noticesShown = 0;
  /** @type {string | undefined} */
  #warning;

  /**
   * @param {Pick<Shell, 'notify' | 'removeNotice' | 'hud'>} shell
   * @param {AbortSignal} signal
   * @param {(error: unknown) => void} onFailure
   */
  constructor(shell, signal, onFailure) {
    super();
    this.#shell = shell;
    /** For reading. Changes go through `write`. */
    this.stored = guarded(() => new StoredProfile(), onFailure);
    const onChange = () => {
      this.dispatchEvent(new Event('change'));
      this.#showProblems();
    };
    for (const source of [window, thisPage]) source.addEventListener('storage', onChange, { signal });
    this.stored.settings();
    this.stored.records();
    this.#showProblems();
  }

  /**
   * @template T
   * @param {(stored: StoredProfile) => T} change
   */
  write(change) {
    const result = change(this.stored);
    thisPage.dispatchEvent(new Event('storage'));
    return result;
  }

  /**
   * @param {Run} run
   * @param {boolean} isInPlay Otherwise it may be the last save, and can take longer.
   * @returns Why the run is not stored as it stands, if it should be.
   */
  save(run, isInPlay) {
    run.savedAtSeconds = run.status.seconds;
    if (run.isTrial) return null;
    noteExperience(run);
    return this.write((stored) => {
      const fault = stored.save(run.engine, run.wasPlayed, isInPlay);
      keepProgress(stored, run, this.#shell.hud.element);
      return fault;
    });
  }

  #showProblems() {
    const notices = this.stored.notices();
    for (const notice of notices.slice(this.#noticesShown)) this.#shell.notify(describeNotice(notice));
    this.#noticesShown = notices.length;

    const fault = this.stored.writeFault();
    const warning = fault ? describeWriteFault(fault) : undefined;
    if (warning === this.#warning) return;
    if (this.#warning) this.#shell.removeNotice(this.#warning);
    if (warning) this.#shell.notify(warning);
    this.#warning = warning;
  }
}
