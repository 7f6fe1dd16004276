// Plays with real keys: the pilot decides in the page, and the browser's keyboard does the pressing.

const KEYS = { forward: 'KeyW', 'turn-left': 'KeyQ', 'turn-right': 'KeyE', interact: 'KeyF' };
/** Five minutes of play, at three ticks a frame. */
const MOST_FRAMES = 5 * 60 * 20;

/** Runs in the page. Refreshes the display until the pilot is done or wants other actions than `held`. */
async function playOn(planSource, argument, held, mostFrames) {
  const pilot = await import('/pilot.js');
  const plan = (0, eval)(planSource);
  for (let frames = 0; ; frames++) {
    const state = game.state();
    const wanted = plan({ pilot, state, grid: game.grid() }, argument);
    const interrupted = state.phase !== 'playing';
    if (!wanted || interrupted || String(wanted) !== String(held) || frames >= mostFrames)
      return { wanted, interrupted, frames };
    display.refresh(1, 50);
  }
}

/**
 * Holds the keys for the actions that `plan` returns, until it returns none. The tab's display
 * must have been taken over.
 * @param {import('./tab.js').Tab} tab
 * @param {(view: { pilot, state, grid }, argument) => string[] | false} plan Runs in the page.
 */
export async function playUntilDone(tab, plan, argument) {
  let held = [];
  async function holdOnly(wanted) {
    for (const action of held) if (!wanted.includes(action)) await tab.keyboard.up(KEYS[action]);
    for (const action of wanted) if (!held.includes(action)) await tab.keyboard.down(KEYS[action]);
    held = wanted;
  }

  for (let framesLeft = MOST_FRAMES; framesLeft > 0; framesLeft--) {
    const { wanted, interrupted, frames } = await tab.run(playOn, String(plan), argument, held, framesLeft);
    await holdOnly(wanted && !interrupted ? wanted : []);
    if (!wanted) return;
    // A menu between levels.
    if (interrupted) await tab.keyboard.press('Escape');
    framesLeft -= frames;
  }
  throw new Error(`The pilot did not finish: ${plan}\n${JSON.stringify(await tab.state())}`);
}

/** Walks from exit to exit, and fights what is in the way. */
export function descendTo(tab, level) {
  return playUntilDone(
    tab,
    ({ pilot, state, grid }, level) =>
      state.level < level && (pilot.fight(state, grid) ?? pilot.walk(state, grid, [state.exit])),
    level,
  );
}
