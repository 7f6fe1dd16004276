// How good a picture a moment makes. Each score is from 0 to 1.

import { COLUMNS, ROWS } from '../ui/cell.js';
import { runsOf } from './frame.js';

/** @import { GameState, Point, TerrainCell } from '../public.js' */
/** @import { Frame } from './frame.js' */

/** Cells. A creature that is nearer is cut off, and one that is further is small. */
const [NEAREST, FURTHEST] = [1.3, 2.2];
/** Radians from straight ahead, at which a creature is leaving the frame. */
const [SIDE, TOP] = [0.65, 0.35];
/** What the creatures count for, besides the one that shows best. */
const OTHERS = 0.25;
/** A frame with none may still show a blast. */
const NO_CREATURE = 0.01;
/** Cells to each side of a creature's middle, which a wall may hide. */
const FLANKS = [-0.45, 0, 0.45];
const SIGHT_STEPS = 24;

/** The share of the cells that, when white, is a flash. */
const FLASH = 0.03;
/** The least that white leaves of a score, since some creatures are white. */
const ALL_WHITE = 0.2;
/** As many as a frame has that is more than a wall. */
const ENOUGH_COLOURS = 120;

/** @type {(terrain: (TerrainCell | null)[][], from: Point, to: Point) => boolean} */
const isInSight = (terrain, from, to) =>
  Array.from({ length: SIGHT_STEPS }, (_, step) => step / SIGHT_STEPS).every(
    (share) =>
      terrain[Math.floor(from.y + (to.y - from.y) * share)]?.[Math.floor(from.x + (to.x - from.x) * share)],
  );

/** Whether creatures are near, ahead and in sight. @type {(state: GameState, terrain: (TerrainCell | null)[][]) => number} */
export function scoreCreatures({ player, enemies }, terrain) {
  const scores = enemies.map((enemy) => {
    const [east, south] = [enemy.x - player.x, enemy.y - player.y];
    const distance = Math.hypot(east, south);
    const bearing = Math.acos(Math.cos(Math.atan2(south, east) - player.angle));
    const floor = terrain[Math.floor(enemy.y)]?.[Math.floor(enemy.x)]?.floor ?? player.z;
    const elevation = Math.atan2(floor - player.z, distance) - player.pitch;
    const offCentre = Math.hypot(bearing / SIDE, elevation / TOP);
    if (offCentre > 1 || distance === 0) return 0;
    const seen = FLANKS.filter((side) =>
      isInSight(terrain, player, {
        x: enemy.x - (side * south) / distance,
        y: enemy.y + (side * east) / distance,
      }),
    );
    const size = Math.min(1, Math.max(0.5, distance / NEAREST), FURTHEST / distance);
    return (size * (seen.length / FLANKS.length)) ** 2 * (1 - offCentre ** 2);
  });
  const [best = 0, second = 0, third = 0] = scores.sort((a, b) => b - a);
  return Math.max(NO_CREATURE, (best + OTHERS * (second + third)) / (1 + 2 * OTHERS));
}

/** @param {string} colour */
const isWhite = (colour) => [1, 3, 5].every((at) => parseInt(colour.slice(at, at + 2), 16) >= 0xe0);

/** Whether it has many colours, and no flash. @param {Frame} frame */
export function scoreColours({ layers }) {
  const runs = [layers.world, layers.effects].flatMap(runsOf);
  const white = runs.flatMap(({ ink, glyphs }) =>
    ink && isWhite(ink.colour) ? glyphs.filter((glyph) => glyph !== ' ') : [],
  );
  const variety = Math.min(1, new Set(runs.map(({ ink }) => ink)).size / ENOUGH_COLOURS);
  return variety * Math.max(ALL_WHITE, 1 / (1 + (white.length / (FLASH * COLUMNS * ROWS)) ** 2));
}
