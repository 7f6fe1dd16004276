// Quick ways to the later moments of a run, by `step()`.

/** Runs in the page. Fights what is in the way of `goals`, until `isDone`. */
async function stepToward(goalsSource, isDoneSource) {
  const pilot = await import('/pilot.js');
  const [goals, isDone] = [goalsSource, isDoneSource].map((source) => (0, eval)(source));
  // Drawing is most of the cost of a step.
  const { prototype } = (await import('/core/voidwalker.js')).Engine;
  const { draw } = prototype;
  prototype.draw = () => {};
  for (let state = game.state(); !isDone(state); state = game.state()) {
    if (state.tick > 200_000) throw new Error(`The pilot is lost: ${JSON.stringify(state)}`);
    const grid = game.grid();
    const actions = pilot.fight(state, grid) ?? pilot.walk(state, grid, goals(state));
    game.step([...actions, 'interact'], actions.some((action) => action.startsWith('turn')) ? 4 : 12);
  }
  prototype.draw = draw;
}

export const stepUntil = (tab, goals, isDone) => tab.run(stepToward, String(goals), String(isDone));

/** From the start of level 1 of the seed `ember`, to the pedlar on its stairs. */
export async function reachShop(tab) {
  await stepUntil(
    tab,
    ({ items }) => items,
    ({ score }) => score >= 70,
  );
  await stepUntil(
    tab,
    ({ exit }) => [exit],
    ({ exit, player }) => Math.hypot(exit.x - player.x, exit.y - player.y) < 1.2,
  );
  await tab.run(() => game.resume());
  await tab.keyboard.down('KeyW');
  await tab.until(() => display.refresh(5) ?? game.state().level === 2);
  await tab.keyboard.up('KeyW');
}

/** Walks up to the enemies of Abyss, and does not fight back. It skips a level where they do it no harm. */
export async function dieInAbyss(tab) {
  await tab.run(async () => {
    const pilot = await import('/pilot.js');
    // Drawing is most of the cost of a step.
    const { prototype } = (await import('/core/voidwalker.js')).Engine;
    const { draw } = prototype;
    prototype.draw = () => {};
    for (let state = game.state(), last = state; state.phase !== 'over'; state = game.state()) {
      if (state.tick > 40_000) throw new Error(`Nothing kills the pilot: ${JSON.stringify(state)}`);
      const isIdle = state.enemies.length === 0 || state.tick > last.tick + 1500;
      if (isIdle || state.player.hp !== last.player.hp) last = state;
      if (isIdle) game.step(['next-level']);
      else if (state.enemies.some((enemy) => pilot.distance(state.player, enemy) < 1.5)) game.step([], 90);
      else {
        // A door may be locked.
        const grid = game.grid().map((row) => row.replaceAll('+', '#'));
        const actions = pilot.walk(state, grid, state.enemies, game.terrain());
        game.step(actions, actions.some((action) => action.startsWith('turn')) ? 4 : 12);
      }
    }
    prototype.draw = draw;
    game.resume();
  });
}

/** Has the engine report a status and events that only a long game would reach. */
export function pretend(tab, changes, ...events) {
  return tab.run(
    async (changes, events) => {
      const { prototype } = (await import('/core/voidwalker.js')).Engine;
      const { news } = prototype;
      prototype.news = function () {
        const real = news.call(this);
        if (!real) return real;
        prototype.news = news;
        return {
          status: { ...real.status, ...changes, abyss: { ...real.status.abyss, ...changes.abyss } },
          events: events.map((event) => ({ place: null, ...event })),
        };
      };
      // A step makes a sound, and so is news.
      while (prototype.news !== news) game.step(['forward', 'turn-left'], 1);
      game.resume();
    },
    changes,
    events,
  );
}

/** A seed that suits `faceExit`, since a typed level can have its first heading. One of its exits has a risk. */
export function seedWithRiskyExit(tab) {
  return tab.run(async () => {
    const { DungeonFile, Engine } = await import('/core/voidwalker.js');
    return Array.from({ length: 200 }, (_, index) => `s${index}`).find((seed) => {
      const engine = Engine.abyssWith(seed, 1, 'normal', 'wanderer', 0);
      const copy = Engine.custom(DungeonFile.read(`${engine.levelAsText().match(/^facing.*/m)}\n@.>`));
      const { player, exits } = engine.state();
      return player.angle === copy.state().player.angle && exits.some(({ risk }) => risk);
    });
  });
}

/** Puts the player some cells before an exit of the first level, facing it. They must not yet have moved. */
export function faceExit(tab, index, distance = 3) {
  return tab.run(
    async (index, distance) => {
      const { DungeonFile, Engine } = await import('/core/voidwalker.js');
      const [exit, grid] = [game.state().exits[index], game.grid()];
      const cellAt = ([east, south], far) => [exit.x + east * far, exit.y + south * far].map(Math.floor);
      const isOpen = ([x, y]) => grid[y]?.[x] === '.';
      const ways = [
        [0, 1],
        [0, -1],
        [1, 0],
        [-1, 0],
      ];
      const reach = (way) =>
        [1, 2, 3, 4, 5, 6, 7, 8].findLast((far) =>
          Array.from({ length: far }, (_, near) => cellAt(way, near + 1)).every(isOpen),
        ) ?? 0;
      const [way] = ways.sort((a, b) => reach(b) - reach(a));
      // An engine takes a stance only from one with the same start, so the walk is made in an empty copy.
      const { seed, player } = game.state();
      const [facing] = Engine.abyssWith(seed, 1, 'normal', 'wanderer', 0)
        .levelAsText()
        .match(/^facing.*/m);
      const rows = grid.map((row) => [...'.'.repeat(row.length)]);
      rows[Math.floor(player.y)][Math.floor(player.x)] = '@';
      const other = Engine.custom(DungeonFile.read([facing, ...rows.map((row) => row.join(''))].join('\n')));
      const turnTo = (x, y) => {
        const { player } = other.state();
        const turn = Math.atan2(y - player.y, x - player.x) - player.angle;
        other.turn(Math.atan2(Math.sin(turn), Math.cos(turn)));
        other.tick();
        return Math.hypot(x - player.x, y - player.y);
      };
      const [x, y] = cellAt(way, Math.min(distance, reach(way)));
      other.press('forward');
      for (let tick = 0; tick < 5000 && turnTo(x + 0.5, y + 0.5) > 0.2; tick++);
      other.release('forward');
      for (let tick = 0; tick < 10; tick++) turnTo(exit.x, exit.y);
      const { draw } = Engine.prototype;
      Engine.prototype.draw = function () {
        Engine.prototype.draw = draw;
        this.takeStanceFrom(other);
        draw.call(this);
      };
      game.step([], 1);
      game.step([], 1);
      game.resume();
    },
    index,
    distance,
  );
}

export const MAP = `NO ./art/north.xpm
SO ./art/north.xpm
WE ./art/north.xpm
EA ./art/north.xpm
F 90,60,30
C 0,0,40

11111
10001
10N01
11111
`;

export const xpm = (colour) => `/* XPM */ static char *x[] = {"1 1 1 1", "a c ${colour}", "a"};`;
