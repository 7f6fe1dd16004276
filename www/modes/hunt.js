// Hunt: gather gold in a maze, ahead of a monster that only gets faster.

import { Engine } from '../core/voidwalker.js';
import { clock, killerOf } from '../ui/wording.js';
import { huntIn } from '../status.js';

/** @import { Mode, Seeded } from './mode.js' */
/** @import { HuntStatus, Status } from '../core/voidwalker.js' */

const MOST_DREAD = 5;

const huntOf = (/** @type {Status} */ status) => /** @type {HuntStatus} */ (huntIn(status));

/** @type {Seeded} */
const seeded = {
  createEngine: ({ seed, variant }) => Engine.hunt(seed, variant),
  variant: {
    attribute: 'maze',
    label: 'Maze',
    names: {
      small: 'Random 15×15',
      medium: 'Random 21×21',
      large: 'Random 31×31',
      cloister: 'The Cloister',
      coil: 'The Coil',
      catacomb: 'The Catacomb',
    },
    usual: 'small',
    of: (status) => huntOf(status).maze,
  },
  summary: (status) => ({ Gold: status.score, Survived: clock(status.seconds), ...killerOf(status) }),
  ending: () => ({ title: 'Caught' }),
  describeScore: ({ score, seconds }) => `${score} gold in ${clock(seconds)}`,
};

/** @type {Mode} */
export const hunt = {
  name: 'Hunt',
  pitch: 'Gather gold. Something is coming, and it only gets faster.',
  seeded,

  exportsCub: true,
  quitLabel: 'Quit',
  lossOnLeaving: 'ends this hunt',

  legend: [
    ['exit', '@', 'You'],
    ['enemy', 'M', 'Monster'],
    ['treasure', '$', 'Gold'],
  ],
  helpRows: () => [
    ['Take gold', ['interact']],
    ['Look behind', ['glance']],
    ['Map', ['map']],
  ],
  touchButtons: ['interact', 'glance'],
  secondAction: 'glance',
  idleVerb: 'Take',

  figures: [
    { className: 'treasure', label: 'Gold', read: ({ score }) => score },
    {
      className: 'left',
      label: 'Left',
      read: (status) => `${huntOf(status).goldLeft}, worth ${huntOf(status).worth} each`,
    },
    { className: 'time', label: 'Time', read: ({ seconds }) => clock(seconds) },
    {
      className: 'enemy dread',
      label: 'Dread',
      read: (status) => huntOf(status).dread,
      gauge: (status) => ['!', huntOf(status).dread, MOST_DREAD],
    },
  ],
  runLabel: 'Seed',
  opening: (_status, pause) =>
    `Gather the gold. The monster knows where you are. ${pause} shows the controls.`,
};
