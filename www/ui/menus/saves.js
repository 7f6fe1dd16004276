// Saved runs, best runs, and moving them between browsers.

import { messageOf } from '../../errors.js';
import { MODES } from '../../modes.js';
import { button, dialog, facts, h, live, row, statusLine } from '../dom.js';
import { describeContest, describeImport, FAULTS } from '../storage-wording.js';
import { downloadButton, pickerButton } from '../transfer.js';
import { saveList } from './save-list.js';
import { undoButton } from './undo.js';

/** @import { ContestRecord } from '../../core/voidwalker.js' */
/** @import { Profile } from '../../session/profile.js' */

/** Bytes. No browser stores as much. */
const LARGEST_IMPORT = 32 << 20;

/**
 * @param {ContestRecord} record
 * @returns {[string, string][]} Nothing for a mode that this version lacks.
 */
function describeRecord(record) {
  const contest = describeContest(MODES, record);
  return contest ? [[contest.name, contest.score]] : [];
}

/** @param {Profile} profile */
const recordList = (profile) =>
  live(h('div', { className: 'records' }), (list) => {
    const records = profile.stored
      .records()
      .sort((a, b) => b.kind.localeCompare(a.kind) || b.variant.localeCompare(a.variant))
      .flatMap(describeRecord);
    list.replaceChildren(...(records.length > 0 ? [h('h2', {}, 'Best runs'), facts(records)] : []));
  });

/**
 * @param {Profile} profile
 * @param {File} file
 * @param {HTMLElement} report
 */
async function importFile(profile, file, report) {
  try {
    if (file.size > LARGEST_IMPORT) throw new Error('it is far too large to be an export');
    const text = await file.text();
    const imported = profile.write((stored) => stored.importFile(text));
    if (typeof imported === 'string') throw new Error(FAULTS[imported]);
    const undo = undoButton(profile, imported.undo, report, () =>
      report.replaceChildren('The import is undone.'),
    );
    report.replaceChildren(`Imported ${file.name}. ${describeImport(imported)} `, undo);
  } catch (error) {
    report.textContent = `${file.name} was not imported: ${messageOf(error)}. Nothing has changed.`;
  }
}

/**
 * @param {Profile} profile
 * @param {() => void} done
 * @param {(name: string) => void} [continueRun] Absent while another run is in play.
 */
export function savesMenu(profile, done, continueRun) {
  const report = statusLine();
  return dialog(
    'Saves',
    row(
      button('Done', done, 'primary back'),
      downloadButton('Export all', 'voidwalker.json', () => profile.stored.exportAll()),
      pickerButton('Import', { accept: '.json' }, ([file]) => importFile(profile, file, report)),
    ),
    report,
    saveList(profile, report, continueRun),
    recordList(profile),
  );
}
