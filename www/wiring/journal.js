// Wires the journal, and the choice of a kit.

import { latestRules } from '../catalogue.js';
import { twistOf } from '../core/voidwalker.js';
import { hasKit } from '../journal/kits.js';
import { journalMenu } from '../journal/menu.js';
import { abyssIn } from '../status.js';
import { capital } from '../ui/wording.js';
import { dailyCommands } from './daily.js';
import { showReplays } from './replays.js';

/** @import { OfferSeed } from '../journal/history.js' */
/** @import { KitChoice } from '../journal/kits.js' */
/** @import { App } from './app.js' */

/** If the kit that is chosen came after the next run's rules. @param {App} app */
export function describeMissingKit({ game, launcher }) {
  const [{ kit }, abyss] = [launcher.plan, abyssIn(game.run.status)];
  return kit && abyss && !abyss.options.twist && abyss.options.kit !== kit
    ? `Rules ${abyss.rules} has no ${capital(kit)}, so you start as the ${capital(abyss.options.kit)}.`
    : undefined;
}

/** @type {(app: App) => KitChoice} */
export const kitChoice = ({ launcher, profile }) => ({
  getJournal: () => profile.stored.journal(),
  getPlan: () => launcher.plan,
  chooseKit: (changes) => launcher.prepare({ mode: 'abyss', ...changes }),
});

/**
 * Puts a past run's start on the title screen, but for a kit or a rung that a challenge only lent.
 * @param {App} app
 * @param {Parameters<OfferSeed>[0]} start
 */
function offerAgain(app, { mode, variant, seed, kit = 'wanderer', rung = 0, rules }) {
  const { launcher, navigation, profile } = app;
  if (mode === 'abyss' && twistOf(seed)) return dailyCommands(app).showDay(seed);
  const journal = profile.stored.journal();
  const earned = { kit: hasKit(journal, kit) ? kit : 'wanderer', rung: Math.min(rung, journal.openRungs) };
  launcher.prepare({ mode, seed: undefined, level: 1, variant, ...(mode === 'abyss' && earned) });
  launcher.typeSeed(seed, mode === 'abyss' ? (rules ?? latestRules()) : undefined);
  navigation.home();
  const lent = [earned.kit !== kit && `the ${capital(kit)}`, earned.rung !== rung && `rung ${rung}`].filter(
    Boolean,
  );
  if (lent.length > 0) navigation.notify(`That run had ${lent.join(' and ')}, which you have not earned.`);
}

/** @param {App} app */
export function showJournal(app) {
  const { navigation, preferences, profile } = app;
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  navigation.show(
    journalMenu({
      ...kitChoice(app),
      chooseKit(changes) {
        kitChoice(app).chooseKit(changes);
        const missing = describeMissingKit(app);
        if (missing) navigation.notify(missing);
      },
      getHistory: () => profile.stored.history(),
      isStill: () => reducedMotion.matches || !preferences.values.motion,
      offerSeed: (start) => offerAgain(app, start),
      showReplays: () => showReplays(app, () => showJournal(app)),
      back: navigation.home,
    }),
  );
}
