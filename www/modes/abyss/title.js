// Abyss's part of the title screen. What has yet to be earned takes no room on it.

import { dailySeed, twistOf } from '../../core/voidwalker.js';
import { dailyMenu, nameOfDaily, offerFor, playButton, twistText } from '../../journal/daily.js';
import { kitsMenu } from '../../journal/kits.js';
import { button, h, live, row, setText } from '../../ui/dom.js';
import { continueRow, runChoices } from '../../ui/menus/seeded.js';
import { describeTerms } from './terms.js';
import { standingOf } from './words.js';

/** @import { MenuContext } from '../../ui/menus.js' */
/** @import { Seeded } from '../mode.js' */

/** @param {MenuContext} context */
const dailyButton = (context, label = 'Daily') =>
  button(label, () => context.navigation.show(dailyMenu(context)));

/** @param {MenuContext} context */
function kitButton(context) {
  const { game, navigation, profile } = context;
  const control = button('', () => navigation.show(kitsMenu(context)), 'kit');
  return live(control, () => {
    const chosen = describeTerms(standingOf(game.run.status).terms).join(', ');
    control.hidden = !chosen && !profile.stored.journal().entries.some((entry) => /^(kit|won):/.test(entry));
    setText(control, chosen || 'Kit');
  });
}

/** For whoever has followed the link of a daily, whose terms are not theirs to choose. @param {MenuContext} context */
function linkedDaily(context) {
  const { game, navigation } = context;
  const seed = game.run.name;
  const { name, effect } = twistText(seed);
  function leave() {
    game.prepare({ seed: undefined });
    navigation.home();
  }
  return [
    h(
      'p',
      { className: 'pitch linked' },
      h('b', {}, `${nameOfDaily(seed)}: ${name}. `),
      h('span', {}, effect),
    ),
    row(
      playButton(context, seed),
      dailyButton(context, seed === dailySeed() ? 'Calendar' : 'Today’s daily'),
      button('New run', leave),
    ),
    live(h('p', { className: 'note' }), (note) => setText(note, offerFor(context, seed).note)),
  ];
}

/**
 * @param {MenuContext} context
 * @param {Seeded} seeded
 */
export function titleChoices(context, seeded) {
  if (twistOf(context.game.run.name)) return linkedDaily(context);
  const { start, rest } = runChoices(context, seeded, 'Start the journey');
  return [continueRow(context, [start, dailyButton(context), kitButton(context)]), ...rest];
}
