// The page that links lead to.

import { HOME } from '../files.js';
import { fragmentOf } from './format.js';

/** @import { Values } from './format.js' */

export const HOME_META = 'voidwalker-home';

const declared = () => document.querySelector(`meta[name="${HOME_META}"]`)?.getAttribute('content')?.trim();

/** The address that the host has declared, if it is one that others can open. */
export function declaredHome() {
  const address = declared() ?? '';
  try {
    // An address with no scheme would pass for a path.
    const url = new URL(address, /^[./]/.test(address) ? document.baseURI : undefined);
    url.hash = '';
    return /^https?:$/.test(url.protocol) ? url.href : undefined;
  } catch {
    return undefined;
  }
}

export const homeProblem = () =>
  declared() !== undefined && !declaredHome()
    ? `${HOME_META} is "${declared()}", which is not an address such as https://example.org/game/. It is ignored.`
    : undefined;

/** Absent if this copy of the game has no page that others can open. */
export const home = () => declaredHome() ?? HOME;

/** @param {Values} values */
export const linkWith = (values) => home()?.concat(fragmentOf(values));
