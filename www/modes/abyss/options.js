// The words for the options of a run of Abyss: its kit, its rung, and a daily's twist.

import { latestRules } from '../../catalogue.js';
import { capital } from '../../ui/wording.js';

/** @import { AbyssOptions } from '../../core/voidwalker.js' */

/** What sets a run apart from the usual, beyond its difficulty. @param {AbyssOptions} options */
export const describeOptions = ({ kit, rung, twist }) =>
  [
    twist && `Twist: ${capital(twist)}`,
    kit !== 'wanderer' && capital(kit),
    rung > 0 && `Rung ${rung}`,
  ].flatMap((part) => part || []);

/** A line of a run's summary, unless it is under the latest rules. @param {number} rules */
export const olderRules = (rules) => rules < latestRules() && { Rules: `${rules} (older)` };

/** The day that a daily's seed names, as YYYY-MM-DD. @param {string} seed */
export const dayOf = (seed) => seed.match(/^daily-(\d{4}-\d\d-\d\d)$/)?.[1];
