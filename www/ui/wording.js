// The words for what the core reports.

import { creatureFacts } from '../catalogue.js';
import { fightIn } from '../status.js';

/** @import { CreatureKind, DeviceKind, GameEvent, Status } from '../core/voidwalker.js' */

export const LOOKS = { lit: 'Lit', classic: 'Classic' };
export const DETAILS = { auto: 'Auto', low: 'Low', high: 'High' };

export const TICKS_PER_SECOND = 60;

/** @param {number} ticks */
export const secondsOf = (ticks) => Math.floor(ticks / TICKS_PER_SECOND);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** @param {number} seconds */
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** @param {string} word */
export const capital = (word) => word[0].toUpperCase() + word.slice(1);

/**
 * What hurt or killed the player, with its article.
 * @param {string | null | undefined} cause
 * @param {string | null} [twist] Of a stored run, in which "cask" also stands for a corpse that exploded.
 */
export function nameOfCause(cause, twist) {
  if (cause === 'cask' && twist === 'powder') return 'a blast';
  return cause === 'corpse' ? 'an exploding corpse' : `the ${cause}`;
}

/** A line of a run's summary, if something has killed the player. @param {Status} status */
export const killerOf = ({ killer, phase }) =>
  killer && { [phase === 'over' ? 'Killed by' : 'Last killed by']: nameOfCause(killer) };

/** @type {Record<DeviceKind, string>} */
const USES = {
  lever: 'Pull the lever',
  switch: 'Flip the switch',
  beacon: 'Light the beacon',
  idol: 'Take the idol',
  altar: 'Touch the altar',
  pedestal: 'Take it',
  rack: 'Take it',
  stall: 'Buy it',
  shrine: 'Pay the price',
  pedlar: 'Talk to the pedlar',
  campfire: 'Rest by the fire',
};

/** What is said of a thing with no name, and before a name. @type {Record<string, [string, string?]>} */
const VERBS = {
  attack: ['Attack'],
  push: ['Push the cracked wall'],
  talk: ['Talk', 'Talk to'],
  read: ['Read', 'Read'],
  touch: ['Use', 'Use'],
  shove: ['Push'],
};

/** Its first word is a verb. @param {Status} status */
export function describePrompt(status) {
  const [{ prompt, hp, maxHp }, fight] = [status, fightIn(status)];
  if (!prompt) return '';
  const { subject, speech } = status.narration;
  if (prompt.verb === 'read-on') return speech && speech.page < speech.pages ? 'Next' : 'Close';
  if (subject && prompt.verb === 'use')
    return `${USES[prompt.object].replace(/ (the \w+|it)$/, '')} ${subject}`;
  if (subject) return `${VERBS[prompt.verb]?.[1] ?? 'Take'} ${subject}`;
  const unhurt = hp === maxHp ? ' (you are unhurt)' : '';
  if (prompt.verb === 'use') return USES[prompt.object] + (prompt.object === 'campfire' ? unhurt : '');
  if (prompt.verb !== 'take') return VERBS[prompt.verb][0];
  if (prompt.object === 'ember' && fight && fight.embers >= fight.mostEmbers)
    return 'Take ember (you can carry no more)';
  return `Take ${prompt.object}${prompt.object === 'health' ? unhurt : ''}`;
}

/** What to say the first time that a kind wakes. @param {GameEvent} event */
export function adviceOn(event) {
  if (event.type !== 'woke') return undefined;
  const { alarm, advice } = creatureFacts(event.creature);
  return alarm ?? advice ?? undefined;
}

/** @type {{ [Type in GameEvent['type']]?: (event: GameEvent & { type: Type }) => string | false }} */
const MESSAGES = {
  collected: ({ item, amount }) =>
    item === 'key' ? 'You take the key to the vault.' : `+${amount} ${item === 'hoard' ? 'treasure' : item}`,
  bought: ({ relic }) => `You buy the ${relic}.`,
  gained: ({ name }) => `You gain: ${name}.`,
  'floor-moved': () => 'Stone grinds, and the ground moves.',
  'gate-opened': () => 'A gate opens.',
  parried: () => 'Parried!',
  blocked: () => 'You guarded too soon.',
  revived: () => 'Death lets you go, this once.',
  killed: ({ creature }) => `The ${creature} is destroyed.`,
  'sprang-back': () => 'A lever springs back.',
  teleported: () => 'You are somewhere else.',
  restarted: () => 'The level begins again.',
  hurt: ({ by, alias }) => `${alias ?? capital(nameOfCause(by))} ${by === 'spikes' ? 'hurt' : 'hurts'} you.`,
  respawned: ({ lost }) => `You die, and wake where you began${lost ? `, ${lost} treasure poorer` : ''}.`,
  warded: () => 'Your ward takes the blow.',
  fizzled: () => 'You have no ember.',
  deflected: () => 'Its armour turns the blow. Strike after it swings.',
  draught: () => 'A draught. A wall near here is cracked.',
  'boss-phase': ({ phase }) => phase > 1 && 'The king calls his court!',
  'door-locked': () => 'The vault is locked. Its key is on this level.',
  'door-unlocked': () => 'The key turns.',
  'secret-found': () => 'You find a secret.',
  'exit-sealed': () => 'The exit is sealed while the king lives.',
  'exit-opened': () => 'The exit opens.',
  'gold-appeared': ({ worth }) => `More gold appears, worth ${worth} a piece.`,
};

/** @param {GameEvent} event */
export function describeEvent(event) {
  const describe = /** @type {((event: GameEvent) => string | false) | undefined} */ (
    /** @type {Record<string, unknown>} */ (MESSAGES)[event.type]
  );
  return describe?.(event);
}

/** @type {GameEvent['type'][]} */
const ALWAYS_PICTURED = ['hurt', 'killed', 'parried', 'bought', 'door-unlocked', 'teleported'];
/** @type {GameEvent['type'][]} */
const PICTURED_IN_VIEW = ['gate-opened', 'floor-moved', 'sprang-back'];

/** Whether an event's message would only repeat what is seen. @param {GameEvent} event */
export function isPictured(event) {
  const isAlarm = event.type === 'woke' && Boolean(creatureFacts(event.creature).alarm);
  if (isAlarm || PICTURED_IN_VIEW.includes(event.type)) return Boolean(event.place?.inView);
  return ALWAYS_PICTURED.includes(event.type);
}

/** @type {Partial<Record<GameEvent['type'], string>>} */
const SOUNDS = {
  blast: 'blast',
  'door-opened': 'door',
  'trap-armed': 'spikes',
  'bolt-burst': 'bolt',
  draught: 'draught',
  'gate-opened': 'gate',
  'gate-shut': 'gate',
  'floor-moved': 'grinding',
  crashed: 'crash',
  ignited: 'fire',
  'fuse-lit': 'fuse',
  slammed: 'thud',
  'sprang-back': 'lever',
  'plate-moved': 'plate',
  appeared: 'chime',
};

const captionOf = (/** @type {CreatureKind} */ kind) => creatureFacts(kind).caption ?? kind;

/** The caption of a sound. @param {GameEvent} event */
export function describeSound(event) {
  if (event.type === 'wound-up') return `${event.alias ?? event.creature} attacks`;
  const isVoice = event.type === 'voiced' || event.type === 'woke';
  return isVoice ? (event.alias ?? captionOf(event.creature)) : SOUNDS[event.type];
}
