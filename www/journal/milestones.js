// The kits and chapters that open as the depths of all ranked runs add up, and how near each is.

import { catalogue } from '../catalogue.js';
import { decorative, h } from '../ui/dom.js';
import { counted } from '../ui/wording.js';

/** @import { Journal, PastRun } from '../core/voidwalker.js' */

/** @typedef {{ have: number, need: number, words: string }} Distance */

const BAR_LENGTH = 10;

/** How far off each locked milestone is, by its entry in the journal. @type {(journal: Journal, history: PastRun[]) => Map<string, Distance>} */
export function lockedMilestones({ entries }, history) {
  const { kits, chapters } = catalogue();
  const reached = history
    .filter(({ ranked, record }) => ranked && record.kind === 'abyss')
    .reduce((sum, { record }) => sum + record.best.level, 0);
  const locked = [
    ...kits.flatMap(({ kit, depths }) => (depths ? { entry: `kit:${kit}`, need: depths } : [])),
    ...chapters.map(({ text, depths }) => ({ entry: `chapter:${text.name}`, need: depths })),
  ]
    .filter(({ entry }) => !entries.includes(entry))
    .sort((a, b) => a.need - b.need);
  return new Map(
    locked.map(({ entry, need }, index) => {
      // One opens with each run, and every run reaches depth 1.
      const [runs, depths] = [index + 1, need - reached];
      const words = `${depths > runs ? counted(depths, 'depth') : counted(runs, 'run')} to go`;
      return [entry, { have: need - Math.max(runs, depths), need, words }];
    }),
  );
}

/** A bar, and the same in words. @param {Distance} distance */
export function progressBar({ have, need, words }) {
  const filled = Math.ceil((Math.max(0, have) * (BAR_LENGTH - 1)) / need);
  const bar = decorative('bar', '█'.repeat(filled).padEnd(BAR_LENGTH, '░'));
  return h('span', { className: 'progress' }, bar, ` ${words}`);
}
