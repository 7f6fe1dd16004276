// What each action's button is called, on the devices that have no keys.

/** @typedef {'keyboard' | 'mouse' | 'touch' | 'gamepad'} Device */

export const TOUCH_BUTTONS = {
  interact: 'Attack',
  dash: 'Dash',
  cast: 'Ember',
  guard: 'Guard',
  glance: 'Behind',
  map: 'Map',
  pause: 'Menu',
};

export const PAD_BUTTONS = {
  interact: 'A',
  dash: 'B',
  cast: 'X',
  guard: 'LT',
  glance: 'LB',
  'next-spell': 'LB',
  map: 'Y',
  pause: 'Start',
};
