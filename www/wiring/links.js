// Follows the link of a seed or a mode that comes while the game is open.

import { settingsIn } from '../links/read.js';
import { readOptions } from '../options.js';
import { MODE_WIRING } from './modes.js';

/** @import { App } from './app.js' */

/**
 * Shows the title that the link would load with.
 * @param {App} app
 * @param {URLSearchParams} link
 */
export function followSettings(app, link) {
  const { launcher, navigation, confirmLeaving } = app;
  const carrier = document.createElement('div');
  for (const [name, value] of settingsIn(link)) carrier.setAttribute(name, value);
  const { options, problems } = readOptions(carrier);
  const { plan, variants } = options;
  const { open } = MODE_WIRING[plan.mode];
  confirmLeaving('link', () => {
    problems.forEach(navigation.notify);
    if (open) return open(app, {}).catch((error) => navigation.notify(String(error)));
    launcher.quitToTitle();
    launcher.typeSeed('');
    launcher.prepare({ ...plan, variant: variants[plan.mode] });
    navigation.home();
  });
}
