// Wires the ways to make a dungeon, and the lists of drafts.

import { entriesOf } from '../map/folder.js';
import { draftsMenu } from '../ui/menus/drafts.js';
import { makeMenu } from '../ui/menus/dungeons.js';

/** @import { Draft, Kind } from '../session/drafts.js' */
/** @import { MakeCommands } from '../ui/menus/dungeons.js' */
/** @import { App } from './app.js' */

/**
 * The command that lists the drafts of one kind, if there are any.
 * @param {App} app
 * @param {Kind} kind
 * @param {(draft: Draft) => unknown} edit
 * @param {() => void} back
 */
export function draftsCommand({ drafts, navigation }, kind, edit, back) {
  const show = () => navigation.show(draftsMenu({ drafts, kind, edit, back }));
  return drafts.list(kind).length + drafts.listDeleted(kind).length > 0 ? show : undefined;
}

/** @type {(app: App, back: () => void) => MakeCommands} */
export function makeCommands(app, back) {
  const { drafts, dungeons, inbox } = app;
  const editDraft = (/** @type {Draft} */ draft) => dungeons.editDraft(draft);
  return {
    latestDraft: drafts.list('dungeon').at(0),
    editDraft,
    editNew: () => dungeons.editNew(),
    openFile: (file) => inbox.open(entriesOf([file]), 'dungeon'),
    showExamples: () => dungeons.showExamples(back),
    showDrafts: draftsCommand(app, 'dungeon', editDraft, back),
  };
}

/** @param {App} app */
export function showMake(app) {
  app.navigation.show(
    makeMenu(
      makeCommands(app, () => showMake(app)),
      app.navigation.home,
    ),
  );
}
