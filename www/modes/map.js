// Map: a walk through any cub3D map.

import { button } from '../ui/dom.js';
import { mapChoices, mapListButton } from '../ui/menus/maps.js';

/** @type {import('./mode.js').Mode} */
export const map = {
  name: 'Map',
  pitch: 'Walk through any cub3D map. Drop a .cub file or its folder here.',
  open: (maps, options) => maps.begin(options.map, options.autostart),

  titleChoices: mapChoices,
  pauseChoices: (context) => [button('Edit the map', () => context.maps.edit()), mapListButton(context)],
  quitLabel: 'Quit',

  legend: [['player', '@', 'You']],
  helpRows: () => [['Map', ['map']]],
  touchButtons: [],
  secondAction: 'glance',
  idleVerb: 'attack',

  figures: [],
  runLabel: 'Map',
  opening: (_status, pause) => `${pause} shows the controls and the editor.`,
};
