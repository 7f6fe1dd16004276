// Saved runs, best runs, and moving them between browsers.

import { messageOf } from '../../errors.js';
import { MODES } from '../../modes.js';
import { exportAll, importAll } from '../../storage/backup.js';
import { button, dialog, facts, h, row, statusLine } from '../dom.js';
import { download, pickerButton } from '../transfer.js';
import { describeRun } from '../wording.js';

/** @import { MenuContext } from '../menus.js' */
/** @import { Best } from '../../storage/records.js' */
/** @import { Slot } from '../../storage/saves.js' */

/** Bytes. No browser stores as much. */
const LARGEST_IMPORT = 32 << 20;

/** @type {(contest: string, best: Best) => [string, string]} */
function describeRecord(contest, best) {
  const [kind, variant] = contest.split(/-(.*)/, 2);
  const { name, seeded } = MODES[kind] ?? { ...MODES.descent, name: 'Daily run' };
  return [`${name}: ${seeded?.variant.names[variant] ?? variant}`, seeded?.describeScore(best) ?? ''];
}

/** @type {(context: Pick<MenuContext, 'game' | 'profile' | 'preferences' | 'navigation'>, news?: string) => HTMLElement} */
export function savesMenu(context, news = '') {
  const { game, profile, preferences, navigation } = context;
  const report = statusLine();
  report.textContent = news;
  const refresh = (/** @type {string} */ news) => navigation.show(savesMenu(context, news));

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
      preferences.change(profile.settings.read());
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
        button('Continue', () => game.continueRun(run)),
        discardButton(run),
      ),
    ),
    ...broken.map((run) => h('li', {}, h('span', {}, `Cannot be opened: ${run.fault}.`), discardButton(run))),
  ];
  const records = Object.entries(profile.records.read()).sort(([a], [b]) => b.localeCompare(a));
  return dialog(
    'Saves',
    row(
      button('Done', navigation.home, 'primary back'),
      button('Export all', () => download('voidwalker.json', exportAll(profile))),
      pickerButton('Import', { accept: '.json' }, take),
    ),
    report,
    lines.length > 0
      ? h('ul', { className: 'list' }, ...lines)
      : h('p', { className: 'note' }, 'No run is saved.'),
    records.length > 0 && h('h2', {}, 'Best runs'),
    records.length > 0 &&
      facts(records.flatMap(([name, best]) => (best ? [describeRecord(name, best)] : []))),
  );
}
