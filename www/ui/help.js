// The legend and the controls of each mode, with the keys that are bound now.

import { PAD_BUTTONS } from '../input/button-names.js';
import { connectedPads } from '../input/gamepad.js';
import { keyName } from '../input/key-names.js';
import { h, decorative } from './dom.js';

/** @import { Settings } from '../core/voidwalker.js' */
/** @import { Action } from '../input/actions.js' */
/** @import { Run } from '../session/run.js' */

/** @type {[string, Action[]][]} */
const MOVEMENT = [
  ['Move', ['forward', 'left', 'back', 'right']],
  ['Turn', ['turn-left', 'turn-right']],
];
/** @type {typeof MOVEMENT} */
const LOOKING = [['Look up, down', ['look-up', 'look-down']]];

/** @type {(term: (Node | string)[], meaning: string) => HTMLElement} */
const entry = (term, meaning) => h('div', {}, h('dt', {}, ...term), h('dd', {}, meaning));
const cap = (/** @type {string} */ name) => h('kbd', {}, name);

/** @param {[string, Action[]][]} rows */
function padControls(rows) {
  /** @type {Partial<Record<Action, string>>} */
  const names = PAD_BUTTONS;
  const pairs = [
    ['Left stick', 'Move'],
    ['Right stick', 'Turn'],
    ...rows.map(([meaning, [action]]) => [names[action] ?? '', meaning]),
    [PAD_BUTTONS.pause, 'Pause'],
  ];
  return h(
    'dl',
    { className: 'for-pad' },
    ...pairs.flatMap(([name, meaning]) => (name ? entry([cap(name)], meaning) : [])),
  );
}

/** @type {(run: Run, settings: Settings, isInFull?: boolean) => HTMLElement} */
export function help({ mode, status }, { keys, verticalLook, waypoint }, isInFull) {
  const notes = mode.isUnarmed?.(status) ? undefined : mode.helpNotes;
  const legend = [...mode.legend, ...((isInFull && mode.mapLegend) || [])];
  if (isInFull && waypoint && mode.waypointLegend) legend.push(['exit', '▲', mode.waypointLegend]);
  const controls = [...MOVEMENT, ...(verticalLook === 'off' ? [] : LOOKING), ...mode.helpRows(status)].map(
    ([meaning, actions]) => {
      const codes = [0, 1].flatMap((slot) => actions.flatMap((action) => keys[action][slot] ?? []));
      return entry(codes.length > 0 ? codes.map(keyName).map(cap) : ['no key'], meaning);
    },
  );
  return h(
    'div',
    { className: 'help' },
    ...(isInFull && connectedPads().length > 0 ? [padControls(mode.helpRows(status))] : []),
    h('dl', { className: 'for-keys' }, ...controls, entry([cap('Esc')], 'Pause')),
    h('p', { className: 'for-touch' }, `Left thumb moves. Right thumb turns. ${notes?.touch ?? ''}`),
    h(
      'dl',
      { className: 'symbols' },
      ...legend.map(([name, symbol, meaning]) => entry([decorative(name, symbol)], meaning)),
    ),
    h(
      'p',
      { className: 'note for-keys' },
      `Click the view for mouse look. ${notes?.mouse ?? ''} Shift+Tab leaves the game; after Esc, Tab moves focus as usual.`,
    ),
  );
}
