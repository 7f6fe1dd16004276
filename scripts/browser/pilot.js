// Plays the game from `state()` and `grid()` alone. It runs in the page, for the tests and the benchmark.

/** @import { GameState, TerrainCell } from '../../www/public.js' */
/** @typedef {{ x: number, y: number }} Point */

/** Cells. */
const FIGHTING_DISTANCE = 1.5;
/** The highest rise that is walked. */
const STEP = 0.351;
/** Radians off course at which to start turning, and to stop walking. */
const [ON_COURSE, FAR_OFF_COURSE] = [0.1, 0.6];

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * Radians to turn to face `point`, positive to the right.
 * @param {GameState['player']} player
 * @param {Point} point
 */
export function bearing(player, point) {
  const turn = Math.atan2(point.y - player.y, point.x - player.x) - player.angle;
  return Math.atan2(Math.sin(turn), Math.cos(turn));
}

/**
 * The centres of the cells on a shortest way to the nearest goal, without the cell of `start`.
 * @param {string[]} grid
 * @param {Point} start
 * @param {Point[]} goals
 * @param {(TerrainCell | null)[][]} [terrain] For a level that has heights.
 */
export function wayTo(grid, start, goals, terrain) {
  const width = grid[0].length;
  const cellOf = (/** @type {Point} */ { x, y }) => Math.floor(y) * width + Math.floor(x);
  const [tiles, first] = [grid.join(''), cellOf(start)];
  const floors = terrain?.flat().map((cell) => cell?.floor ?? 0);
  /** Each cell's neighbour toward a goal. It is also the search's queue. @type {Map<number, number | undefined>} */
  const onward = new Map(goals.map((goal) => [cellOf(goal), undefined]));
  for (const cell of onward.keys()) {
    if (cell === first) break;
    for (const next of [cell + 1, cell - 1, cell + width, cell - width]) {
      const isLedge = floors && floors[cell] - floors[next] > STEP;
      if ((tiles[next] ?? '#') !== '#' && !isLedge && !onward.has(next)) onward.set(next, cell);
    }
  }
  const way = [];
  for (let cell = onward.get(first); cell !== undefined; cell = onward.get(cell)) {
    way.push({ x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 });
  }
  return way;
}

/**
 * The actions to hold to walk straight to `point`.
 * @param {GameState['player']} player
 * @param {Point} point
 */
export function steer(player, point) {
  const turn = bearing(player, point);
  return [
    ...(Math.abs(turn) > ON_COURSE ? [turn > 0 ? 'turn-right' : 'turn-left'] : []),
    ...(Math.abs(turn) < FAR_OFF_COURSE ? ['forward'] : []),
  ];
}

/**
 * The actions to hold to reach the nearest goal, round walls.
 * @param {GameState} state
 * @param {string[]} grid
 * @param {Point[]} goals
 * @param {(TerrainCell | null)[][]} [terrain]
 */
export function walk({ player }, grid, goals, terrain) {
  const [next] = wayTo(grid, player, goals, terrain);
  return steer(player, next ?? goals.toSorted((a, b) => distance(player, a) - distance(player, b))[0]);
}

/**
 * The actions to hold to attack an enemy in reach, or nothing if there is none.
 * @param {GameState} state
 * @param {string[]} grid
 */
export function fight(state, grid) {
  const { player, enemies } = state;
  const enemy = enemies.find(
    (enemy) => distance(player, enemy) < FIGHTING_DISTANCE && wayTo(grid, player, [enemy]).length <= 2,
  );
  return enemy && [...walk(state, grid, [enemy]), 'interact'];
}
