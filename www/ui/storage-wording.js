// The words for what is stored, and for what goes wrong with it.

import { catalogue, latestRules } from '../catalogue.js';
import { dayOf, describeOptions } from '../modes/abyss/options.js';
import { capital, clock } from './wording.js';

/** @import { ContestRecord, Fault, Imported, SavedRun, StorageNotice } from '../core/voidwalker.js' */
/** @import { Mode } from '../modes/mode.js' */

/** Each completes "It failed, because". @type {Record<Fault, string>} */
export const FAULTS = {
  blocked: "the browser's storage is blocked",
  full: "the browser's storage is full",
  overtaken: 'more has changed since',
  'not-json': 'it is not JSON, or it is cut short',
  'not-an-export': 'it is not an export of this game',
  newer: 'it is from a newer version of the game',
  damaged: 'it is damaged',
};

/** @param {Fault} fault */
export const describeWriteFault = (fault) =>
  `Nothing is being saved: ${FAULTS[fault]}${fault === 'full' ? ' (discard a saved run to make room)' : ''}. You can play on.`;

/** @param {string} fault */
export const describeBrokenRun = (fault) =>
  `A saved run cannot be opened: ${fault}. It is kept, under Saves.`;

/** @param {StorageNotice} notice */
export function describeNotice(notice) {
  if (notice.type === 'unreadable-setting')
    return `Your setting "${notice.name}" cannot be read. It has its usual value until you change or reset it.`;
  const state = notice.fault === 'newer' ? 'from a newer version of the game' : 'damaged';
  return notice.name.endsWith('s')
    ? `Your ${notice.name} are ${state}. They are kept aside, and are part of an export.`
    : `Your ${notice.name} is ${state}. It is kept aside, and is part of an export.`;
}

/** @param {Imported} imported */
export function describeImport(imported) {
  const details = {
    'Runs already here': imported.knownRuns,
    'New drafts': imported.newDrafts,
    'New in the journal': imported.newJournalEntries,
    'New past runs': imported.newPastRuns,
    'Better records': imported.betterRecords,
    'Unreadable, and kept below': imported.unreadableEntries,
    'Unreadable records, left out': imported.unreadableRecords,
    'Unreadable settings, left out': imported.unreadableSettings.join(', '),
  };
  return [
    `New saved runs: ${imported.newRuns}.`,
    ...Object.entries(details).flatMap(([term, value]) => (value ? `${term}: ${value}.` : [])),
    ...(imported.changedSettings ? ["The settings are now the file's."] : []),
  ].join(' ');
}

/**
 * What a record or a past run was played on, and how far it got. Nothing for a mode that this version lacks.
 * @param {Record<string, Mode>} modes
 * @param {ContestRecord} record
 */
export function describeContest(modes, { kind, variant: category, rules, best }) {
  const mode = kind === 'daily' ? 'descent' : kind;
  const { name, seeded } = new Map(Object.entries(modes)).get(mode) ?? {};
  if (!seeded) return undefined;
  const [variant, ...others] = category.split('+');
  const variantName = new Map(Object.entries(seeded.variant?.names ?? {})).get(variant);
  const parts = others.flatMap((part) => (part ? (Number(part) ? `Rung ${part}` : capital(part)) : []));
  const isDaily = kind === 'abyss' && dayOf(best.seed);
  const list = [isDaily ? 'Daily' : (variantName ?? variant), ...parts].join(', ');
  return {
    mode,
    // The daily of Descent is played on the usual difficulty.
    variant: variantName ? variant : (seeded.variant?.usual ?? ''),
    twist: isDaily ? others[0] : undefined,
    kit: catalogue().kits.find(({ kit }) => others.includes(kit))?.kit,
    rung: Number(others.find(Number) ?? 0),
    name: `${kind === 'daily' ? 'Daily run' : name}${seeded.variant ? `: ${list}` : ''}${rules ? ` (rules ${rules})` : ''}`,
    score: seeded.describeScore(best),
  };
}

/** Made once, since that takes far longer than to use it, and a list may have hundreds of times. @type {Intl.DateTimeFormat} */
let timeFormat;

/** @param {number} time Milliseconds since 1970. */
export const describeTime = (time) =>
  (timeFormat ??= new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'medium' })).format(
    time,
  );

/**
 * @param {SavedRun} run
 * @param {string} [evidentMode] One that need not be named.
 */
export function describeRun(run, evidentMode) {
  const { mode, seed, difficulty, options, dungeon, level, seconds } = run;
  const title = dungeon ? dungeon.title || 'Untitled' : seed;
  const name = run.isDaily
    ? seed.replace('daily-', mode === 'abyss' && !run.isRankedTry ? 'Practice: ' : 'Daily run: ')
    : [title, difficulty, ...(options ? describeOptions(options) : [])].join(', ');
  return `${name}, depth ${level}, ${clock(seconds)}${mode === evidentMode ? '' : ` (${capital(mode)})`}`;
}

/** What tells a run from its copies. @param {SavedRun} run */
export function describeSaving({ savedAt, rules, won, tally }) {
  const facts = [
    savedAt > 0 && `Saved ${describeTime(savedAt)}`,
    rules && rules < latestRules() && `Rules ${rules} (older)`,
    won && 'King slain',
    !tally.ranked && 'Sets no record',
  ];
  return facts.filter(Boolean).join('. ');
}
