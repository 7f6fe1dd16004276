// The title screen's part for each mode that has a seed.

import { dailySeed } from '../../core/voidwalker.js';
import { nameOfDaily, playButton, twistText } from '../../journal/daily.js';
import { isTodaysDaily } from '../../modes/descent.js';
import { button, h, live, setText } from '../dom.js';
import { continueOrStart, noteOn, startButton } from './seeded.js';
import { caption } from './title-parts.js';

/** @import { DailyCommands } from '../../journal/daily.js' */
/** @import { Handler } from '../dom.js' */
/** @import { NextRun, SavedRuns } from './seeded.js' */
/** @import { TitleChoices } from './title.js' */

/** @typedef {{ next: NextRun, showDaily: Handler, showMake: Handler }} Common */

/** @type {(read: () => string) => HTMLElement} */
const liveText = (read) => live(h('span'), (part) => setText(part, read()));

/** @param {NextRun} next */
function captionOf(next) {
  const { name, pitch } = next.getRun().mode;
  return caption(
    name,
    liveText(() => noteOn(next) || pitch),
  );
}

/** @type {(props: Common & { saves: SavedRuns, showArena: Handler }) => TitleChoices} */
export const abyssChoices = ({ next, saves, showDaily, showArena, showMake }) => ({
  caption: captionOf(next),
  actions: [
    ...continueOrStart(next, saves),
    button('Daily', showDaily),
    button('Arena', showArena, 'to-arena'),
    button('Make', showMake),
  ],
});

/** @type {(props: { next: NextRun, showAbyss: Handler, showMake: Handler }) => TitleChoices} */
export const arenaChoices = ({ next, showAbyss, showMake }) => ({
  caption: captionOf(next),
  actions: [startButton(next), button('Abyss', showAbyss), button('Make', showMake)],
});

/**
 * For whoever has followed the link of a daily, whose options are not theirs to choose.
 * @type {(props: { seed: string, daily: DailyCommands, leave: Handler, showMake: Handler }) => TitleChoices}
 */
export function linkedDailyChoices({ seed, daily, leave, showMake }) {
  const { name, effect } = twistText(seed);
  return {
    caption: caption(
      liveText(() => `${nameOfDaily(seed)}: ${name}`),
      liveText(() => `${effect} ${daily.getOffer(seed).note}`),
    ),
    actions: [
      playButton(daily, seed),
      live(
        button('', () => daily.showDay()),
        (control) => setText(control, seed === dailySeed() ? 'Calendar' : 'Today’s daily'),
      ),
      button('New run', leave),
      button('Make', showMake),
    ],
  };
}

/** @type {(props: { next: NextRun, saves: SavedRuns, isDailyLinked: boolean, playDaily: Handler, showMake: Handler }) => TitleChoices} */
export function descentChoices({ next, saves, isDailyLinked, playDaily, showMake }) {
  const daily = live(button('', playDaily, isDailyLinked ? 'primary' : ''), (control) =>
    setText(control, saves.list().some(isTodaysDaily) ? 'Daily run (saved)' : 'Daily run'),
  );
  const starts = continueOrStart(next, saves, !isDailyLinked);
  return {
    caption: captionOf(next),
    actions: [...(isDailyLinked ? [daily, ...starts] : [...starts, daily]), button('Make', showMake)],
  };
}

/** @type {(props: Common) => TitleChoices} */
export const huntChoices = ({ next, showDaily, showMake }) => ({
  caption: captionOf(next),
  actions: [startButton(next), button('Daily', showDaily), button('Make', showMake)],
});
