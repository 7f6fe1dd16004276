// Wires the Saves menu, and saving on the way to the title.

import { entriesOf } from '../map/folder.js';
import { saveFailedMenu } from '../ui/menus/save-failed.js';
import { savesMenu } from '../ui/menus/saves.js';

/** @import { App } from './app.js' */

/**
 * @param {App} app
 * @param {() => void} back
 * @param {(name: string) => void} [continueRun] Absent while another run is in play.
 * @param {File} [toImport]
 */
export function showSaves(app, back, continueRun, toImport) {
  const { profile, backups, navigation, inbox } = app;
  navigation.show(
    savesMenu({
      listSaves: () => profile.stored.saves(),
      listRecords: () => profile.stored.records(),
      exportAll: () => backups.exportAll(),
      importText: (text) => profile.write((stored) => stored.importFile(text)),
      discard: (name) => profile.write((stored) => stored.discard(name)),
      undo: (id) => profile.write((stored) => stored.undo(id)),
      openFile: (file) =>
        inbox.open(entriesOf([file]), 'export', (each) => showSaves(app, back, continueRun, each)),
      toImport,
      continueRun,
      back,
    }),
  );
}

/** Imports an export from anywhere in the game, and shows what it brought. @type {(app: App, file: File) => void} */
export function showImport(app, file) {
  const { game, launcher, navigation } = app;
  const continueRun = (/** @type {string} */ name) => launcher.continueRun(name);
  showSaves(app, navigation.home, game.phase === 'title' ? continueRun : undefined, file);
}

/** Another dungeon or map was only being tried, so the page's own comes back. @param {App} app */
function quit({ game, launcher, pageContent }) {
  launcher.quitToTitle();
  if (pageContent.replacedKind && pageContent.isOfMode(game.run.status.mode)) return pageContent.restore();
}

/** @param {App} app */
export function saveAndQuit(app) {
  const { game, profile, navigation } = app;
  const fault = profile.write((stored) => stored.saveOnRequest(game.run.engine));
  if (!fault) return quit(app);
  const retry = () => saveAndQuit(app);
  navigation.show(
    saveFailedMenu({
      fault,
      retry,
      makeRoom: () => showSaves(app, retry),
      exportRun: () => profile.stored.exportRun(game.run.engine),
      quit: () => quit(app),
      back: navigation.home,
    }),
  );
}
