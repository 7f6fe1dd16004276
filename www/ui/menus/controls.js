// The menu that lists the controls and the legend.

import { button, dialog, row } from '../dom.js';
import { help } from '../help.js';

/** @import { Settings } from '../../core/voidwalker.js' */
/** @import { Run } from '../../session/run.js' */
/** @import { Handler } from '../dom.js' */

/** @param {{ run: Run, settings: Settings, showKeys: Handler, back: Handler }} props */
export function controlsMenu({ run, settings, showKeys, back }) {
  const menu = dialog(
    'Controls',
    row(button('Done', back, 'primary back'), button('Change keys', showKeys, 'for-keys')),
    help(run, settings, true),
  );
  menu.classList.add('controls');
  return menu;
}
