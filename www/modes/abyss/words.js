// Abyss's words for its places, tasks, wares and ends.

import { LESSONS as COMMON_LESSONS } from '../fighting.js';
import { abyssIn } from '../../status.js';

/** @import { AbyssStatus, GameEvent, Status } from '../../core/voidwalker.js' */
/** @import { Lesson, Offer } from '../mode.js' */

export const abyssOf = (/** @type {Status} */ status) => /** @type {AbyssStatus} */ (abyssIn(status));

/** @type {Record<NonNullable<AbyssStatus['lesson']>, Lesson>} */
export const LESSONS = {
  ...COMMON_LESSONS,
  heavy: ['Hold, then let go, for a heavy blow', ['interact']],
  guard: ['Guard just as the blow falls', ['guard']],
  leap: ['Dash across the gap', ['dash']],
  map: ['The map points to your goal', ['map']],
};

/** By scenery: a line for arriving there, and one for dying there. @type {Record<string, string[]>} */
const REGIONS = {
  cellars: ['The wine is gone. The guests are not.', 'The cellars have one more guest.'],
  ruins: ['So far down, there should be no moon.', 'The moss will have you by morning.'],
  mines: ['He dug for a way out of dying.', 'The mountain keeps what it is given.'],
  ossuary: ['All who served him serve him still.', 'A niche has been kept for you.'],
  void: ['Here is what he found.', 'Nothing remains, and it is his.'],
};

/** @param {Status} status */
export function describePlace(status) {
  const { region, inCamp } = abyssOf(status);
  if (inCamp) return ['Between the depths', 'The Pedlar’s Camp', 'Nothing hunts you here.'];
  const isFirstSight = status.level % 2 === 1;
  return [`Depth ${status.level}`, region, isFirstSight ? REGIONS[status.scenery][0] : ''];
}

/** @param {Status} status */
export function describeTask(status) {
  const { task, progress, left, inCamp, boss, deepest, guardian } = abyssOf(status);
  if (inCamp) return 'Rest, trade, and go on ◊';
  if (progress === 'done') return status.level < deepest || task !== 'slay' ? 'Find the exit ◊' : '';
  const slay = `Slay ${guardian?.replace(/^The /, 'the ') ?? 'the guardian'}`;
  const [sought, underWay = sought] = {
    leave: [''],
    key: ['Find the key', 'Unlock the door []'],
    hold: ['Find the altar, and touch it', `Hold the room: ${left} s`],
    beacons: [`Light the beacons: ${left} to go`],
    idol: ['Find the idol, and take it', `Run for the exit ◊: ${left ? `${left} s` : 'now!'}`],
    slay: [boss?.hp === 0 ? '' : slay],
    clear: [`Slay every enemy: ${left} to go`],
  }[task];
  return progress === 'seeking' ? sought : underWay;
}

/** @type {(status: Status) => Offer | undefined} */
export function offerOf(status) {
  const { ware } = abyssOf(status);
  if (!ware) return undefined;
  const { text, price, coin, canPay, hasRivals } = ware;
  const cost = `${price} ${price === 1 ? coin.replace(/s$/, '') : coin}${coin === 'hearts' ? ', for good' : ''}`;
  const caveat = !canPay ? ' (too dear)' : hasRivals ? ' (choose one)' : '';
  return { ...text, canPay, price: `${price ? cost : 'Free'}${caveat}` };
}

/** Where they differ from Descent's. Blows are seen and heard, so they get no words. @type {Record<string, string>} */
const MESSAGES = {
  descended: '',
  killed: '',
  'boss-phase': '',
  deflected: 'The blow is turned. Try a heavy one, or wait for an opening.',
  'door-locked': 'It is locked. The key is on this level.',
  'exit-sealed': 'The exit is sealed until your task is done.',
};

/** @param {GameEvent} event */
export function describeEvent(event) {
  if (event.type === 'collected' && event.item === 'key') return 'You take the key.';
  if (event.type === 'respawned')
    return `You die, and wake where you last rested${event.lost ? `, ${event.lost} treasure poorer` : ''}.`;
  return MESSAGES[event.type];
}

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
    : { title: `Killed by the ${status.killer}`, story: REGIONS[status.scenery][1], grade };
}
