// Wires the title screen, and the menu of the modes.

import { MODES } from '../modes.js';
import { button, row } from '../ui/dom.js';
import { backupOffer } from '../ui/menus/backup-offer.js';
import { modesMenu } from '../ui/menus/modes.js';
import { titleMenu } from '../ui/menus/title.js';
import { showJournal } from './journal.js';
import { MODE_WIRING } from './modes.js';
import { showSaves } from './saves.js';
import { showControls, showSettings } from './settings.js';

/** @import { App } from './app.js' */

/** @param {App} app */
function wayBackToPageContent({ pageContent }) {
  const kind = pageContent.replacedKind;
  return kind && row(button(`Back to this page’s ${kind}`, () => pageContent.restore()));
}

/** A mode with a seed has options, so the menu stays. Any other goes to its title. @type {(app: App, mode: string) => unknown} */
function switchMode(app, mode) {
  const { launcher, navigation, pageContent } = app;
  if (pageContent.isOfMode(mode)) return pageContent.restore();
  if (!MODES[mode].seeded)
    return MODE_WIRING[mode].open?.(app, {}).catch((error) => navigation.notify(String(error)));
  launcher.prepare({ mode });
  showModes(app);
}

/** @param {App} app */
function showModes(app) {
  const { mode, status } = app.game.run;
  app.navigation.show(
    modesMenu({
      mode,
      options: MODE_WIRING[status.mode].runOptions?.(app),
      switchMode: (name) => switchMode(app, name),
      back: app.navigation.home,
    }),
  );
}

/** @param {App} app */
export function title(app) {
  const { game, launcher, navigation, preferences } = app;
  const { mode, status } = game.run;
  const { titleChoices, runOptions } = MODE_WIRING[status.mode];
  return titleMenu({
    mode,
    hasOptions: Boolean(runOptions?.(app)),
    choices: titleChoices(app),
    offers: [wayBackToPageContent(app), backupOffer(app.backups)],
    preferences,
    showModes: () => showModes(app),
    showJournal: () => showJournal(app),
    showSaves: () => showSaves(app, navigation.home, (name) => launcher.continueRun(name)),
    showSettings: () => showSettings(app),
    showControls: () => showControls(app),
  });
}
