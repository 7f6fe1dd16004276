// Quick ways to the later moments of a run, by `step()`.

/** Runs in the page. Fights what is in the way of `goals`, until `isDone`. */
async function stepToward(goalsSource, isDoneSource) {
  const pilot = await import('/pilot.js');
  const [goals, isDone] = [goalsSource, isDoneSource].map((source) => (0, eval)(source));
  for (let state = game.state(); !isDone(state); state = game.state()) {
    if (state.tick > 200_000) throw new Error(`The pilot is lost: ${JSON.stringify(state)}`);
    const grid = game.grid();
    const actions = pilot.fight(state, grid) ?? pilot.walk(state, grid, goals(state));
    game.step([...actions, 'interact'], actions.some((action) => action.startsWith('turn')) ? 4 : 12);
  }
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
