// The title screen's part for each mode that has a seed.

import { dailySeed, twistOf } from '../../core/voidwalker.js';
import { nameOfDaily, playButton, twistText } from '../../journal/daily.js';
import { optionsOf } from '../../modes/abyss.js';
import { describeOptions } from '../../modes/abyss/options.js';
import { isTodaysDaily } from '../../modes/descent.js';
import { button, h, live, row, setText } from '../dom.js';
import { continueRow, runChoices } from './seeded.js';

/** @import { Journal } from '../../core/voidwalker.js' */
/** @import { DailyCommands } from '../../journal/daily.js' */
/** @import { Handler } from '../dom.js' */
/** @import { RunSetup, SavedRuns } from './seeded.js' */

/** @param {{ setup: RunSetup, saves: SavedRuns, getJournal: () => Journal, showDaily: DailyCommands['showDay'], showKits: Handler }} props */
export function abyssChoices({ setup, saves, getJournal, showDaily, showKits }) {
  const { start, rest } = runChoices(setup, 'Start the journey', (seed) => {
    if (!twistOf(seed)) return undefined;
    const note = `${nameOfDaily(seed)} has that seed, and its own terms.`;
    return { note, label: 'Open that daily', start: () => showDaily(seed) };
  });
  // It takes no room until there is a kit or a rung to choose.
  const kit = live(button('', showKits, 'kit'), (control) => {
    const chosen = describeOptions(optionsOf(setup.getRun().status)).join(', ');
    control.hidden = !chosen && !getJournal().entries.some((entry) => /^(kit|won):/.test(entry));
    setText(control, chosen || 'Kit');
  });
  kit.name = 'kit';
  return [continueRow(saves, [start, button('Daily', showDaily), kit]), ...rest];
}

/**
 * For whoever has followed the link of a daily, whose options are not theirs to choose.
 * @param {{ seed: string, daily: DailyCommands, leave: Handler }} props
 */
export function linkedDailyChoices({ seed, daily, leave }) {
  const { name, effect } = twistText(seed);
  return [
    h(
      'p',
      { className: 'pitch linked' },
      live(h('b'), (title) => setText(title, `${nameOfDaily(seed)}: ${name}. `)),
      h('span', {}, effect),
    ),
    row(
      playButton(daily, seed),
      live(
        button('', () => daily.showDay()),
        (control) => setText(control, seed === dailySeed() ? 'Calendar' : 'Today’s daily'),
      ),
      button('New run', leave),
    ),
    live(h('p', { className: 'note' }), (note) => setText(note, daily.getOffer(seed).note)),
  ];
}

/** @param {{ setup: RunSetup, saves: SavedRuns, isDailyLinked: boolean, playDaily: Handler }} props */
export function descentChoices({ setup, saves, isDailyLinked, playDaily }) {
  const { start, rest } = runChoices(setup, 'Start the descent', (seed) =>
    twistOf(seed) ? { note: 'That day’s dungeon, but as an ordinary run: it is not the daily.' } : undefined,
  );
  const daily = live(button('', playDaily), (control) =>
    setText(control, saves.list().some(isTodaysDaily) ? 'Daily run (saved)' : 'Daily run'),
  );
  return [continueRow(saves, [start, daily], isDailyLinked ? daily : undefined), ...rest];
}

/** @param {RunSetup} setup */
export function huntChoices(setup) {
  const { start, rest } = runChoices(setup, 'Start the hunt');
  return [row(start), ...rest];
}
