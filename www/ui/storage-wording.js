// The words for what is stored, and for what goes wrong with it.

import { capital, clock } from './wording.js';

/** @import { Fault, Imported, SavedRun, StorageNotice } from '../core/voidwalker.js' */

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

/** @param {StorageNotice} notice */
export function describeNotice(notice) {
  if (notice.type === 'unreadable-setting')
    return `Your setting "${notice.name}" cannot be read. It has its usual value until you change or reset it.`;
  const state = notice.fault === 'newer' ? 'from a newer version of the game' : 'damaged';
  return `Your ${notice.name} are ${state}. They are kept aside, and are part of an export.`;
}

/** @param {Imported} imported */
export function describeImport(imported) {
  const details = {
    'Runs already here': imported.knownRuns,
    'New drafts': imported.newDrafts,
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
 * @param {SavedRun} run
 * @param {string} [evidentMode] One that need not be named.
 */
export function describeRun({ seed, status: { mode, level, seconds, descent, abyss } }, evidentMode) {
  const name = descent?.terms.daily
    ? seed.replace('daily-', 'Daily run: ')
    : `${seed}, ${(abyss ?? descent?.terms)?.difficulty}`;
  return `${name}, depth ${level}, ${clock(seconds)}${mode === evidentMode ? '' : ` (${capital(mode)})`}`;
}

/** What tells a run from its copies. @param {SavedRun} run */
export function describeSaving({ savedAt, status: { descent, abyss } }) {
  const time = new Date(savedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });
  const facts = [
    savedAt > 0 && `Saved ${time}`,
    descent?.victorious && 'King slain',
    (descent ?? abyss)?.tally.ranked === false && 'Sets no record',
  ];
  return facts.filter(Boolean).join('. ');
}
