// Map: a walk through any cub3D map.

/** @type {import('./mode.js').Mode} */
export const map = {
  name: 'Map',
  pitch: 'Walk through any cub3D map. Drop a .cub file or its folder here.',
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
