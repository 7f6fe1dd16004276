// Where the benchmark's player goes. Each plan gives the actions to hold, and never stands still.

import { distance, fight, steer, walk, wayTo } from '../../scripts/browser/pilot.js';

/** @import { GameState, VoidWalker } from '../../www/public.js' */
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

/** Cells. */
const OPEN_RADIUS = 4;

/**
 * The middle of the cell with the most room over and round it, of those that can be walked to.
 * @param {Pick<VoidWalker, 'terrain' | 'grid' | 'state'>} game
 */
export function mostOpenPlace(game) {
  const [terrain, grid, { player, exit }] = [game.terrain(), game.grid(), game.state()];
  /** @type {<T>(list: T[], middle: number) => T[]} */
  const around = (list, middle) => list.slice(Math.max(0, middle - OPEN_RADIUS), middle + OPEN_RADIUS + 1);
  const places = terrain.flatMap((row, y) =>
    row.flatMap((cell, x) => {
      const near = around(terrain, y).flatMap((other) => around(other, x));
      const room = near.reduce((sum, other) => sum + (other ? (other.ceiling ?? 9) : 0), 0);
      return cell ? [{ x: x + 0.5, y: y + 0.5, room }] : [];
    }),
  );
  const isSafe = (/** @type {{ x: number, y: number }} */ place) =>
    (!exit || distance(place, exit) > OPEN_RADIUS) && wayTo(grid, player, [place]).length > 0;
  return places.sort((a, b) => b.room - a.room).find(isSafe) ?? player;
}

/** Fights its way to a place, and there does nothing. @type {(place: { x: number, y: number }) => Plan} */
export const goTo = (place) => (state, grid) =>
  fight(state, grid) ?? (distance(state.player, place) < 1 ? [] : walk(state, grid, [place]));

/** @type {Plan} */
export const circle = () => ['forward', 'turn-left'];

/** Keeps the same things in view. @type {Plan} */
export const lookAbout = (state) => [`turn-${sway(state)}`];

/** Fights whatever comes, and does not go looking. @type {Plan} */
export const standFast = (state, grid) => [...(fight(state, grid) ?? ['interact']), sway(state)];

/** Walks up to the nearest wall and sways in front of it. @type {Plan} */
export function hugWall(state, grid) {
  const { player } = state;
  const wall = grid
    .flatMap((row, y) => [...row].flatMap((tile, x) => (tile === '#' ? [{ x: x + 0.5, y: y + 0.5 }] : [])))
    .reduce((a, b) => (distance(player, b) < distance(player, a) ? b : a));
  return [...steer(player, wall), ...(distance(player, wall) < CLOSE_TO_WALL ? [sway(state)] : [])];
}
