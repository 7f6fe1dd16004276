// A run's figures, its relics and its link, for the pause menu and the end.

import { HOME } from '../../files.js';
import { facts, h } from '../dom.js';
import { copyButton } from '../transfer.js';
import { clock } from '../wording.js';

/** @import { Session } from '../../session.js' */
/** @import { Status } from '../../types.js' */

/**
 * The address that starts the same dungeon or maze, where the game has a page of its own.
 * @param {Session} session
 */
function linkTo(session) {
  if (!HOME) return undefined;
  const [{ descent, hunt }, url] = [session.status, new URL(HOME)];
  const query = new URLSearchParams({ seed: session.state().seed });
  if (hunt) query.set('mode', 'hunt');
  if (hunt && hunt.maze !== 'small') query.set('maze', hunt.maze);
  if (descent && descent.terms.difficulty !== 'normal') query.set('difficulty', descent.terms.difficulty);
  url.search = String(query);
  return url.href;
}

/** @type {(session: Session, report: HTMLElement) => HTMLElement | undefined} */
export function linkButton(session, report) {
  const link = linkTo(session);
  return link ? copyButton('Copy the link', () => link, report) : undefined;
}

/** @param {Session} session */
export function summary(session) {
  const { descent, level, score, seconds } = session.status;
  const [name, href] = [h('bdi', { translate: false }, session.state().seed), linkTo(session)];
  const figures = descent
    ? {
        Depth: level,
        Time: clock(seconds),
        Kills: descent.tally.kills,
        'Treasure found': descent.tally.gathered,
        Secrets: descent.tally.secrets,
        Deaths: descent.tally.deaths,
      }
    : { Gold: score, Survived: clock(seconds) };
  return facts([
    ...Object.entries(figures).map(
      ([term, value]) => /** @type {[string, string]} */ ([term, String(value)]),
    ),
    ['Seed', href ? h('a', { href, target: '_blank' }, name) : name],
  ]);
}

/** @param {Status} status */
export function relicList({ descent }) {
  const lines = descent?.relics.map(({ name, effect }) => h('li', {}, h('b', {}, name), ` ${effect}`)) ?? [];
  return lines.length > 0 && h('ul', { className: 'relics', ariaLabel: 'Relics' }, ...lines);
}
