// A run's figures, its relics and its link, for the pause menu and the end.

import { seedLink } from '../../challenge/outgoing.js';
import { linkWarnings } from '../../links/warnings.js';
import { facts, h } from '../dom.js';
import { copyButton } from '../transfer.js';

/** @import { Best } from '../../core/voidwalker.js' */
/** @import { Run } from '../../session/run.js' */

/** @type {(run: Run, report: HTMLElement) => HTMLElement | undefined} */
export function linkButton(run, report) {
  const link = seedLink(run);
  const warn = (/** @type {string} */ text) => linkWarnings(text, 'the result');
  return link ? copyButton('Copy the link', () => link, report, warn) : undefined;
}

/** @param {Run} run */
export function summary(run) {
  if (!run.end) return undefined;
  const [name, href] = [h('bdi', { translate: false }, run.name), seedLink(run)];
  return facts([
    ...Object.entries(run.end.summary(run.status)).map(
      ([term, value]) => /** @type {[string, string]} */ ([term, String(value)]),
    ),
    [run.mode.runLabel, href ? h('a', { href, target: '_blank' }, name) : name],
  ]);
}

/** @type {(run: Run, record: Best | null | undefined) => string} */
export const describeBest = ({ end }, record) => (record ? `Best: ${end?.describeScore(record)}.` : '');

/** @param {Run} run */
export function relicList({ mode, status }) {
  const lines = (mode.relics?.(status) ?? []).map(({ name, effect }) =>
    h('li', {}, h('b', {}, name), h('span', {}, ` ${effect}`)),
  );
  return lines.length > 0 && h('ul', { className: 'relics', ariaLabel: 'Build' }, ...lines);
}
