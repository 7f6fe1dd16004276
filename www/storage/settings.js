// What the player can change. Only what they have changed is stored.

import { ALL_ACTIONS, DEFAULT_KEYS, KEYS_PER_ACTION } from '../input/actions.js';
import { Ledger } from './ledger.js';

/** @import { Store } from './store.js' */

export const LOOKS = { lit: 'Lit', classic: 'Classic' };

const DEFAULTS = {
  look: 'lit',
  flicker: true,
  motion: true,
  muted: false,
  volume: 70,
  brightness: 100,
  fieldOfView: 77,
  sensitivity: 100,
  speed: 100,
  keys: DEFAULT_KEYS,
};

/** @typedef {typeof DEFAULTS} Settings */

export const RANGES = {
  volume: { label: 'Volume', min: 0, max: 100, step: 5, unit: '%' },
  brightness: { label: 'Brightness', min: 70, max: 180, step: 5, unit: '%' },
  fieldOfView: { label: 'Field of view', min: 60, max: 110, step: 1, unit: '°' },
  sensitivity: { label: 'Sensitivity', min: 20, max: 300, step: 10, unit: '%' },
  speed: { label: 'Game speed', min: 50, max: 150, step: 10, unit: '%' },
};

/** @param {unknown} codes */
const isKeyList = (codes) =>
  Array.isArray(codes) && codes.length <= KEYS_PER_ACTION && codes.every((code) => typeof code === 'string');

/** @type {(name: string, value: any) => boolean} */
function isValid(name, value) {
  if (name === 'look') return Object.hasOwn(LOOKS, value);
  if (name === 'keys') return ALL_ACTIONS.every((action) => isKeyList(value[action]));
  if (!Object.hasOwn(RANGES, name))
    return typeof value === 'boolean' && typeof Reflect.get(DEFAULTS, name) === 'boolean';
  const { min, max } = Reflect.get(RANGES, name);
  return typeof value === 'number' && value >= min && value <= max;
}

/** @extends {Ledger<Settings>} */
export class StoredSettings extends Ledger {
  /** @param {Store} store */
  constructor(store) {
    super(store, 'settings', isValid);
  }

  read() {
    return { ...DEFAULTS, ...super.read() };
  }
}
