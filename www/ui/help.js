// The legend and the controls, shared by the menus.

import { h, ornament } from './dom.js';

const LEGEND = [
  ['exit', '◊', 'Exit: walk onto it'],
  ['enemy', '☠', 'Enemy'],
  ['health', '♦+', 'Health'],
  ['treasure', '♦$', 'Treasure'],
  ['player', '@', 'You, on the map'],
];

const CONTROLS = [
  ['W S ↑ ↓', 'Forward, back'],
  ['A D', 'Strafe'],
  ['Q E ← →', 'Turn'],
  ['F Space', 'Collect, attack'],
  ['M', 'Map'],
  ['Tab', 'Skip the level'],
  ['Esc', 'Pause'],
];

/** @type {(title: string, rows: [Node[], string][]) => HTMLElement} */
function table(title, rows) {
  const entries = rows.flatMap(([term, meaning]) => [h('dt', {}, ...term), h('dd', {}, meaning)]);
  return h('div', {}, h('h2', {}, title), h('dl', {}, ...entries));
}

export function help() {
  return h(
    'div',
    { className: 'help' },
    table(
      'Controls',
      CONTROLS.map(([keys, meaning]) => [keys.split(' ').map((key) => h('kbd', {}, key)), meaning]),
    ),
    table(
      'Legend',
      LEGEND.map(([name, symbol, meaning]) => [[ornament(name, symbol)], meaning]),
    ),
    h('p', { className: 'note' }, 'Shift+Tab always leaves the game. After Esc, Tab moves focus as usual.'),
  );
}
