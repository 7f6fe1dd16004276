// The pause menu.

import { button, dialog, row, statusLine } from '../dom.js';
import { help } from '../help.js';
import { copyButton, downloadButton } from '../transfer.js';
import { resultButton, verdictLine } from './replays.js';
import { flickerToggle, fullscreenButton } from './settings.js';
import { linkButton, relicList, summary } from './summary.js';

/** @import { Preferences } from '../../session/preferences.js' */
/** @import { Run } from '../../session/run.js' */
/** @import { Handler, Part } from '../dom.js' */

/**
 * @param {object} props
 * @param {Run} props.run
 * @param {Preferences} props.preferences
 * @param {Part[]} props.choices The mode's own.
 * @param {Handler} props.resume
 * @param {Handler} props.quit
 * @param {Handler} props.skipLevel
 * @param {Handler} props.takeBackSkip
 * @param {Handler} props.editLevel
 * @param {Handler} props.showControls
 * @param {Handler} props.showSettings
 * @param {Handler} props.showMedia
 * @param {Handler} props.showReplays
 * @param {Handler} props.toggleFullscreen
 */
export function pauseMenu({ run, preferences, choices, ...commands }) {
  const [{ mode, status, engine }, report] = [run, statusLine()];
  return dialog(
    'Paused',
    row(
      button('Resume', commands.resume, 'primary back'),
      button('Controls', commands.showControls),
      button('Settings', commands.showSettings),
      button(mode.quitLabel, commands.quit),
    ),
    summary(run),
    verdictLine(run),
    relicList(run),
    row(
      run.end && resultButton(run, report),
      button('Picture or clip', commands.showMedia),
      run.end && button('Replays', commands.showReplays),
      copyButton('Copy the frame', () => engine.text(), report),
      linkButton(run, report),
      mode.exportsCub &&
        downloadButton('Export as .cub', `${status.mode}-${status.level}.cub`, () => engine.toCub()),
      mode.canSkip && engine.canTakeBackSkip() && button('Take back the skip', commands.takeBackSkip),
      mode.canSkip?.(status) && button('Skip the level', commands.skipLevel),
      ...choices,
      mode.hasLevelText?.(status) && button('Edit this level', commands.editLevel),
      fullscreenButton(commands.toggleFullscreen),
      flickerToggle(preferences),
    ),
    report,
    help(run, preferences.values, true),
  );
}
