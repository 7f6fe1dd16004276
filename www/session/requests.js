// What a page asks of a typed dungeon: to give or end a signal, or to move the player.

/** @import { Game } from './game.js' */

const LAST_SIGNAL = 99;

/** @type {(game: Game, method: string) => Game['run']['engine']} */
function engineFor({ run }, method) {
  if (run.status.mode !== 'custom' || run.film)
    throw new Error(`${method}() needs a typed dungeon that is being played.`);
  return run.engine;
}

/** @type {(game: Game, isQueued: boolean) => void} */
function play(game, isQueued) {
  if (!isQueued)
    throw new RangeError('Too many signals and moves are waiting. The game takes one each tick.');
  game.playRequests();
}

/** @type {(game: Game, signal: number, holds: boolean) => void} */
export function giveSignal(game, signal, holds) {
  if (!Number.isInteger(signal) || signal < 1 || signal > LAST_SIGNAL)
    throw new RangeError(
      `A signal is a whole number from 1 to ${LAST_SIGNAL}, not ${JSON.stringify(signal)}.`,
    );
  const engine = engineFor(game, 'signal');
  if (!game.run.hasEnded) play(game, engine.signal(signal, holds));
}

/**
 * @param {Game} game
 * @param {string} id
 * @param {() => void} start Leaves the title screen.
 */
export function goTo(game, id, start) {
  const ids = engineFor(game, 'goTo').ids();
  if (!ids.includes(id))
    throw new RangeError(`The dungeon has no id ${JSON.stringify(id)}. It has ${ids.join(', ') || 'none'}.`);
  if (game.phase === 'title') start();
  if (!game.run.hasEnded) play(game, game.run.engine.goTo(ids.indexOf(id)));
}
