// Map: a walk through any cub3D map.

import { mapChoices, mapPauseChoices } from '../ui/menus/maps.js';

/** @type {import('./mode.js').Mode} */
export const map = {
  name: 'Map',
  pitch: 'Walk through any cub3D map. Drop a .cub file or its folder here.',
  open: ({ maps }, options) => maps.begin(options.map, options.autostart),

  titleChoices: mapChoices,
  pauseChoices: mapPauseChoices,
  quitLabel: 'Quit',

  legend: [['player', '@', 'You']],
  helpRows: () => [['Map', ['map']]],
  touchButtons: [],
  secondAction: 'glance',
  idleVerb: 'Attack',

  figures: [],
  runLabel: 'Map',
  opening: (_status, pause) => `${pause} shows the controls and the editor.`,
};
