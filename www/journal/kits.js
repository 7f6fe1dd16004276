// Choosing a kit and a rung, and what it takes to open the rest.

import { catalogue, conditionText } from '../catalogue.js';
import { button, dialog, h, row } from '../ui/dom.js';
import { capital } from '../ui/wording.js';

/** @import { Journal } from '../core/voidwalker.js' */
/** @import { Plan } from '../modes/mode.js' */
/** @import { Handler } from '../ui/dom.js' */

/**
 * @typedef {object} KitChoice
 * @property {() => Journal} getJournal
 * @property {() => Pick<Plan, 'kit' | 'rung'>} getPlan
 * @property {(changes: Pick<Plan, 'kit' | 'rung'>) => void} chooseKit
 */

/** @type {(journal: Journal, kit: string) => boolean} */
export const hasKit = ({ entries }, kit) => kit === 'wanderer' || entries.includes(`kit:${kit}`);

/**
 * Cards of which one is chosen. The first line of each is its name.
 * @param {string} label
 * @param {{ lines: string[], isOpen: boolean, isChosen: boolean, choose: () => void }[]} choices
 */
function cards(label, choices) {
  const controls = choices.map(({ lines: [name, ...lines], isOpen, isChosen, choose }) => {
    const control = button('', () => {
      for (const other of controls) other.setAttribute('aria-pressed', String(other === control));
      choose();
    });
    control.disabled = !isOpen;
    control.setAttribute('aria-pressed', String(isChosen));
    control.append(h('b', {}, name), ...lines.map((line) => h('span', {}, line)));
    return control;
  });
  return [h('h2', {}, label), h('div', { className: 'cards', role: 'group', ariaLabel: label }, ...controls)];
}

/** @param {KitChoice} props */
export function kitsPage({ getJournal, getPlan, chooseKit }) {
  const [journal, { kits, hardships }] = [getJournal(), catalogue()];
  const { kit: chosenKit = 'wanderer', rung: chosenRung = 0 } = getPlan();
  const kitChoices = kits.map(({ kit, text, deed, health, gifts }) => {
    const isOpen = hasKit(journal, kit);
    const gear = [`${health} ♥`, ...gifts.map(({ name }) => name)].join(', ');
    return {
      lines: [text.name, isOpen ? text.effect : `Locked. ${deed}`, gear],
      isOpen,
      isChosen: kit === chosenKit,
      choose: () => chooseKit({ kit }),
    };
  });
  const rungChoices = [undefined, ...hardships].slice(0, journal.openRungs + 2).map((hardship, rung) => {
    const isOpen = rung <= journal.openRungs;
    const howToUnlock = `Locked. Slay the Hollow King${rung > 1 ? ` on rung ${rung - 1}, on Normal or Hard` : ''}.`;
    return {
      lines: hardship
        ? [
            `Rung ${rung} of ${hardships.length}: ${capital(hardship)}`,
            isOpen ? conditionText(hardship).effect : howToUnlock,
          ]
        : ['No rung', 'Each rung keeps the hardships of those before it.'],
      isOpen,
      isChosen: rung === chosenRung,
      choose: () => chooseKit({ rung }),
    };
  });
  return [
    ...cards('Kits', kitChoices),
    ...cards('Rungs', rungChoices),
    h(
      'p',
      { className: 'note' },
      'Deeds count in any ranked run of Abyss. Each kit and rung has its own record.',
    ),
  ];
}

/** @param {KitChoice & { back: Handler }} props */
export function kitsMenu({ back, ...choice }) {
  const menu = dialog('Outfit', row(button('Done', back, 'primary back')), ...kitsPage(choice));
  menu.classList.add('journal');
  return menu;
}
