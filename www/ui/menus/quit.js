// Leaving a run for the title. One that cannot be saved is not left without a word.

import { button, dialog, h, row, statusLine } from '../dom.js';
import { FAULTS } from '../storage-wording.js';
import { downloadButton } from '../transfer.js';
import { savesMenu } from './saves.js';

/** @param {Pick<import('../menus.js').MenuContext, 'game' | 'profile' | 'navigation'>} context */
export function saveAndQuit(context) {
  const { game, profile, navigation } = context;
  const fault = profile.write((stored) => stored.saveOnRequest(game.run.engine));
  if (!fault) return game.quitToTitle();

  const [retry, report] = [() => saveAndQuit(context), statusLine()];
  function exportRun() {
    report.textContent = 'To play on from the file, import it under Saves.';
    return profile.stored.exportRun(game.run.engine);
  }
  const menu = dialog(
    'The run is not saved',
    h('p', { className: 'pitch' }, `It could not be written, because ${FAULTS[fault]}.`),
    row(
      button('Back', navigation.home, 'primary back'),
      fault === 'full' && button('Make room', () => navigation.show(savesMenu(profile, retry))),
      button('Try again', retry),
      downloadButton('Download the run', 'voidwalker-run.json', exportRun),
    ),
    report,
    row(button('Quit without saving', () => game.quitToTitle())),
  );
  menu.setAttribute('role', 'alertdialog');
  navigation.show(menu);
}
