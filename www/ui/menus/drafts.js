// The list of drafts, to open or delete. Its rows keep their places as storage changes.

import { fileNameOf } from '../../editor/draft-line.js';
import { button, h, live, setText, statusLine } from '../dom.js';
import { describeTime, FAULTS } from '../storage-wording.js';
import { downloadButton } from '../transfer.js';
import { fileList } from './opening.js';

/** @import { Draft, Drafts, Kind } from '../../session/drafts.js' */
/** @import { Handler } from '../dom.js' */

/** Characters. */
const LONGEST_EXCERPT = 40;

/** The first line that tells a draft from the others of its name. @type {(draft: Draft, all: Draft[]) => string} */
function describeDifference(draft, all) {
  const others = all
    .filter((other) => other !== draft && other.name === draft.name)
    .map(({ text }) => text.split('\n'));
  if (others.length === 0) return '';
  const lines = draft.text.split('\n');
  const matches = lines.map((line, index) => others.filter((other) => other[index] === line).length);
  const index = matches.indexOf(matches.reduce((a, b) => Math.min(a, b)));
  if (matches[index] === others.length) return `${lines.length} lines`;
  const characters = [...lines[index]];
  const theirs = [...(others[0][index] ?? '')];
  const column = characters.findIndex((each, column) => each !== theirs[column]);
  const start = Math.max(0, (column < 0 ? characters.length : column) - LONGEST_EXCERPT / 2);
  const excerpt = characters.slice(start, start + LONGEST_EXCERPT).join('');
  return `Line ${index + 1}: ${start > 0 ? '…' : ''}${excerpt}`;
}

/**
 * @param {object} props
 * @param {Pick<Drafts, 'list' | 'listDeleted' | 'unstored' | 'delete' | 'restore'>} props.drafts
 * @param {Kind} props.kind
 * @param {(draft: Draft) => unknown} props.edit
 * @param {Handler} props.back
 */
export function draftsMenu({ drafts, kind, edit, back }) {
  const report = statusLine();

  /** @param {Draft} draft */
  function makeRow(draft) {
    let isDeleted = false;
    const open = Object.assign(
      button('', () => edit(draft)),
      { translate: false },
    );
    const [time, difference] = [h('small'), h('small', { translate: false })];
    const download = downloadButton(
      'Download',
      () => (draft.isDungeon ? 'dungeon.txt' : fileNameOf(draft.name)),
      () => draft.text,
    );
    const toggle = button('', () => {});
    toggle.onclick = ({ detail }) => {
      // The second half of a double click would undo the first.
      if (detail === 2) return;
      const fault = isDeleted ? drafts.restore(draft) : drafts.delete(draft);
      setText(report, fault ? `It was not deleted: ${FAULTS[fault]}.` : '');
    };
    const element = h('li', { className: 'draft-row' }, h('div', {}, open, time, difference), toggle);
    return {
      element,
      /** @type {(latest: Draft, all: Draft[], wasDeleted: boolean) => void} */
      update(latest, all, wasDeleted) {
        [draft, isDeleted] = [latest, wasDeleted];
        const isUnstored = drafts.unstored.includes(draft);
        setText(open, draft.name);
        open.disabled = isDeleted;
        setText(time, isDeleted ? 'Deleted' : isUnstored ? 'Not stored' : describeTime(draft.savedAt));
        time.className = isUnstored ? 'enemy' : '';
        setText(difference, describeDifference(draft, all));
        setText(toggle, isDeleted ? 'Undo' : 'Delete');
        toggle.setAttribute('aria-label', `${isDeleted ? 'Undo deleting' : 'Delete'} ${draft.name}`);
        if (!isUnstored) download.remove();
        else if (!download.parentNode) toggle.before(download);
      },
    };
  }

  /** @type {Map<string, ReturnType<typeof makeRow>>} */
  const rows = new Map();
  const menu = fileList('Drafts', back, []);
  const list = /** @type {HTMLElement} */ (menu.querySelector('ul'));
  live(list, () => {
    const deleted = drafts.listDeleted(kind);
    const all = [...drafts.list(kind), ...deleted].sort((a, b) => b.savedAt - a.savedAt);
    /** @type {Map<string, Draft>} */
    const byKey = new Map();
    // One that is not stored shares its id with what another tab has made of it.
    for (const draft of all) byKey.set(byKey.has(draft.id) ? `${draft.id}+` : draft.id, draft);
    for (const [key, { element }] of rows) if (!byKey.has(key) && rows.delete(key)) element.remove();
    for (const [key, draft] of byKey) {
      const row = rows.get(key) ?? makeRow(draft);
      if (!rows.has(key)) list.append(row.element);
      rows.set(key, row);
      row.update(draft, all, deleted.includes(draft));
    }
  });
  menu.append(report);
  return menu;
}
