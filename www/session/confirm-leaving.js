// Asks before a run that cannot be continued is replaced. A drop, a paste or a click may be an accident.

import { confirmOpeningMenu } from '../ui/menus/opening.js';

/** @import { Navigation } from '../ui/navigation.js' */
/** @import { Game } from './game.js' */
/** @import { Playback } from './playback.js' */
/** @import { RunSlot } from './run-slot.js' */

/** @typedef {(noun: string, open: () => unknown) => void} ConfirmLeaving Calls `open` at once if nothing would be lost. */

/**
 * @param {{ game: Game, slot: RunSlot, playback: Playback, navigation: Navigation, host: HTMLElement }} parts
 * @returns {ConfirmLeaving}
 */
export function leavingConfirmer({ game, slot, playback, navigation, host }) {
  /** It completes "Opening it". */
  function describeLoss() {
    const { held } = slot;
    if (playback.ownPhase === 'title' || held.hasEnded) return undefined;
    return slot.save() ? 'loses this run, which cannot be saved' : held.mode.lossOnLeaving;
  }

  return (noun, open) => {
    const loss = describeLoss();
    if (!loss) return void open();
    host.focus({ preventScroll: true });
    game.interrupt();
    navigation.show(confirmOpeningMenu({ noun, loss, open, back: navigation.home }));
  };
}
