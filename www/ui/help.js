// The legend and the controls of each mode, with the keys that are bound now.

import { keyName } from '../input/key-names.js';
import { h, ornament } from './dom.js';

/** @import { Action } from '../input/actions.js' */
/** @import { Session } from '../session.js' */

/** @type {Record<string, [string, string, string][]>} */
const LEGENDS = {
  descent: [
    ['exit', '◊', 'Exit'],
    ['enemy', '☠', 'Enemy'],
    ['health', '♦+', 'Health'],
    ['treasure', '♦$', 'Treasure'],
    ['player', '*', 'Ember'],
    ['player', '@', 'You'],
  ],
  hunt: [
    ['exit', '@', 'You'],
    ['enemy', 'M', 'Monster'],
    ['treasure', '$', 'Gold'],
  ],
  map: [['player', '@', 'You']],
};

/** What each line means, its actions, and the modes it is for. @type {[string, Action[], string?][]} */
const CONTROLS = [
  ['Move', ['forward', 'left', 'back', 'right']],
  ['Turn', ['turn-left', 'turn-right']],
  ['Attack, take', ['interact'], 'descent'],
  ['Take gold', ['interact'], 'hunt'],
  ['Dash', ['dash'], 'descent'],
  ['Ember', ['cast'], 'descent'],
  ['Look behind', ['glance'], 'hunt'],
  ['Map', ['map']],
  ['Skip the level (no record)', ['next-level'], 'descent'],
];

/** @type {(term: (Node | string)[], meaning: string) => HTMLElement} */
const entry = (term, meaning) => h('div', {}, h('dt', {}, ...term), h('dd', {}, meaning));
const cap = (/** @type {string} */ name) => h('kbd', {}, name);

/** @param {Session} session */
export function help({ settings: { keys }, status: { mode, descent } }) {
  const offered = CONTROLS.filter(
    ([, [action], only]) => (only ?? mode) === mode && !(descent?.terms.daily && action === 'next-level'),
  );
  const controls = offered.map(([meaning, actions]) => {
    const codes = [0, 1].flatMap((slot) => actions.flatMap((action) => keys[action][slot] ?? []));
    return entry(codes.length > 0 ? codes.map(keyName).map(cap) : ['no key'], meaning);
  });
  return h(
    'div',
    { className: 'help' },
    h('dl', { className: 'for-keys' }, ...controls, entry([cap('Esc')], 'Pause')),
    h('p', { className: 'for-touch' }, 'Left thumb moves. Right thumb turns.'),
    h('dl', {}, ...LEGENDS[mode].map(([name, symbol, meaning]) => entry([ornament(name, symbol)], meaning))),
    h(
      'p',
      { className: 'note for-keys' },
      'Click the view for mouse look. Shift+Tab leaves the game; after Esc, Tab moves focus as usual.',
    ),
  );
}
