// What the next run is to be, as the page and the title screen have it.

import { latestRules } from '../catalogue.js';
import { randomSeed } from '../core/voidwalker.js';
import { DEFAULT_MODE, MODES } from '../modes.js';
import { useAndFree } from '../use-and-free.js';
import { gentleSeed, isNewcomer } from './first-run.js';

/** @import { Engine, StoredProfile } from '../core/voidwalker.js' */
/** @import { Plan, Seeded } from '../modes/mode.js' */
/** @import { Options } from '../options.js' */

export class Plans {
  /** The variant that was last chosen for each mode. */
  #variants;
  #stored;

  /**
   * @param {Pick<Options, 'plan' | 'variants'>} options
   * @param {StoredProfile} stored
   */
  constructor({ plan, variants }, stored) {
    this.#stored = stored;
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
    const { createEngine, usualSeed, racesOwnBest } = /** @type {Seeded} */ (MODES[mode].seeded);
    return () => {
      const seed = plan.seed ?? usualSeed?.() ?? this.#randomSeed(plan);
      const engine = createEngine({ variant: this.#variants[mode], ...plan, seed });
      return racesOwnBest ? this.#besideBest(engine) : engine;
    };
  }

  /** @param {Engine} engine It is freed, if another takes its place. */
  #besideBest(engine) {
    const race = useAndFree(this.#stored.bestFor(engine), (best) => best.race());
    if (!race) return engine;
    engine.free();
    race.racesOwnBest = true;
    return race;
  }

  /** @param {Options['plan']} plan */
  #randomSeed({ mode, level, rules = latestRules() }) {
    const canBeGentle = mode === 'abyss' && level === 1 && rules >= latestRules();
    return canBeGentle && isNewcomer(this.#stored) ? gentleSeed() : randomSeed();
  }
}
