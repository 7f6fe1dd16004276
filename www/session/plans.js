// What the next run is to be, as the page and the title screen have it.

import { latestRules } from '../catalogue.js';
import { randomSeed } from '../core/voidwalker.js';
import { DEFAULT_MODE, MODES } from '../modes.js';
import { gentleSeed } from './first-run.js';

/** @import { Plan, Seeded } from '../modes/mode.js' */
/** @import { Options } from '../options.js' */

export class Plans {
  /** The variant that was last chosen for each mode. */
  #variants;
  #isNewcomer;

  /**
   * @param {Pick<Options, 'plan' | 'variants'>} options
   * @param {() => boolean} isNewcomer
   */
  constructor({ plan, variants }, isNewcomer) {
    this.#isNewcomer = isNewcomer;
    /** What the title screen offers. */
    this.offered = plan;
    this.#variants = { ...variants };
  }

  /** @param {Partial<Plan>} changes */
  change({ variant, ...changes }) {
    this.offered = { ...this.offered, ...changes };
    if (variant) this.#variants[this.offered.mode] = variant;
  }

  /**
   * @param {Partial<Plan>} [changes] For this run only.
   * @returns A function that makes the run's engine.
   */
  engineMaker(changes) {
    const plan = { ...this.offered, ...changes };
    const mode = MODES[plan.mode].seeded ? plan.mode : DEFAULT_MODE;
    const { createEngine } = /** @type {Seeded} */ (MODES[mode].seeded);
    return () =>
      createEngine({ variant: this.#variants[mode], ...plan, seed: plan.seed ?? this.#randomSeed(plan) });
  }

  /** @param {Options['plan']} plan */
  #randomSeed({ mode, level, rules = latestRules() }) {
    const canBeGentle = mode === 'abyss' && level === 1 && rules >= latestRules();
    return canBeGentle && this.#isNewcomer() ? gentleSeed() : randomSeed();
  }
}
