// Writes a run's progress after each save, and tells the player what it has earned.

import { catalogue, conditionText } from '../catalogue.js';
import { h } from '../ui/dom.js';
import { capital, counted } from '../ui/wording.js';

/** @import { Description, StoredProfile } from '../core/voidwalker.js' */
/** @import { Run } from '../session/run.js' */

/** What each run has earned on this page, and how much else it has added. @type {WeakMap<Run, { prizes: string[], pages: number, chapter?: Description }>} */
const earnings = new WeakMap();

/**
 * @param {StoredProfile} stored
 * @param {string} entry A new one of the journal's.
 * @returns {string[] | undefined} A heading, the prize, and a line about it.
 */
function describePrize(stored, entry) {
  const [kind, name] = entry.split(':');
  const kit = kind === 'kit' && catalogue().kits.find((each) => each.kit === name);
  if (kit) return ['A new kit', `The ${kit.text.name}`, kit.text.effect];
  const rung = stored.journal().openRungs;
  const hardship = catalogue().hardships[rung - 1];
  if (kind !== 'won' || rung <= Number(name)) return undefined;
  return ['A harder rung', `Rung ${rung}, ${capital(hardship)}`, conditionText(hardship).effect];
}

/**
 * @param {StoredProfile} stored
 * @param {Run} run
 * @param {HTMLElement} hud
 */
export function keepProgress(stored, run, hud) {
  for (const entry of stored.keepProgress(run.engine, run.wasPlayed)) {
    const earned = earnings.get(run) ?? { prizes: [], pages: 0 };
    earnings.set(run, earned);
    if (/^(met|relic|read|seen):/.test(entry)) earned.pages++;
    earned.chapter ??= catalogue().chapters.find(({ text }) => entry === `chapter:${text.name}`)?.text;
    const [heading, prize, line] = (/^(kit|won):/.test(entry) && describePrize(stored, entry)) || [];
    if (!prize || earned.prizes.includes(prize)) continue;
    earned.prizes.push(prize);
    if (run.hasEnded) continue;
    const card = h('p', { className: 'prize', role: 'status', onanimationend: () => card.remove() });
    hud.querySelector('.prize')?.remove();
    hud.querySelector('.hints')?.prepend(card);
    card.append(h('small', {}, heading), h('b', {}, prize), h('small', {}, line));
  }
}

export const chapterOpenedBy = (/** @type {Run} */ run) => earnings.get(run)?.chapter;

/** For the end screen. @param {Run} run */
export function earningsNote(run) {
  const { prizes = [], pages = 0 } = earnings.get(run) ?? {};
  return (
    prizes.length + pages > 0 &&
    h(
      'p',
      { className: 'note earnings' },
      h('b', {}, prizes.length > 0 ? `Earned: ${prizes.join('; ')}. ` : ''),
      pages > 0 ? `Your journal has ${counted(pages, 'new page')}.` : '',
    )
  );
}
