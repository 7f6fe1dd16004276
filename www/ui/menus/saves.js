// Saved runs, best runs, and moving them between browsers.

import { messageOf } from '../../errors.js';
import { exportAll, importAll } from '../../storage/backup.js';
import { button, dialog, facts, h, row, statusLine } from '../dom.js';
import { download, pickerButton } from '../transfer.js';
import { describeContest, describeRun, describeScore } from '../wording.js';

/** @import { Session } from '../../session.js' */
/** @import { Slot } from '../../storage/saves.js' */

/** Bytes. No browser stores as much. */
const LARGEST_IMPORT = 32 << 20;

/** @type {(session: Session, news?: string) => HTMLElement} */
export function savesMenu(session, news = '') {
  const { profile, stage } = session;
  const report = statusLine();
  report.textContent = news;
  const refresh = (/** @type {string} */ news) => stage.showMenu(savesMenu(session, news));

  /** @param {Slot} slot */
  function discardButton(slot) {
    const control = button('Discard', () => {
      if (control.textContent === 'Discard') return void (control.textContent = 'For good?');
      profile.saves.discard(slot);
      refresh('Discarded.');
    });
    return control;
  }

  /** @param {File[]} files */
  async function take([file]) {
    try {
      if (file.size > LARGEST_IMPORT) throw new Error('it is far too large to be an export');
      const runs = importAll(profile, await file.text());
      session.applySettings(profile.settings.read());
      refresh(`Imported ${file.name}. New saved runs: ${runs}.`);
    } catch (error) {
      report.textContent = `${file.name} was not imported: ${messageOf(error)}.`;
    }
  }

  const { runs, broken } = profile.saves.list();
  const lines = [
    ...runs.map((run) =>
      h(
        'li',
        {},
        h('span', {}, describeRun(run)),
        button('Continue', () => session.continueRun(run)),
        discardButton(run),
      ),
    ),
    ...broken.map((run) => h('li', {}, h('span', {}, `Cannot be opened: ${run.fault}.`), discardButton(run))),
  ];
  const records = Object.entries(profile.records.read()).sort(([a], [b]) => b.localeCompare(a));
  return dialog(
    'Saves',
    row(
      button('Done', () => session.showOwnMenu(), 'primary back'),
      button('Export all', () => download('voidwalker.json', exportAll(profile))),
      pickerButton('Import', { accept: '.json' }, take),
    ),
    report,
    lines.length > 0
      ? h('ul', { className: 'list' }, ...lines)
      : h('p', { className: 'note' }, 'No run is saved.'),
    records.length > 0 && h('h2', {}, 'Best runs'),
    records.length > 0 &&
      facts(
        records.map(([name, best]) => [
          describeContest(name),
          best ? describeScore(best, name.startsWith('hunt')) : '',
        ]),
      ),
  );
}
