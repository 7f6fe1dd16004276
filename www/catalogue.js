// The core's facts about creatures, kits, conditions and relics.

import { catalogue as readCatalogue } from './core/voidwalker.js';

/** @import { Catalogue, Condition, CreatureEntry, CreatureKind, Description } from './core/voidwalker.js' */

/** @type {Catalogue | undefined} */
let facts;

/** Only once the core has loaded. */
export const catalogue = () => (facts ??= readCatalogue());

/** @param {CreatureKind} kind */
export const creatureFacts = (kind) =>
  /** @type {CreatureEntry} */ (catalogue().creatures.find((entry) => entry.kind === kind));

/** @param {Condition} condition */
export const conditionText = (condition) =>
  /** @type {Description} */ (catalogue().conditions.find((entry) => entry.condition === condition)?.text);

/** The number of the rule set that a new run of Abyss takes. */
export const latestRules = () => Math.max(...catalogue().rules);

/**
 * The core plays a number that it lacks under its latest rules.
 * @param {string} subject What asked for them.
 * @param {number | undefined} rules
 */
export const doubtAboutRules = (subject, rules) =>
  rules === undefined || catalogue().rules.includes(rules)
    ? undefined
    : `${subject} is for rules ${rules}, and the game has rules ${latestRules()}: the run may differ.`;
