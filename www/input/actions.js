// What a player can do, and the keys that do it.

/** Each action that takes a key, with its name in the menus. */
export const ACTIONS = {
  forward: 'Forward',
  back: 'Back',
  left: 'Step left',
  right: 'Step right',
  'turn-left': 'Turn left',
  'turn-right': 'Turn right',
  interact: 'Attack, take',
  dash: 'Dash',
  cast: 'Throw an ember',
  glance: 'Look behind',
  map: 'Map',
  'next-level': 'Skip the level',
};

/** @typedef {keyof typeof ACTIONS} Action */
/** @typedef {Record<Action, string[]>} Keys */

export const PURCHASES = ['buy-1', 'buy-2', 'buy-3'];
export const STEP_ACTIONS = [...Object.keys(ACTIONS), ...PURCHASES];
/** These fire once a press. */
export const ONE_SHOT = ['map', 'next-level', ...PURCHASES];
export const KEYS_PER_ACTION = 2;

/**
 * By position (`event.code`), so that every layout has the same shape under the hand.
 * @type {Keys}
 */
export const DEFAULT_KEYS = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA'],
  right: ['KeyD'],
  'turn-left': ['KeyQ', 'ArrowLeft'],
  'turn-right': ['KeyE', 'ArrowRight'],
  interact: ['KeyF', 'Space'],
  dash: ['KeyC'],
  cast: ['KeyR'],
  glance: ['KeyB'],
  map: ['KeyM'],
  'next-level': ['Tab'],
};

export const ALL_ACTIONS = /** @type {Action[]} */ (Object.keys(ACTIONS));

/** @type {(keys: Keys, code: string) => Action | undefined} */
export const actionOf = (keys, code) => ALL_ACTIONS.find((action) => keys[action].includes(code));
