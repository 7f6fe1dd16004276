// The journal: all that the player has earned, met and done.

import { button, dialog, h, row } from '../ui/dom.js';
import { historyPage } from './history.js';
import { kitsPage } from './kits.js';
import { creaturesPage, incidentsPage, relicsPage, storyPage } from './pages.js';
import { Portraits } from './portraits.js';

/** @import { PastRun } from '../core/voidwalker.js' */
/** @import { Handler } from '../ui/dom.js' */
/** @import { OfferSeed } from './history.js' */
/** @import { KitChoice } from './kits.js' */

/** @param {KitChoice & { getHistory: () => PastRun[], isStill: () => boolean, offerSeed: OfferSeed, showReplays: Handler, back: Handler }} props */
export function journalMenu({
  getJournal,
  getPlan,
  chooseKit,
  getHistory,
  isStill,
  offerSeed,
  showReplays,
  back,
}) {
  const pages = {
    Kits: () => kitsPage({ getJournal, getPlan, chooseKit }, getHistory()),
    Foes: () => creaturesPage(getJournal(), getHistory(), new Portraits(isStill)),
    Relics: () => relicsPage(getJournal(), new Portraits(isStill)),
    Story: () => storyPage(getJournal(), getHistory()),
    Incidents: () => incidentsPage(getJournal()),
    Runs: () => historyPage(getHistory(), offerSeed),
  };
  const page = h('div', { className: 'page' });
  const tabs = Object.entries(pages).map(([name, write]) => {
    const tab = button(name, () => {
      for (const other of tabs) other.setAttribute('aria-pressed', String(other === tab));
      page.replaceChildren(...write());
    });
    return tab;
  });
  tabs[0].click();
  const menu = dialog(
    'Journal',
    row(button('Done', back, 'primary back'), button('Replays', showReplays)),
    h('div', { className: 'tabs', role: 'group', ariaLabel: 'Page' }, ...tabs),
    page,
  );
  menu.classList.add('journal');
  return menu;
}
