// Abyss's words for its places, wares and ends.

import { creatureFacts } from '../../catalogue.js';
import { LESSONS as COMMON_LESSONS } from '../fighting.js';
import { abyssIn } from '../../status.js';
import { nameOfCause } from '../../ui/wording.js';
import { describeShape, riskText } from './route.js';

/** @import { AbyssStatus, Defence, GameEvent, Status, Surplus } from '../../core/voidwalker.js' */
/** @import { Lesson, Offer, Place } from '../mode.js' */

export const abyssOf = (/** @type {Status} */ status) => /** @type {AbyssStatus} */ (abyssIn(status));

/** @type {Record<NonNullable<AbyssStatus['lesson']>, Lesson>} */
export const LESSONS = {
  ...COMMON_LESSONS,
  heavy: ['Hold, then let go, for a heavy blow', ['interact']],
  guard: ['Guard just as the blow falls', ['guard']],
  cast: ['Cast your spell', ['cast']],
  leap: ['Dash across the gap', ['dash']],
  map: ['The map points to your goal', ['map']],
};

/** By scenery: a line for arriving there, and one for dying there. @type {Record<string, string[]>} */
const REGIONS = {
  cellars: ['The wine is gone. The guests are not.', 'The cellars have one more guest.'],
  ruins: ['So far down, there should be no moon.', 'The moss will have you by morning.'],
  mines: ['He dug for a way out of dying.', 'The mountain keeps what it is given.'],
  ossuary: ['All who served him serve him still.', 'A niche has been kept for you.'],
  library: ['He drowned every book that had her name in it.', 'Your name runs, and the page is blank.'],
  void: ['Here is what he found.', 'Nothing remains, and it is his.'],
};

/** @type {(status: Status) => Place} */
export function describePlace(status) {
  const { region, inCamp, hasBeenHere, shape, risk } = abyssOf(status);
  if (inCamp)
    return { above: 'Between the depths', name: 'The Pedlar’s Camp', below: 'Nothing hunts you here.' };
  const text = risk && riskText(risk);
  return {
    above: `Depth ${status.level}`,
    name: region,
    below: hasBeenHere ? '' : REGIONS[status.scenery][0],
    shape: shape ? describeShape(shape) : '',
    risk: text ? `${text.name}, for this level. ${text.effect}` : '',
  };
}

/** @type {Record<Surplus, string>} */
const SURPLUSES = {
  unhurt: 'You are unhurt.',
  full: 'You can have no more.',
  owned: 'You have it already.',
  spent: 'It cannot save you twice.',
};

/** @type {(status: Status) => Offer | undefined} */
export function offerOf(status) {
  const { ware } = abyssOf(status);
  if (!ware) return undefined;
  const { text, price, coin, canPay, hasRivals, surplus } = ware;
  const cost = `${price} ${price === 1 ? coin.replace(/s$/, '') : coin}${coin === 'hearts' ? ', for good' : ''}`;
  const caveat = !canPay ? ' (too dear)' : hasRivals ? ' (choose one)' : '';
  return {
    ...text,
    canPay,
    price: `${price ? cost : 'Free'}${caveat}`,
    warning: surplus && SURPLUSES[surplus],
  };
}

/** @type {Record<Defence, string>} */
const DEFENCES = {
  armour: 'Its armour turns the blow. Try a heavy one, or strike after it attacks.',
  shield: 'Its shield turns the blow. Try a heavy one, or strike from the side as it thrusts.',
  'boss-armour': 'No blow gets through that armour. Strike just after an attack.',
  ward: 'A bishop’s ward turns every blow. Slay the bishop, or wait for it to fade.',
  speech: 'No blow lands until the speech is over.',
};

/** Where they differ from Descent's. Blows are seen and heard, so they get no words. @type {Record<string, string>} */
const MESSAGES = {
  descended: '',
  killed: '',
  'boss-phase': '',
  'door-locked': 'It is locked. The key is on this level.',
  'exit-sealed': 'The exit is sealed until your task is done.',
};

/** @type {(event: GameEvent, status: Status) => string | undefined} */
export function describeEvent(event, status) {
  const { inCamp, hasExit } = abyssOf(status);
  if (event.type === 'deflected') return DEFENCES[event.defence];
  if (event.type === 'exit-opened' && !hasExit) return '';
  if (event.type === 'collected' && event.item === 'key') return 'You take the key.';
  if (event.type === 'respawned' && inCamp)
    return `You die, and wake where you last rested${event.lost ? `, ${event.lost} treasure poorer` : ''}.`;
  return MESSAGES[event.type];
}

/** The monster may arrive with no event of waking, so its first steps also bring its advice. @param {GameEvent} event */
export const adviceOn = (event) => (isMonsterStep(event) && creatureFacts('monster').advice) || undefined;

/** @param {GameEvent} event */
export const isMonsterStep = (event) => event.type === 'voiced' && event.creature === 'monster';

const ENDING =
  'The crown rings on the stone, and there is no head in it. All that he held still begins to move: the bells ' +
  'fall silent, the fires sink, the moon sets. Far above, the water drains from the cellar stairs, and it is ' +
  'morning. You start to climb.';

/** @param {Status} status */
export function describeEnding(status) {
  const { tally, grade: earned } = abyssOf(status);
  const grade = tally.ranked ? earned : undefined;
  return status.phase === 'won'
    ? { title: 'The Hollow King is no more', story: ENDING, grade }
    : { title: `Killed by ${nameOfCause(status.killer)}`, story: REGIONS[status.scenery][1], grade };
}
