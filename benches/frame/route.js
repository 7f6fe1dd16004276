// Where the benchmark's player goes. Each plan gives the actions to hold, and never stands still.

import { distance, fight, steer, walk } from '../../scripts/browser/pilot.js';

/** @import { GameState } from '../../www/public.js' */
/** @typedef {(state: GameState, grid: string[]) => string[]} Plan */

/** Cells. */
const [CROWD_RADIUS, CLOSE_TO_WALL] = [5, 1.2];
const SWAY_TICKS = 20;

/** @param {GameState} state */
const sway = ({ tick }) => (Math.floor(tick / SWAY_TICKS) % 2 ? 'left' : 'right');

/**
 * The number of enemies near the player.
 * @param {GameState} state
 */
export const crowd = ({ player, enemies }) =>
  enemies.filter((enemy) => distance(player, enemy) < CROWD_RADIUS).length;

/** Goes through rooms and corridors from one enemy to the next, and fights each. @type {Plan} */
export function hunt(state, grid) {
  const attack = fight(state, grid);
  if (attack) return [...attack, sway(state)];
  return state.enemies.length > 0 ? walk(state, grid, state.enemies) : ['forward', 'turn-left'];
}

/** Runs for the exit without fighting, so that all it passes give chase. @type {Plan} */
export function lure(state, grid) {
  const exit = state.exit ?? state.player;
  return distance(state.player, exit) < 2 ? ['back', 'turn-left'] : walk(state, grid, [exit]);
}

/** Walks up to the nearest wall and sways in front of it. @type {Plan} */
export function hugWall(state, grid) {
  const { player } = state;
  const wall = grid
    .flatMap((row, y) => [...row].flatMap((tile, x) => (tile === '#' ? [{ x: x + 0.5, y: y + 0.5 }] : [])))
    .reduce((a, b) => (distance(player, b) < distance(player, a) ? b : a));
  return [...steer(player, wall), ...(distance(player, wall) < CLOSE_TO_WALL ? [sway(state)] : [])];
}
