// The words for what the core reports.

import { DIFFICULTIES, MAZES, MODES } from '../options.js';

/** @import { Best } from '../storage/records.js' */
/** @import { SavedRun } from '../storage/saves.js' */
/** @import { GameEvent, Status } from '../types.js' */

/** @param {number} seconds */
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/**
 * @param {Status} status
 * @param {string} pause The name of the key or button that pauses.
 */
export function describeOpening({ descent, hunt }, pause) {
  if (hunt) return 'Gather the gold. The monster knows where you are.';
  if (!descent) return `${pause} shows the controls and the editor.`;
  return `Find the exit ◊. ${descent.terms.daily ? 'You have one life, and cannot skip.' : `${pause} shows the controls.`}`;
}

const VERBS = { attack: 'Attack', take: 'Take', push: 'Push' };

/** What the `interact` action would do now, in one word. @param {Status} status */
export const describeVerb = ({ prompt, hunt }) => VERBS[prompt?.verb ?? (hunt ? 'take' : 'attack')];

/** @param {Status} status */
export function describePrompt({ prompt, hp, maxHp }) {
  if (!prompt) return '';
  const verb = VERBS[prompt.verb];
  if (prompt.verb !== 'take') return prompt.verb === 'attack' ? verb : `${verb} the cracked wall`;
  return `${verb} ${prompt.object}${prompt.object === 'health' && hp === maxHp ? ' (you are unhurt)' : ''}`;
}

/** @type {Record<string, string>} */
const ADVICE = {
  rat: 'Rats crouch before they leap. Strike first, or step aside.',
  cultist: 'A cultist. Sidestep its bolts; any blow breaks its spell.',
  brute: 'A brute. Draw its swing, step back, then strike.',
  mimic: 'The chest has teeth! Step aside as it lunges.',
  bloat: 'A bloat. Burst it from afar, or hit it and run.',
  king: 'The Hollow King wakes.',
};

/** What to say the first time that a kind wakes. @param {GameEvent} event */
export const adviceOn = ({ type, creature = '' }) => (type === 'woke' ? ADVICE[creature] : undefined);

/** @type {Record<string, (event: GameEvent, status: Status) => string | false>} */
const MESSAGES = {
  descended: ({ depth }, { descent, waiting }) => {
    const prices = descent?.offer.flatMap((ware) => ware?.price ?? []) ?? [];
    const pedlar =
      prices.length > 0 && !waiting ? ` A pedlar wanted ${Math.min(...prices)} treasure for a relic.` : '';
    return `You descend to depth ${depth}.${pedlar}`;
  },
  collected: ({ item, amount }) =>
    item === 'key' ? 'You take the key to the vault.' : `+${amount} ${item === 'hoard' ? 'treasure' : item}`,
  bought: ({ relic }) => `You buy the ${relic}.`,
  killed: ({ creature }) => `The ${creature} is destroyed.`,
  hurt: ({ by }) => (by === 'spikes' ? 'The spikes hurt you.' : `The ${by} hurts you.`),
  respawned: ({ lost }) => `You die, and wake where you began${lost ? `, ${lost} treasure poorer` : ''}.`,
  warded: () => 'Your ward takes the blow.',
  fizzled: () => 'You have no ember.',
  deflected: () => 'Its armour turns the blow. Strike after it swings.',
  draught: () => 'A draught. A wall near here is cracked.',
  'boss-phase': ({ phase = 0 }) => phase > 1 && 'The king calls his court!',
  'door-locked': () => 'The vault is locked. Its key is on this level.',
  'door-unlocked': () => 'The key turns.',
  'secret-found': () => 'You find a secret.',
  'exit-sealed': () => 'The exit is sealed while the king lives.',
  'exit-opened': () => 'The exit opens.',
  'gold-appeared': ({ worth }) => `More gold appears, worth ${worth} a piece.`,
};

/** @type {(event: GameEvent, status: Status) => string | false | undefined} */
export const describeEvent = (event, status) => MESSAGES[event.type]?.(event, status);

/** @type {Record<string, string>} */
const SOUNDS = {
  blast: 'blast',
  'door-opened': 'door',
  'trap-armed': 'spikes',
  'bolt-burst': 'bolt',
  draught: 'draught',
};

/** The caption of a sound. @param {GameEvent} event */
export function describeSound({ type, creature }) {
  if (creature === 'monster') return 'footsteps';
  if (type === 'wound-up') return `${creature} attacks`;
  return type === 'voiced' || type === 'woke' ? creature : SOUNDS[type];
}

/** @type {(best: Best, isHunt: boolean) => string} */
export const describeScore = ({ level, score, seconds }, isHunt) =>
  isHunt ? `${score} gold in ${clock(seconds)}` : `depth ${level}, ${score} treasure`;

/** @type {(best: Best | undefined, status: Status) => string} */
export const describeBest = (best, { hunt }) => (best ? `Best: ${describeScore(best, Boolean(hunt))}.` : '');

/** @param {SavedRun} run */
export function describeRun({ seed, status: { level, seconds, descent } }) {
  const name = descent?.terms.daily ? describeContest(seed) : `${seed}, ${descent?.terms.difficulty}`;
  return `${name}, depth ${level}, ${clock(seconds)}`;
}

/** @type {Record<string, string>} */
const NAMES = { ...MODES, ...DIFFICULTIES, ...MAZES, daily: 'Daily run' };

/** @param {string} contest As `contestOf` names it. */
export const describeContest = (contest) =>
  contest
    .split(/-(.*)/, 2)
    .map((part) => (Object.hasOwn(NAMES, part) ? NAMES[part] : part))
    .join(': ');
