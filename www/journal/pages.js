// The journal's pages of what has been met. What has not keeps its place, redacted.

import { catalogue } from '../catalogue.js';
import { h, decorative } from '../ui/dom.js';
import { capital } from '../ui/wording.js';

/** @import { Journal, PastRun } from '../core/voidwalker.js' */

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

/** @type {(journal: Journal, pastRuns: PastRun[]) => HTMLElement[]} */
export function creaturesPage({ entries }, pastRuns) {
  const history = pastRuns.filter(({ record }) => record.kind === 'abyss');
  const creatures = catalogue().creatures.flatMap(({ kind, symbol, lore, advice, firstMet }) => {
    if (!firstMet) return [];
    const [isFound, isSlain] = ['met', 'slain'].map((what) => entries.includes(`${what}:${kind}`));
    const deaths = history.filter(({ killer }) => killer === kind).length;
    const score = `${isSlain ? 'Slain' : 'Not yet slain'}${deaths ? `. It has ended ${deaths} of your runs` : ''}.`;

    const lines = isFound
      ? [h('b', {}, capital(kind)), h('span', {}, lore ?? ''), h('small', {}, `${advice ?? ''} ${score}`)]
      : [redacted(kind), h('small', {}, `Look for it at depth ${firstMet.depth}.`)];
    return {
      heading: firstMet.region,
      isFound,
      parts: [decorative('sigil', isFound ? symbol : '?'), ...lines],
    };
  });
  return sections('cards beasts', creatures);
}

/** @param {Journal} journal */
export function relicsPage({ entries }) {
  const relics = catalogue().relics.map(({ family, familyName, text: { name, effect } }) => {
    const isFound = entries.includes(`relic:${name}`);
    const parts = isFound ? [h('b', { className: `family-${family}` }, name), effect] : [redacted(name)];
    return { heading: familyName, isFound, parts };
  });
  return sections('cards', relics);
}

/** @param {Journal} journal */
export function storyPage({ entries }) {
  const lines = catalogue().inscriptions.map(({ region, line }) => {
    const isFound = entries.includes(`read:${line}`);
    return { heading: region ?? 'Out of the way', isFound, parts: [isFound ? line : redacted(line)] };
  });
  return [
    h('p', { className: 'note' }, 'What the walls say, as far as you have read it.'),
    ...sections('verse', lines),
  ];
}
