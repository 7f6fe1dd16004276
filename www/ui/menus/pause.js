import { button, dialog, row, statusLine } from '../dom.js';
import { help } from '../help.js';
import { copyButton, download } from '../transfer.js';
import { mapListButton } from './maps.js';
import { flickerToggle, fullscreenButton, settingsButton } from './settings.js';
import { linkButton, relicList, summary } from './summary.js';

/** @import { Session } from '../../session.js' */

/** @param {Session} session */
export function pauseMenu(session) {
  const { status, maps } = session;
  const [report, isMap] = [statusLine(), status.mode === 'map'];
  const fileName = `${status.mode}-${status.level}.cub`;
  return dialog(
    'Paused',
    row(
      button('Resume', () => session.resume(), 'primary back'),
      settingsButton(session),
      button(status.descent ? 'Save and quit' : 'Quit', () => session.quitToTitle()),
    ),
    !isMap && summary(session),
    relicList(status),
    row(
      isMap && button('Edit the map', () => maps.edit()),
      isMap && mapListButton(session),
      copyButton('Copy the frame', () => session.engine.text(), report),
      !isMap && linkButton(session, report),
      !isMap && button('Export as .cub', () => download(fileName, session.engine.toCub())),
      status.descent?.terms.daily === false && button('Skip the level', () => session.choose('next-level')),
      fullscreenButton(session),
      flickerToggle(session),
    ),
    report,
    help(session),
  );
}
