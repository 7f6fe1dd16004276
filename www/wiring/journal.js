// Wires the journal, and the choice of a kit.

import { kitsMenu } from '../journal/kits.js';
import { journalMenu } from '../journal/menu.js';
import { showReplays } from './replays.js';

/** @import { KitChoice } from '../journal/kits.js' */
/** @import { App } from './app.js' */

/** @type {(app: App) => KitChoice} */
const kitChoice = ({ launcher, profile }) => ({
  getJournal: () => profile.stored.journal(),
  getPlan: () => launcher.plan,
  chooseKit: (changes) => launcher.prepare({ mode: 'abyss', ...changes }),
});

/** @param {App} app */
export const showKits = (app) =>
  app.navigation.show(kitsMenu({ ...kitChoice(app), back: app.navigation.home }));

/** @param {App} app */
export function showJournal(app) {
  const { launcher, navigation, profile } = app;
  navigation.show(
    journalMenu({
      ...kitChoice(app),
      getHistory: () => profile.stored.history(),
      offerSeed({ mode, variant, seed }) {
        launcher.prepare({ mode, seed: undefined, level: 1, variant });
        launcher.typedSeed = seed;
        navigation.home();
      },
      showReplays: () => showReplays(app),
      back: navigation.home,
    }),
  );
}
