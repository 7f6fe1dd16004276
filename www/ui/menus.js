// Which menu belongs to each phase, and what a menu may read and do.

import { sudden } from './dom.js';
import { trialMenu } from './menus/dungeons.js';
import { endMenu } from './menus/end.js';
import { pauseMenu } from './menus/pause.js';
import { titleMenu } from './menus/title.js';

/** @import { Sharing } from '../challenge/sharing.js' */
/** @import { DungeonOpener } from '../dungeon/opener.js' */
/** @import { MapOpener } from '../map/opener.js' */
/** @import { Game } from '../session/game.js' */
/** @import { Preferences } from '../session/preferences.js' */
/** @import { Profile } from '../session/profile.js' */

/**
 * @typedef {object} Navigation
 * @property {(menu: HTMLElement) => void} show
 * @property {() => void} home Goes back to the menu that belongs to the phase.
 * @property {(message: string) => void} notify Shows a problem until it is dismissed.
 */

/**
 * Each menu takes the parts of this that it needs.
 * @typedef {object} MenuContext
 * @property {Omit<Game, 'close'>} game
 * @property {Navigation} navigation
 * @property {Preferences} preferences
 * @property {Profile} profile
 * @property {MapOpener} maps
 * @property {DungeonOpener} dungeons
 * @property {Sharing} sharing
 * @property {HTMLElement} host
 */

/** @param {MenuContext} context */
export function menuFor(context) {
  const { phase, run } = context.game;
  const ofSharing = context.sharing.menuFor(context);
  if (ofSharing) return ofSharing;
  if (phase === 'title') return titleMenu(context);
  if (phase === 'playing') return undefined;
  const { editor } = context.dungeons;
  // The editor takes the place of the pause menu.
  if (editor) return run.hasEnded ? sudden(trialMenu(editor, run)) : undefined;
  if (!run.status.waiting) return pauseMenu(context);
  return sudden(phase === 'paused' && run.mode.choiceMenu ? run.mode.choiceMenu(context) : endMenu(context));
}
