// The line above an editor's text: its name, whether it is kept, and the ways to its original and back.

import { button, h, live, setText } from '../ui/dom.js';
import { backupOffer } from '../ui/menus/backup-offer.js';

/** @import { Backups } from '../session/backups.js' */
/** @import { DraftState } from '../session/drafts.js' */
/** @import { TextField } from './text-field.js' */
/** @import { WorkingDraft } from './working-draft.js' */

/** @type {Record<DraftState, string>} */
const NOTES = {
  unchanged: '',
  kept: 'Draft kept',
  unstored: 'Not stored: download it',
  overtaken: 'Changed in another tab',
  deleted: 'Deleted',
};

export class DraftLine {
  #name = h('bdi', { translate: false });
  #note = h('span');
  #revertButton = button('', () => this.#revertOrReturn());
  #backupButton = Object.assign(
    button('Back up…', () => this.#offerBackup()),
    { hidden: true },
  );
  /** Until the next change. */
  #hasReverted = false;
  #hasOfferedBackup = false;
  #parts;

  /** @param {{ draft: WorkingDraft, field: TextField, backups: Backups }} parts */
  constructor(parts) {
    this.#parts = parts;
    const line = h('p', { className: 'note draft' }, this.#name, this.#note);
    line.append(this.#backupButton, this.#revertButton);
    this.element = live(line, () => this.update());
  }

  update() {
    const { draft, backups } = this.#parts;
    const { state, earlier, canRevert } = draft;
    this.#hasReverted &&= state === 'unchanged';
    setText(this.#name, draft.current.isDungeon ? draft.name : fileNameOf(draft.name));
    setText(this.#note, this.#hasReverted && earlier ? 'Changes are in Drafts' : NOTES[state]);
    this.#note.className = state === 'kept' || state === 'unchanged' ? '' : 'enemy';
    setText(this.#revertButton, canRevert ? 'Revert' : this.#hasReverted ? 'Undo revert' : 'Open your draft');
    this.#revertButton.hidden = !canRevert && !earlier && !this.#hasReverted;
    const mayOffer = state === 'kept' && !this.#hasOfferedBackup && !backups.isPersistent;
    // It is costly to ask, and the answer holds until there is a backup.
    this.#backupButton.hidden = !mayOffer || (this.#backupButton.hidden && !backups.isDue());
  }

  #revertOrReturn() {
    const { draft, field } = this.#parts;
    const { earlier } = draft;
    if (this.#hasReverted) field.travel(true);
    else if (earlier) field.change(earlier.text, { line: 1 });
    else {
      draft.revert();
      this.#hasReverted = true;
      field.change(draft.text, { line: 1 });
    }
    // A draft with no original has no Revert, and a hidden button would drop the focus out of the game.
    if (this.#revertButton.hidden) field.focus();
  }

  #offerBackup() {
    const offer = backupOffer(this.#parts.backups, () => this.#parts.field.focus());
    this.element.after(offer);
    offer.querySelector('button')?.focus({ preventScroll: true });
    this.#hasOfferedBackup = true;
    this.update();
  }
}

/** A map's name may be a path or an address. @param {string} name */
export const fileNameOf = (name) => name.split('/').at(-1) || 'map.cub';
