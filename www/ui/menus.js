// Which menu belongs to each phase.

import { endMenu } from './menus/end.js';
import { pauseMenu } from './menus/pause.js';
import { shopMenu } from './menus/shop.js';
import { titleMenu } from './menus/title.js';

/** @import { Session } from '../session.js' */

/** @param {Session} session */
export function menuFor(session) {
  const { phase, status } = session;
  if (phase === 'title') return titleMenu(session);
  if (phase === 'playing') return undefined;
  if (!status.waiting) return pauseMenu(session);
  const menu = phase === 'paused' ? shopMenu(session) : endMenu(session);
  menu.classList.add('sudden');
  menu.tabIndex = -1;
  return menu;
}
