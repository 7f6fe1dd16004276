// A bot that clears a level of Abyss through the element's public interface alone.

/** @import { Action, GameState, Point, VoidWalker } from '../../www/public.js' */

/** In cells: the highest rise that can be walked, and the least room that a body needs. */
const [STEP, HEADROOM] = [0.35, 0.99];
const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * The next cell on the shortest way to any of `goals`, by a breadth-first search.
 * @type {(game: VoidWalker, state: GameState, goals: Point[]) => Point | undefined}
 */
function wayTo(game, { player, devices }, goals) {
  const [grid, terrain] = [game.grid(), game.terrain()];
  const shut = devices.filter(
    ({ kind, used }) => !used && (kind === 'gate' || (kind === 'locked-door' && !player.keys.length)),
  );
  const queue = [
    { x: Math.floor(player.x), y: Math.floor(player.y), first: /** @type {Point | undefined} */ (undefined) },
  ];
  const seen = new Set();
  for (const from of queue) {
    for (const [east, south] of SIDES) {
      // A dash crosses a gap of one cell.
      const steps = ['void', 'lava'].includes(terrain[from.y + south]?.[from.x + east]?.ground ?? '') ? 2 : 1;
      const [x, y] = [from.x + east * steps, from.y + south * steps];
      const middle = { x: x + 0.5, y: y + 0.5 };
      // A door has no terrain while it is shut.
      const [here, there] = [terrain[from.y][from.x], terrain[y]?.[x]];
      const rise = here && there ? there.floor - here.floor : 0;
      if ((there?.ceiling ?? Infinity) - (here?.floor ?? 0) < HEADROOM) continue;
      if (rise > STEP || seen.has(`${x} ${y}`) || shut.some((door) => distance(door, middle) === 0)) continue;
      const [first, isOpen] = [from.first ?? middle, '.+'.includes(grid[y]?.[x] ?? '#')];
      // A device is used from a floor at its own height.
      const device = isOpen ? undefined : devices.find((each) => distance(each, middle) === 0);
      if (device && here && Math.abs(device.z - here.floor) > STEP) continue;
      if (goals.some((goal) => Math.floor(goal.x) === x && Math.floor(goal.y) === y)) return first;
      seen.add(`${x} ${y}`);
      if (isOpen) queue.push({ x, y, first });
    }
  }
  return undefined;
}

/** What to hold for the next few ticks. @type {(game: VoidWalker, state: GameState) => Action[]} */
function decide(game, state) {
  const { player, enemies, items, devices, task, exits, prompt } = state;
  const foe = enemies
    .filter((enemy) => distance(enemy, player) < 1.8)
    .sort((a, b) => distance(a, player) - distance(b, player))[0];
  const wishes = [
    player.hp < player.maxHp / 2 ? items.filter(({ kind }) => kind === 'health') : [],
    task?.targets ?? [],
    exits.filter(({ open }) => open),
    devices.filter(({ kind, used }) => kind === 'lever' && !used),
    enemies,
  ];
  const aim =
    foe ??
    wishes.reduce(
      (way, goals) => way ?? wayTo(game, state, goals),
      /** @type {Point | undefined} */ (undefined),
    ) ??
    player;
  const bearing = Math.atan2(aim.y - player.y, aim.x - player.x) - player.angle;
  const [ahead, right] = [Math.cos(bearing), Math.sin(bearing)];

  /** @type {Action[]} */
  const actions = [];
  if (Math.abs(right) > 0.1 || ahead < 0) actions.push(right > 0 ? 'turn-right' : 'turn-left');
  if (ahead > 0.85 && !(foe && prompt?.verb === 'attack')) actions.push('forward');
  if (ahead > 0.98 && !foe && distance(aim, player) > 1.6) actions.push('dash');
  // The key must be let go between blows.
  if (prompt && state.tick % 6 === 0) actions.push('interact');
  return actions;
}

/**
 * Plays three ticks.
 * @param {VoidWalker} game
 * @param {boolean} draw
 */
export function playOn(game, draw) {
  game.step(decide(game, game.state()), 3, { draw });
}
