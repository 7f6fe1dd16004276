// Everything that is stored, as one file.

import { isRun } from './saves.js';
import { freshName } from './store.js';

/** @import { Profile } from './profile.js' */

const [FORMAT, VERSION] = ['voidwalker-backup', 1];

/** @param {Profile} profile */
export const exportAll = ({ store }) =>
  JSON.stringify({ format: FORMAT, version: VERSION, entries: Object.fromEntries(store.entries()) }, null, 1);

/**
 * @param {string} text
 * @returns {[string, string][]}
 */
function readEntries(text) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Error('it is not JSON, or it is cut short');
  }
  if (backup?.format !== FORMAT) throw new Error('it is not an export of this game');
  if (backup.version > VERSION) throw new Error('it is from a newer version of the game');
  const entries = backup.entries?.constructor === Object && Object.entries(backup.entries);
  if (backup.version !== VERSION || !entries || entries.some(([, entry]) => typeof entry !== 'string'))
    throw new Error('it is damaged');
  return entries;
}

/**
 * Adds the file's runs to those here, keeps the better of each record, and takes its settings.
 * @param {Profile} profile
 * @param {string} text
 * @returns {number} How many runs were new.
 */
export function importAll({ store, settings, records }, text) {
  const known = new Set(store.entries().values());
  let runs = 0;
  for (const [name, entry] of readEntries(text).filter(([, entry]) => !known.has(entry))) {
    let isStored = true;
    if (name === 'settings' && !settings.parse(entry).fault) {
      isStored = settings.write(settings.parse(entry).values);
    } else if (name === 'records' && !records.parse(entry).fault) {
      for (const [contest, best] of Object.entries(records.parse(entry).values))
        if (best) records.offer(contest, best);
    } else {
      if (name === 'settings' || name === 'records')
        store.notify(`The file's ${name} cannot be read, and are kept aside.`);
      isStored = store.set(freshName(isRun(name) ? 'run' : 'aside:import'), entry);
      runs += Number(isRun(name));
    }
    if (!isStored) throw new Error("the browser's storage is blocked or full");
  }
  return runs;
}
