// Custom: a dungeon that someone typed, under Abyss's rules.

import { engineOf, UNTITLED } from '../dungeon/reader.js';
import { clock } from '../ui/wording.js';
import { abyss } from './abyss.js';
import { olderRules } from './abyss/options.js';
import { abyssOf } from './abyss/words.js';
import { scoreSummary } from './waves.js';
import { FIGURES } from './custom/figures.js';
import { describeEnding, describeEvent, dungeonOf, isUnarmed, nameOfLevel } from './custom/words.js';

/** @import { Status } from '../core/voidwalker.js' */
/** @import { Ending, Mode } from './mode.js' */

/** @type {ReturnType<Mode['helpRows']>} */
const UNARMED_HELP = [
  ['Use, talk, read', ['interact']],
  ['Map', ['map']],
];

const nameOf = (/** @type {Status} */ status) => dungeonOf(status).title || UNTITLED;

/** @type {Ending} */
const end = {
  summary(status) {
    const [{ levels }, { gathered }] = [dungeonOf(status), abyssOf(status).tally];
    // Beside an author's ending, a count of kills is out of place.
    const isFight = !isUnarmed(status) && (!status.narration.ending || abyssOf(status).wave > 0);
    const depth = levels > 1 && { [nameOfLevel(status)]: `${status.level} of ${levels}` };
    return {
      ...depth,
      Time: clock(status.seconds),
      ...(isFight && scoreSummary(status)),
      ...((gathered > 0 || isFight) && !abyssOf(status).scoring && { 'Treasure found': gathered }),
      ...olderRules(abyssOf(status).rules),
    };
  },
  ending: describeEnding,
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
  helpRows: (status) =>
    isUnarmed(status)
      ? UNARMED_HELP
      : abyss.helpRows(status).filter(([, [action]]) => action !== 'next-level'),
  isUnarmed,
  figures: FIGURES,
  relics: (status) => (isUnarmed(status) || status.narration.ending ? [] : (abyss.relics?.(status) ?? [])),

  runLabel: 'Dungeon',
  opening: (_status, pause) => `${pause} shows the controls.`,
  place(status) {
    const { levels, name } = dungeonOf(status);
    return {
      above: levels > 1 ? `${nameOfLevel(status)} ${status.level} of ${levels}` : '',
      name: name || dungeonOf(status).title,
    };
  },
  task: (status) => status.narration.goal?.join(' ') ?? abyss.task?.(status) ?? '',
  describeEvent,
  lesson(status, isFirstRun) {
    const lesson = abyss.lesson?.(status, isFirstRun);
    // Only walking and turning are done with a stick.
    return isUnarmed(status) && !lesson?.[2] ? undefined : lesson;
  },
};
