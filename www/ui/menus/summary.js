// A run's figures, its relics and its link, for the pause menu and the end.

import { HOME } from '../../files.js';
import { facts, h } from '../dom.js';
import { copyButton } from '../transfer.js';

/** @import { Run } from '../../session/run.js' */
/** @import { Profile } from '../../session/profile.js' */

/**
 * The address that starts the same dungeon or maze, where the game has a page of its own.
 * @param {Run} run
 */
function linkTo({ mode: { seeded }, status, name }) {
  if (!HOME || !seeded) return undefined;
  const [url, variant] = [new URL(HOME), seeded.variantOf(status)];
  url.searchParams.set('seed', name);
  // A link that names no mode has always meant Descent.
  if (status.mode !== 'descent') url.searchParams.set('mode', status.mode);
  if (variant !== seeded.variant.usual) url.searchParams.set(seeded.variant.attribute, variant);
  if (seeded.rulesOf) url.searchParams.set('rules', String(seeded.rulesOf(status)));
  return url.href;
}

/** @type {(run: Run, report: HTMLElement) => HTMLElement | undefined} */
export function linkButton(run, report) {
  const link = linkTo(run);
  return link ? copyButton('Copy the link', () => link, report) : undefined;
}

/** @param {Run} run */
export function summary(run) {
  if (!run.end) return undefined;
  const [name, href] = [h('bdi', { translate: false }, run.name), linkTo(run)];
  return facts([
    ...Object.entries(run.end.summary(run.status)).map(
      ([term, value]) => /** @type {[string, string]} */ ([term, String(value)]),
    ),
    [run.mode.runLabel, href ? h('a', { href, target: '_blank' }, name) : name],
  ]);
}

/** The record that the run competes for. @type {(profile: Profile, run: Run) => string} */
export function describeBest(profile, { end, engine }) {
  const best = profile.stored.recordFor(engine);
  return best ? `Best: ${end?.describeScore(best)}.` : '';
}

/** @param {Run} run */
export function relicList({ mode, status }) {
  const lines =
    mode.relics?.(status).map(({ name, effect }) => h('li', {}, h('b', {}, name), ` ${effect}`)) ?? [];
  return lines.length > 0 && h('ul', { className: 'relics', ariaLabel: 'Relics' }, ...lines);
}
