// Custom: a dungeon that someone typed, under Abyss's rules.

import { engineOf, UNTITLED } from '../dungeon/reader.js';
import { clock, nameOfCause } from '../ui/wording.js';
import { abyss } from './abyss.js';
import { olderRules } from './abyss/options.js';
import { abyssOf, describeEvent } from './abyss/words.js';
import { dungeonIn } from '../status.js';

/** @import { CustomStatus, Status } from '../core/voidwalker.js' */
/** @import { Ending, Mode } from './mode.js' */

const dungeonOf = (/** @type {Status} */ status) => /** @type {CustomStatus} */ (dungeonIn(status));
const nameOf = (/** @type {Status} */ status) => dungeonOf(status).title || UNTITLED;

/** @type {Ending} */
const end = {
  summary(status) {
    const [{ levels }, { kills, gathered }] = [dungeonOf(status), abyssOf(status).tally];
    const depth = levels > 1 && { Depth: `${status.level} of ${levels}` };
    return {
      ...depth,
      Time: clock(status.seconds),
      Kills: kills,
      'Treasure found': gathered,
      ...olderRules(abyssOf(status).rules),
    };
  },
  ending: ({ phase, killer }) => ({
    title: phase === 'won' ? 'You are through' : `Killed by ${nameOfCause(killer)}`,
  }),
  whyUnranked: () => '',
  describeScore: () => '',
};

/** @type {Mode} */
export const custom = {
  ...abyss,
  name: 'Make',
  pitch: 'Type a dungeon, and it is a game.',
  seeded: undefined,
  end,
  restart: (engine, status) => engineOf(engine.dungeonText() ?? '', { rules: abyssOf(status).rules }),
  nameOf,

  canSkip: undefined,
  // It would give away what an author has hidden.
  remembersMap: false,
  helpRows: (status) => abyss.helpRows(status).filter(([, [action]]) => action !== 'next-level'),

  runLabel: 'Dungeon',
  opening: (_status, pause) => `${pause} shows the controls.`,
  place(status) {
    const { levels, name } = dungeonOf(status);
    return {
      above: levels > 1 ? `Depth ${status.level} of ${levels}` : '',
      name: name || dungeonOf(status).title,
    };
  },
  // Its author need not have left a key for each door.
  describeEvent: (event, status) =>
    event.type === 'door-locked' ? 'It is locked, and you have no key.' : describeEvent(event, status),
};
