// Opens what a release wrote, and reports what the page shows of it. The release was recorded by these same steps.

import { follow, loadReplay, replayBytes } from './sharing.js';

/** From the next page on, time passes only by steps, and it is the day on which the files were written. */
export async function stopTheClock(tab) {
  await tab.takeOverDisplay();
  await tab.page.evaluateOnNewDocument(() => {
    const now = Date.UTC(2026, 11, 31, 23);
    window.Date = class extends Date {
      static now = () => now;
      constructor(time = now) {
        super(time);
      }
    };
  });
}

/** The state after a second and a half more of play, which depends on much that `state()` leaves out. */
export const playOn = (tab) =>
  tab.run(() => [game.step(['forward', 'turn-left', 'interact'], 90), game.state()].at(-1));

/** A step ends where the film does. */
const watchToTheEnd = (tab) => tab.run(() => [game.step([], 1e6), game.state()].at(-1));

const lines = async (tab, selector) => (await tab.shown(selector)).split('\n').filter(Boolean);
const invitation = (tab) => lines(tab, '.invitation :is(.note bdi, .feat b, .tally)');

export async function openLink(tab, link) {
  await follow(tab, tab.site.url(link));
  const shown = { invitation: await invitation(tab) };
  if (link.includes('replay=')) {
    await tab.click(/^watch/);
    shown.filmEnd = await watchToTheEnd(tab);
    await tab.run(() => game.pause());
    await tab.click(/^leave/);
  }
  await tab.run(() => game.shadowRoot.querySelector('.primary').click());
  return { ...shown, grid: await tab.run(() => game.grid()), played: await playOn(tab) };
}

/** Clicks the button of the item in a list whose text begins with `title`. */
const choose = (tab, list, title) =>
  tab.run(
    (list, title) =>
      [...game.shadowRoot.querySelectorAll(`${list} li`)]
        .find((item) => item.textContent.startsWith(title))
        .querySelector('button')
        .click(),
    list,
    title,
  );

/** Opens the title, and clicks through its menus. */
async function visit(tab, query, ...buttons) {
  await tab.open(query);
  for (const button of buttons) await tab.click(button);
}

export async function readMenus(tab) {
  await visit(tab, '', /^saves/);
  const [saves, records] = [await lines(tab, '.saves li span'), await lines(tab, '.records dl > div')];
  await visit(tab, '', /^daily/);
  const daily = await lines(tab, '.daily :is(.primary, .day > p.note)');
  await visit(tab, '', /^journal/);
  const openKits = await lines(tab, '.cards :enabled b');
  await tab.click(/^foes/);
  const foes = await lines(tab, '.beasts b');
  await tab.click(/^runs/);
  const history = await lines(tab, '.page li > div > :is(b, div)');
  await tab.click(/^replays/);
  const bests = await lines(tab, '.best-runs li');
  await visit(tab, '', /^settings/);
  const settings = await tab.run(() =>
    Object.fromEntries(
      [...game.shadowRoot.querySelectorAll('.menu label')].map(({ control, children, textContent }) =>
        control.type === 'checkbox'
          ? [textContent, control.checked]
          : [children[0].textContent, control.value],
      ),
    ),
  );
  await tab.click(/^keys/);
  const keys = await tab.run(() =>
    [...game.shadowRoot.querySelectorAll('.keys button')].map((key) => key.getAttribute('aria-label')),
  );
  return { saves, records, daily, openKits, foes, history, bests, settings, keys };
}

/** Continues a saved run, plays on, and then watches its replay from the start. */
export async function continueRun(tab, title) {
  await visit(tab, '', /^saves/);
  await choose(tab, '.saves', title);
  const [state, race] = [await tab.state(), await lines(tab, '.race span')];
  const played = await playOn(tab);
  const refusal = (await loadReplay(tab, await replayBytes(tab), 'film')) ?? null;
  return { state, race, played, refusal, filmEnd: await watchToTheEnd(tab) };
}

export async function watchBest(tab, title) {
  await visit(tab, '', /^journal/, /^replays/);
  await choose(tab, '.best-runs', title);
  await tab.click(/^watch/);
  return watchToTheEnd(tab);
}

/** What a challenge says of the player's own best from the same start. */
export async function bestAgainst(tab, link) {
  await follow(tab, tab.site.url(link));
  return (await tab.shown('.invitation')).match(/Your best here, (.*?), is/)?.[1];
}

/** @param mode `map` or `custom`. */
export async function openDraft(tab, mode) {
  await visit(tab, `mode=${mode}`, ...(mode === 'map' ? [/^open a map/] : []), /^drafts/);
  const names = await lines(tab, '.files li > div button');
  await choose(tab, '.files', names[0]);
  return { names, text: await tab.until(() => game.shadowRoot.querySelector('.editor textarea')?.value) };
}
