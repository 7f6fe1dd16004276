// The journal: all that the player has earned, met and done.

import { button, dialog, h, row } from '../ui/dom.js';
import { replaysButton } from '../ui/menus/replays.js';
import { historyPage } from './history.js';
import { kitsPage } from './kits.js';
import { creaturesPage, relicsPage, storyPage } from './pages.js';

const PAGES = {
  Kits: kitsPage,
  Foes: creaturesPage,
  Relics: relicsPage,
  Story: storyPage,
  Runs: historyPage,
};

/** @param {import('../ui/menus.js').MenuContext} context */
export function journalMenu(context) {
  const page = h('div', { className: 'page' });
  const tabs = Object.entries(PAGES).map(([name, write]) => {
    const tab = button(name, () => {
      for (const other of tabs) other.setAttribute('aria-pressed', String(other === tab));
      page.replaceChildren(...write(context));
    });
    return tab;
  });
  tabs[0].click();
  const menu = dialog(
    'Journal',
    row(button('Done', context.navigation.home, 'primary back'), replaysButton(context)),
    h('div', { className: 'tabs', role: 'group', ariaLabel: 'Page' }, ...tabs),
    page,
  );
  menu.classList.add('journal');
  return menu;
}
