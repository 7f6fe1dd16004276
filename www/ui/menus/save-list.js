// The list of what can be continued or discarded. Its rows keep their places as storage changes.

import { button, h, live, setText } from '../dom.js';
import { describeRun, describeSaving, FAULTS } from '../storage-wording.js';
import { undoButton } from './undo.js';

/** @import { Fault, Saves } from '../../core/voidwalker.js' */
/** @import { Undo } from './undo.js' */
/** @typedef {{ name: string, title: string, detail: string, canContinue?: boolean }} Entry */

/** @type {(saves: Saves) => Entry[]} */
const entriesOf = ({ runs, broken, aside }) => [
  ...runs.map((run) => ({
    name: run.name,
    title: describeRun(run),
    detail: describeSaving(run),
    canContinue: true,
  })),
  ...broken.map(({ name, fault }) => ({ name, title: `Cannot be opened: ${fault}.`, detail: '' })),
  ...aside.map((name) => ({ name, title: `Unreadable ${name.split(':')[1]}, kept aside`, detail: '' })),
];

/**
 * @typedef {object} SaveCommands
 * @property {() => Saves} listSaves
 * @property {(name: string) => number | Fault} discard Returns what `undo` takes, or why it failed.
 * @property {Undo} undo
 * @property {(name: string) => void} [continueRun] Absent while another run is in play.
 */

/** @type {(commands: SaveCommands, report: HTMLElement) => HTMLElement} */
export function saveList({ listSaves, discard, undo, continueRun }, report) {
  /** @param {Entry} entry */
  function makeRow({ name, canContinue }) {
    const [title, detail, controls] = [h('span'), h('small'), h('div', { className: 'row' })];
    const element = h('li', {}, h('div', {}, title, detail), controls);
    const discardButton = button('Discard', discardRow);
    function offerChoices() {
      element.className = '';
      const resume = canContinue && continueRun ? [button('Continue', () => continueRun(name))] : [];
      controls.replaceChildren(...resume, discardButton);
    }
    function discardRow() {
      element.className = 'discarded';
      const result = discard(name);
      if (typeof result === 'string') {
        report.textContent = `It was not discarded: ${FAULTS[result]}.`;
        return offerChoices();
      }
      const takeBack = undoButton(undo, result, report, () => {
        offerChoices();
        controls.querySelector('button')?.focus();
      });
      // Nothing moves, and the second half of a double click lands on a button that does nothing.
      controls.replaceChildren(takeBack, h('button', { disabled: true }, 'Discarded'));
      takeBack.focus();
    }
    offerChoices();
    return { element, title, detail };
  }

  /** @type {Map<string, ReturnType<typeof makeRow>>} */
  const rows = new Map();
  const [list, none] = [h('ul', { className: 'list saves' }), h('p', { className: 'note' })];
  return live(h('div', {}, list, none), () => {
    const entries = entriesOf(listSaves());
    const names = new Set(entries.map(({ name }) => name));
    for (const [name, { element }] of rows) {
      if (names.has(name) || element.matches('.discarded')) continue;
      element.remove();
      rows.delete(name);
    }
    for (const entry of entries) {
      const row = rows.get(entry.name) ?? makeRow(entry);
      if (!rows.has(entry.name)) list.append(row.element);
      rows.set(entry.name, row);
      setText(row.title, entry.title);
      setText(row.detail, entry.detail);
    }
    setText(none, rows.size > 0 ? '' : 'No run is saved.');
  });
}
