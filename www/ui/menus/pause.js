import { button, dialog, row, statusLine } from '../dom.js';
import { help } from '../help.js';
import { copyButton } from '../transfer.js';
import { editButton } from './dungeons.js';
import { saveAndQuit } from './quit.js';
import { replaysButton, resultButton, verdictLine } from './replays.js';
import { flickerToggle, fullscreenButton, settingsButton } from './settings.js';
import { relicList, summary } from './summary.js';

/** @param {import('../menus.js').MenuContext} context */
export function pauseMenu(context) {
  const { game, preferences } = context;
  const [{ run }, report] = [game, statusLine()];
  return dialog(
    'Paused',
    row(
      button('Resume', () => game.resume(), 'primary back'),
      settingsButton(context),
      button(run.mode.quitLabel, () => saveAndQuit(context)),
    ),
    summary(run),
    verdictLine(run),
    relicList(run),
    row(
      run.end && resultButton(run, report),
      run.end && replaysButton(context),
      copyButton('Copy the frame', () => run.engine.text(), report),
      ...run.mode.pauseChoices(context, report),
      editButton(context),
      fullscreenButton(context),
      flickerToggle(preferences),
    ),
    report,
    help(run, preferences.values, true),
  );
}
