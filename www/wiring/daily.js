// Wires the menu of Abyss's daily.

import { dailySeed } from '../core/voidwalker.js';
import { dailyMenu } from '../journal/daily-menu.js';
import { offerFor } from '../journal/daily.js';
import { seedAsPlayed } from '../seed.js';

/** @import { Engine } from '../core/voidwalker.js' */
/** @import { DailyCommands } from '../journal/daily.js' */
/** @import { App } from './app.js' */

/** @type {(app: App) => DailyCommands} */
export function dailyCommands({ launcher, navigation, profile }) {
  /** @type {DailyCommands} */
  const daily = {
    getDailies: () => profile.stored.dailies(),
    getOffer: (seed) =>
      offerFor(seed, {
        tries: profile.stored.dailies().tries,
        listSaves: () => profile.stored.saves(),
        continueRun: (name) => launcher.continueRun(name),
        startRanked: () =>
          launcher.play(() => /** @type {Engine} */ (profile.write((stored) => stored.startDaily(seed)))),
        startPractice() {
          // A day has its own rules, unless a link or the page asked for that very day under others.
          const rules = seedAsPlayed(launcher.plan.seed) === seed ? launcher.plan.rules : undefined;
          launcher.start({ mode: 'abyss', seed, level: 1, rules });
        },
      }),
    showDay: (seed = dailySeed()) => navigation.show(dailyMenu({ seed, daily, back: navigation.home })),
  };
  return daily;
}
