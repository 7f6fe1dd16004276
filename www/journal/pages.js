// The journal's pages of what has been met. What has not keeps its place, redacted.

import { catalogue } from '../catalogue.js';
import { h, decorative } from '../ui/dom.js';
import { capital } from '../ui/wording.js';
import { adviceAgainst } from './advice.js';
import { lockedMilestones, progressBar } from './milestones.js';

/** @import { CreatureKind, Journal, PastRun } from '../core/voidwalker.js' */
/** @import { Portraits } from './portraits.js' */

/** The prisoner is an ally, and no blow kills the monster. @type {CreatureKind[]} */
const NEVER_SLAIN = ['prisoner', 'monster'];

/** Words of which only the shape can be made out. @param {string} words */
const redacted = (words) =>
  h('span', { className: 'redacted', role: 'img', ariaLabel: 'Not yet found' }, words.replace(/\S/g, '░'));

/**
 * Arrow keys and gamepads go only from control to control, so these also turn the page for them.
 * @param {HTMLElement} section
 * @param {(Node | string)[]} words
 */
function foldingHeading(section, ...words) {
  const control = h('button', { ariaExpanded: 'true' }, ...words);
  control.onclick = () => control.setAttribute('aria-expanded', String(!section.toggleAttribute('hidden')));
  control.onfocus = () => {
    if (control.matches(':hover, :active')) return;
    for (const part of [section, control]) part.scrollIntoView({ block: 'nearest' });
  };
  return h('h2', {}, control);
}

/**
 * A page's entries under their headings, each of which counts those found.
 * @param {string} className
 * @param {{ heading: string, isFound: boolean, parts: (Node | string)[] }[]} entries
 */
const sections = (className, entries) =>
  [...new Set(entries.map(({ heading }) => heading))].flatMap((heading) => {
    const own = entries.filter((entry) => entry.heading === heading);
    const count = `${own.filter(({ isFound }) => isFound).length}/${own.length}`;
    const items = own.map(({ isFound, parts }) => h('li', { className: isFound ? '' : 'unmet' }, ...parts));
    const list = h('ul', { className }, ...items);
    return [foldingHeading(list, `${heading} `, h('small', {}, count)), list];
  });

/** @type {(journal: Journal, pastRuns: PastRun[], portraits: Portraits) => HTMLElement[]} */
export function creaturesPage({ entries }, pastRuns, portraits) {
  const history = pastRuns.filter(({ record }) => record.kind === 'abyss');
  const creatures = catalogue().creatures.flatMap(({ kind, lore, firstMet }) => {
    if (!firstMet) return [];
    const has = (/** @type {string} */ what) => entries.includes(`${what}:${kind}`);
    const isFound = has('met');
    const deaths = history.filter(({ killer }) => killer === kind).length;
    const notes = [
      adviceAgainst(kind),
      !NEVER_SLAIN.includes(kind) && (has('slain') ? 'Slain.' : 'Not yet slain.'),
      deaths > 0 && `It has ended ${deaths} of your runs.`,
    ];
    const parts = isFound
      ? [
          portraits.of(kind),
          h('b', {}, capital(kind)),
          h('span', {}, lore ?? ''),
          h('small', {}, notes.filter(Boolean).join(' ')),
        ]
      : [
          decorative('sigil', '?'),
          redacted(kind),
          h('small', {}, `Look for it from depth ${firstMet.depth}.`),
        ];
    return { heading: firstMet.region ?? 'Anywhere', isFound, parts };
  });
  return sections('cards portrayed beasts', creatures);
}

/** @type {(journal: Journal, portraits: Portraits) => HTMLElement[]} */
export function relicsPage({ entries }, portraits) {
  const relics = catalogue().relics.flatMap(({ family, familyName, isRetired, text: { name, effect } }) => {
    const isFound = entries.includes(`relic:${name}`);
    if (!isFound) return isRetired ? [] : { heading: familyName, isFound, parts: [redacted(name)] };
    const parts = [
      portraits.of(name),
      h('b', { className: `family-${family}` }, name),
      h('span', {}, effect),
    ];
    if (isRetired) parts.push(h('small', {}, 'Of older rules: new runs do not have it.'));
    return { heading: familyName, isFound, parts };
  });
  return sections('cards portrayed', relics);
}

/** @param {Journal} journal */
export function incidentsPage({ entries }) {
  const incidents = catalogue().incidents.map(({ incident, text: { name, effect } }) => {
    const isFound = entries.includes(`seen:${incident}`);
    return { heading: 'Incidents', isFound, parts: isFound ? [h('b', {}, name), effect] : [redacted(name)] };
  });
  return [
    h('p', { className: 'note' }, 'Rare things, of which a run meets only a few.'),
    ...sections('cards', incidents),
  ];
}

/** @type {(journal: Journal, history: PastRun[]) => HTMLElement[]} */
export function storyPage(journal, history) {
  const locked = lockedMilestones(journal, history);
  const chapters = catalogue().chapters.map(({ text: { name, effect } }) => {
    const distance = locked.get(`chapter:${name}`);
    const parts = distance ? [redacted(name), progressBar(distance)] : [h('b', {}, name), effect];
    return { heading: 'The pedlar’s tale', isFound: !distance, parts };
  });
  const lines = catalogue().inscriptions.map(({ region, line }) => {
    const isFound = journal.entries.includes(`read:${line}`);
    return { heading: region ?? 'Out of the way', isFound, parts: [isFound ? line : redacted(line)] };
  });
  return [
    h('p', { className: 'note' }, 'The pedlar tells more as the depths of your ranked runs add up.'),
    ...sections('cards chapters', chapters),
    h('p', { className: 'note' }, 'What the walls say, as far as you have read it.'),
    ...sections('verse', lines),
  ];
}
