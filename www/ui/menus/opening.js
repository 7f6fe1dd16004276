// What the menus for maps and for dungeons share: lists of files, drafts, and being told what is wrong.

import { button, dialog, h, row } from '../dom.js';

/** @import { Draft } from '../../core/voidwalker.js' */
/** @import { MapError } from '../../map/error.js' */
/** @import { Game } from '../../session/game.js' */
/** @import { Navigation } from '../menus.js' */

/** @type {(name: string, open: () => unknown, note: string, className?: string) => HTMLElement} */
export const fileLine = (name, open, note, className = 'note') =>
  h(
    'li',
    {},
    Object.assign(button(name, open), { translate: false }),
    note && h('span', { className }, note),
  );

/** @type {(title: string, navigation: Navigation, lines: HTMLElement[]) => HTMLElement} */
export const fileList = (title, navigation, lines) =>
  dialog(
    title,
    row(button('Back', navigation.home, 'primary back')),
    h('ul', { className: 'list files' }, ...lines),
  );

/**
 * @param {{ drafts: Draft[], editDraft: (draft: Draft) => unknown }} opener
 * @param {Navigation} navigation
 */
export function draftsButton(opener, navigation) {
  const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  const line = (/** @type {Draft} */ draft) =>
    fileLine(draft.name, () => opener.editDraft(draft), when.format(draft.savedAt * 1000));
  return (
    opener.drafts.length > 0 &&
    button('Drafts', () => navigation.show(fileList('Drafts', navigation, opener.drafts.map(line))))
  );
}

/**
 * A drop, a paste or a click may be a slip, and not every run is saved.
 * @param {{ game: Pick<Game, 'lossOnLeaving' | 'interrupt'>, navigation: Navigation, host: HTMLElement }} parts
 * @param {string} noun
 * @param {() => unknown} open
 */
export function askIfCostly({ game, navigation, host }, noun, open) {
  const loss = game.lossOnLeaving();
  if (!loss) return open();
  host.focus({ preventScroll: true });
  game.interrupt();
  navigation.show(
    dialog(
      `Open the ${noun}?`,
      h('p', { className: 'pitch' }, `Opening it ${loss}.`),
      row(button('Back', navigation.home, 'primary back'), button('Open it', open)),
    ),
  );
}

/** @param {MapError} error */
function refusalReport({ code, line, column, message, excerpt }) {
  const margin = String(excerpt.at(-1)?.line).length;
  const lines = excerpt.flatMap(({ line, before, marked, after }) => [
    `${String(line).padStart(margin)} │ ${before}`,
    ...(marked
      ? [h('mark', {}, marked), `${after}\n${' '.repeat(margin)} │ ${' '.repeat([...before].length)}^`]
      : []),
    '\n',
  ]);
  return h(
    'div',
    { className: 'refusal' },
    h('p', { className: 'enemy' }, excerpt.length > 0 ? `Line ${line}, column ${column}: ${code}` : code),
    h('p', {}, message),
    ...(excerpt.length > 0 ? [h('pre', { translate: false, tabIndex: 0 }, ...lines)] : []),
  );
}

/** @type {(noun: string, name: string, error: MapError, choices: HTMLElement) => HTMLElement} */
export function refusalDialog(noun, name, error, choices) {
  const menu = dialog(
    `This ${noun} ${error.code === 'unreadable' ? 'cannot be read' : 'is refused'}`,
    h('p', { className: 'pitch' }, h('bdi', { translate: false }, name)),
    refusalReport(error),
    choices,
  );
  menu.setAttribute('role', 'alertdialog');
  return menu;
}
