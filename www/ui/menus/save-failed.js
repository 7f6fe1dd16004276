// What is offered when a run cannot be saved on the way to the title.

import { button, dialog, h, row, statusLine } from '../dom.js';
import { FAULTS } from '../storage-wording.js';
import { downloadButton } from '../transfer.js';

/** @import { Fault } from '../../core/voidwalker.js' */
/** @import { Handler } from '../dom.js' */

/** @param {{ fault: Fault, retry: Handler, makeRoom: Handler, exportRun: () => string, quit: Handler, back: Handler }} props */
export function saveFailedMenu({ fault, retry, makeRoom, exportRun, quit, back }) {
  const report = statusLine();
  function makeFile() {
    report.textContent = 'To play on from the file, import it under Saves.';
    return exportRun();
  }
  const menu = dialog(
    'The run is not saved',
    h('p', { className: 'pitch' }, `It could not be written, because ${FAULTS[fault]}.`),
    row(
      button('Back', back, 'primary back'),
      fault === 'full' && button('Make room', makeRoom),
      button('Try again', retry),
      downloadButton('Download the run', 'voidwalker-run.json', makeFile),
    ),
    report,
    row(button('Quit without saving', quit)),
  );
  menu.setAttribute('role', 'alertdialog');
  return menu;
}
