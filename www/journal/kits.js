// Choosing a kit and a rung, and what it takes to open the rest.

import { catalogue, conditionText } from '../catalogue.js';
import { button, choice, h } from '../ui/dom.js';
import { capital } from '../ui/wording.js';
import { lockedMilestones, progressBar } from './milestones.js';

/** @import { Journal, PastRun } from '../core/voidwalker.js' */
/** @import { Plan } from '../modes/mode.js' */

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
 * @param {{ lines: (string | Node)[], isOpen: boolean, isChosen: boolean, choose: () => void }[]} choices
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

/**
 * @param {KitChoice} props
 * @param {PastRun[]} history
 */
export function kitsPage({ getJournal, getPlan, chooseKit }, history) {
  const [journal, { kits, hardships }] = [getJournal(), catalogue()];
  const { kit: chosenKit = 'wanderer', rung: chosenRung = 0 } = getPlan();
  const milestones = lockedMilestones(journal, history);
  const kitChoices = kits.map(({ kit, text, deed, health, gifts }) => {
    const isOpen = hasKit(journal, kit);
    const gear = [`${health} ♥`, ...gifts.map(({ name }) => name)].join(', ');
    const distance = milestones.get(`kit:${kit}`);
    const lock = h('span', {}, 'Locked. ', distance ? progressBar(distance) : (deed ?? ''));
    return {
      lines: [text.name, isOpen ? text.effect : lock, gear],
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
      'Deeds count in any ranked run of Abyss, and the depths of all those runs add up. Each kit and rung has its own record.',
    ),
  ];
}

/** Lists of the kits and of the rungs that are open. One with nothing to choose is left out. @param {KitChoice} props */
export function kitLists({ getJournal, getPlan, chooseKit }) {
  const [journal, { kits, hardships }] = [getJournal(), catalogue()];
  const { kit = 'wanderer', rung = 0 } = getPlan();
  const openKits = kits.filter((each) => hasKit(journal, each.kit)).map((each) => [each.kit, each.text.name]);
  const openRungs = hardships
    .slice(0, journal.openRungs)
    .map((name, index) => `${index + 1}: ${capital(name)}`);
  return [
    openKits.length > 1 && choice('Kit', Object.fromEntries(openKits), kit, (kit) => chooseKit({ kit })),
    openRungs.length > 0 &&
      choice('Rung', Object.fromEntries(['No rung', ...openRungs].entries()), String(rung), (rung) =>
        chooseKit({ rung: Number(rung) }),
      ),
  ];
}

/** What a kit other than the first does, and what a rung adds. @param {Pick<Plan, 'kit' | 'rung'>} plan */
export function describeKit({ kit = 'wanderer', rung = 0 }) {
  const { kits, hardships } = catalogue();
  const texts = [
    kit !== 'wanderer' && kits.find((each) => each.kit === kit)?.text,
    rung > 0 && conditionText(hardships[rung - 1]),
  ];
  return texts.flatMap((text) => (text ? `${text.name}: ${text.effect}` : [])).join(' ');
}
