// Saved runs, best runs, and moving them between browsers.

import { messageOf } from '../../errors.js';
import { MODES } from '../../modes.js';
import { textOf } from '../../text-of.js';
import { button, dialog, facts, h, live, row, statusLine } from '../dom.js';
import { describeContest, describeImport, FAULTS } from '../storage-wording.js';
import { downloadButton, pickerButton } from '../transfer.js';
import { saveList } from './save-list.js';
import { undoButton } from './undo.js';

/** @import { ContestRecord, Fault, Imported } from '../../core/voidwalker.js' */
/** @import { Handler } from '../dom.js' */
/** @import { SaveCommands } from './save-list.js' */

/**
 * @typedef {SaveCommands & {
 *   listRecords: () => ContestRecord[],
 *   exportAll: () => string,
 *   importText: (text: string) => Imported | Fault,
 *   openFile: (file: File) => unknown,
 *   toImport?: File,
 *   back: Handler,
 * }} Props
 */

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

/** @param {() => ContestRecord[]} listRecords */
const recordList = (listRecords) =>
  live(h('div', { className: 'records' }), (list) => {
    const records = listRecords()
      .sort((a, b) => b.kind.localeCompare(a.kind) || b.variant.localeCompare(a.variant))
      .flatMap(describeRecord);
    list.replaceChildren(...(records.length > 0 ? [h('h2', {}, 'Best runs'), facts(records)] : []));
  });

/**
 * @param {Pick<Props, 'importText' | 'undo'>} commands
 * @param {File} file
 * @param {HTMLElement} report
 */
async function importFile({ importText, undo }, file, report) {
  try {
    if (file.size > LARGEST_IMPORT) throw new Error('it is far too large to be an export');
    const text = await textOf(file);
    const imported = importText(text);
    if (typeof imported === 'string') throw new Error(FAULTS[imported]);
    const takeBack = undoButton(undo, imported.undo, report, () =>
      report.replaceChildren('The import is undone.'),
    );
    report.replaceChildren(`Imported ${file.name}. ${describeImport(imported)} `, takeBack);
  } catch (error) {
    report.textContent = `${file.name} was not imported: ${messageOf(error)}. Nothing has changed.`;
  }
}

/** @param {Props} props */
export function savesMenu({ listRecords, exportAll, importText, openFile, toImport, back, ...saves }) {
  const report = statusLine();
  if (toImport) importFile({ importText, undo: saves.undo }, toImport, report);
  return dialog(
    'Saves',
    row(
      button('Done', back, 'primary back'),
      downloadButton('Export all', 'voidwalker.json', exportAll),
      pickerButton('Import', {}, ([file]) => openFile(file)),
    ),
    report,
    saveList(saves, report),
    recordList(listRecords),
  );
}
