// What a player can do.

/** @typedef {import('../core/voidwalker.js').Settings['keys']} Keys */
/** @typedef {keyof Keys} Action */

/** Each action that takes a key, with its name in the menus. @type {Record<Action, string>} */
export const ACTIONS = {
  forward: 'Forward',
  back: 'Back',
  left: 'Step left',
  right: 'Step right',
  'turn-left': 'Turn left',
  'turn-right': 'Turn right',
  'look-up': 'Look up',
  'look-down': 'Look down',
  interact: 'Attack, take',
  guard: 'Guard',
  dash: 'Dash',
  cast: 'Ember, spell',
  'next-spell': 'Next spell',
  glance: 'Look behind',
  map: 'Map',
  'next-level': 'Skip the level',
};

export const PURCHASES = ['buy-1', 'buy-2', 'buy-3'];
export const STEP_ACTIONS = [...Object.keys(ACTIONS), 'restart-level', ...PURCHASES];
/** These fire once a press. */
export const ONE_SHOT = ['map', 'next-spell', 'next-level', 'restart-level', ...PURCHASES];
export const KEYS_PER_ACTION = 2;

export const ALL_ACTIONS = /** @type {Action[]} */ (Object.keys(ACTIONS));

/** @type {(keys: Keys, code: string) => Action | undefined} */
export const actionOf = (keys, code) => ALL_ACTIONS.find((action) => keys[action].includes(code));

/** Such a key is the browser's, and no action. @param {KeyboardEvent} event */
export const isShortcut = (event) => event.ctrlKey || event.altKey || event.metaKey;
