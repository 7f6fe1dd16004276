// The words for what a run of Abyss is played on: its kit, its rung, and a daily's twist.

import { capital } from '../../ui/wording.js';

/** @import { AbyssTerms, Condition, Kit } from '../../core/voidwalker.js' */

/** How each plays, and the deed that opens it. @type {Record<Kit, [string, string?]>} */
export const KITS = {
  wanderer: ['A sword, an ember, and no debts.'],
  duellist: ['Let them strike first.', 'Turn five blows with your guard, with no wound between.'],
  cutthroat: ['Be behind it before it lands.', 'Leave a level below the first without a wound.'],
  witch: ['Every spell, and blood when embers fail.', 'Have three enemies on fire at once.'],
  breaker: ['The walls and the drops do the killing.', 'Slay the Warden.'],
  poacher: ['Take the high ground, and keep it.', 'Open secret doors on three levels of one run.'],
};

/** @type {Record<Condition, string>} */
const CONDITIONS = {
  glass: 'Every wound counts double: theirs, and yours.',
  thirst: 'You lose a heart every 15 seconds, but never your last. Every third kill gives one back.',
  powder: 'The dead explode. Kill them among their friends, and step away.',
  roulette: 'Every fifth kill changes your weapon.',
  sorcery: 'You know every spell, and embers come back by themselves. Weapons deal half.',
  hush: 'They all sleep until they hear a blow, a dash or a spell. Woken, they strike harder.',
  riposte: 'A blow that your guard turns wounds its dealer deeply. Weapons deal half.',
  gale: 'Every blow throws: theirs, and yours. Mind the edge.',
  rockfall: 'While you are hunted, rock falls where you stand, on friend and foe.',
  ransom: 'You have half the health, but 10 treasure takes each wound for you.',
  frenzy: 'Enemies run half as fast again. You can dash twice as often.',
  usury: 'The pedlar asks over a third more.',
  vigil: 'Enemies see you from further off, even in their sleep.',
  chill: 'A campfire heals only 4.',
  fatigue: 'Your dash takes half as long again to come back.',
  tenacity: 'Elites and bosses shrug off a quarter of each blow.',
  frailty: 'You start with 2 less health.',
  wrath: 'Attacks come with less warning.',
};

export const conditionText = (/** @type {Condition} */ condition) => ({
  name: capital(condition),
  effect: CONDITIONS[condition],
});

/** What sets a run apart from the usual, beyond its difficulty. @param {AbyssTerms} terms */
export const describeTerms = ({ kit, rung, twist }) =>
  [
    twist && `Twist: ${capital(twist)}`,
    kit !== 'wanderer' && capital(kit),
    rung > 0 && `Rung ${rung}`,
  ].flatMap((part) => part || []);

/** The day that a daily's seed names, as YYYY-MM-DD. @param {string} seed */
export const dayOf = (seed) => seed.match(/^daily-(\d{4}-\d\d-\d\d)$/)?.[1];
