// Short runs, and the ways in which they are sent from one player to another.

import { stepUntil } from './scenes.js';
import { Tab } from './tab.js';

/** Each level is left by walking straight on. */
export const DUNGEON = `title: <b>Three halls\n${'level:\n@...>\n'.repeat(3)}`;

/** Another player of the same site, with storage of their own. */
export async function stranger(tab, context) {
  const profile = await tab.page.browser().createBrowserContext();
  context.after(() => profile.close().catch(() => {}));
  const other = await Tab.create(tab.browserName, profile, tab.site);
  await other.takeOverDisplay();
  return other;
}

/** Opens a link afresh, though it may differ from the page's address only in its fragment. */
export async function follow(tab, link) {
  await tab.page.goto('about:blank');
  await tab.page.goto(link);
  await tab.run(() => game.ready);
}

/** Clicks a button, and returns what it puts on the clipboard. */
export async function copy(tab, pattern) {
  await tab.run(() => {
    window.copied = undefined;
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
  });
  await tab.click(pattern);
  return tab.until(() => window.copied);
}

export const linkIn = (text) => text.match(/http\S+/)[0];

/** In Hunt. It begins with a key, since a run that only a page has played is not stored. */
export async function gather(tab, gold) {
  await tab.run(() => game.resume());
  await tab.keyboard.press('KeyF');
  await stepUntil(tab, ({ items }) => items, `({ score, phase }) => score >= ${gold} || phase === 'over'`);
}

export const beCaught = (tab) => tab.run(() => [game.step([], 20_000), game.pause(), game.state()].at(-1));

/** Walks through `DUNGEON` until `level` begins, or else to its end. */
export const walkOut = (tab, level) =>
  tab.run(async (level) => {
    // Drawing is most of the cost of a step.
    const { prototype } = (await import('/core/voidwalker.js')).Engine;
    const { draw } = prototype;
    prototype.draw = () => {};
    for (let state; (state = game.state()).level !== level && state.phase !== 'won'; game.step(['forward']))
      if (state.tick > 2000) throw new Error(`The way out was not found: ${JSON.stringify(state)}`);
    prototype.draw = draw;
    if (!level) game.pause();
  }, level);

/** The bytes of the run so far. */
export const replayBytes = async (tab) =>
  Buffer.from(await tab.run(async () => [...new Uint8Array(await (await game.replay()).arrayBuffer())]));

/** Resolves to the refusal's code, if there is one. */
export const loadReplay = (tab, bytes, as) =>
  tab.run(
    (bytes, as) =>
      game.loadReplay(new Blob([new Uint8Array(bytes)]), { as }).catch(({ code, name }) => code ?? name),
    [...bytes],
    as,
  );
