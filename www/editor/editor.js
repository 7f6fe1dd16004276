// The editor beside the view, for maps and dungeons alike. Each change is kept and read at once: the level
// follows it, or the fault is shown.

import { button, h, row, setText } from '../ui/dom.js';
import { TextField } from './text-field.js';
import { describeDiagnostics } from './diagnostics.js';

/** @import { Draft } from '../core/voidwalker.js' */
/** @import { Drafts } from '../session/drafts.js' */
/** @import { TextPosition } from './text-field.js' */
/** @import { Diagnostics } from './diagnostics.js' */

/** After a read that took longer than a frame the next one waits, so that typing stays quick. */
const [FRAME_MS, LONGEST_REST_MS] = [16, 300];

export class Editor {
  /** What the text is called. */
  name = h('bdi', { translate: false });
  /** What the last reading marked as wrong. @type {TextPosition | undefined} */
  fault;
  /** Settles once the text has been read as it stands. @type {Promise<void> | undefined} */
  checking;
  #diagnostics = h('div', { className: 'diagnostics', role: 'status', tabIndex: 0 });
  #draftNote = h('span');
  #undoButton = button('Undo', () => this.field.travel(true));
  #redoButton = button('Redo', () => this.field.travel(false));
  #revertButton = button('', () => this.#revert());
  /** Until the next change. */
  #hasReverted = false;
  #readMs = 0;
  #isStale = false;
  #drafts;
  #read;
  #onChange;

  /**
   * @param {object} setup
   * @param {string} setup.kind Such as "Map".
   * @param {Draft} setup.draft
   * @param {Drafts} setup.drafts
   * @param {(text: string) => Diagnostics | Promise<Diagnostics>} setup.read Also shows the level, if it can.
   * @param {() => void} [setup.onChange] For what cannot wait for a read.
   * @param {(pasted: string) => boolean} setup.isWhole
   * @param {() => void} setup.close
   * @param {HTMLElement[]} setup.tools
   */
  constructor({ kind, draft, drafts, read, onChange, isWhole, close, tools }) {
    this.draft = draft;
    this.#drafts = drafts;
    this.#read = read;
    this.#onChange = onChange;
    this.field = new TextField({
      label: `${kind} text`,
      text: draft.text,
      isWhole,
      onChange: () => this.keep(),
    });
    this.element = h(
      'div',
      {
        className: 'editor',
        role: 'group',
        ariaLabel: `${kind} editor`,
        onkeydown: (event) => this.#onKey(event),
      },
      row(button('Close', close), ...tools, this.#undoButton, this.#redoButton),
      h('p', { className: 'note draft' }, this.name, this.#draftNote, this.#revertButton),
      this.field.element,
      this.#diagnostics,
    );
    this.#describeDraft();
  }

  /** Reads the text, and puts the caret at its fault if it has one. */
  async start() {
    this.#readMs = 0;
    await this.check();
    if (this.fault) this.field.goTo(this.fault);
  }

  /** Stores the draft, and reads it. */
  keep() {
    this.#hasReverted &&= this.field.text === this.draft.original;
    this.draft.text = this.field.text;
    this.#drafts.keep(this.draft);
    this.#describeDraft();
    this.#onChange?.();
    this.check();
  }

  /** Reads the text. Typing during a read asks for just one more. */
  check() {
    this.#isStale = true;
    return (this.checking ??= this.#checkUntilFresh().finally(() => (this.checking = undefined)));
  }

  async #checkUntilFresh() {
    while (this.#isStale) {
      const restMs = Math.min(2 * this.#readMs, LONGEST_REST_MS);
      if (this.#readMs > FRAME_MS) await new Promise((resolve) => setTimeout(resolve, restMs));
      if (!this.element.isConnected) return;
      this.#isStale = false;
      const began = performance.now();
      const diagnostics = await this.#read(this.field.text);
      this.#readMs = performance.now() - began;
      this.fault = diagnostics.refusal ?? diagnostics.forgiven;
      this.#diagnostics.replaceChildren(...describeDiagnostics(diagnostics, (spot) => this.field.goTo(spot)));
      this.field.mark(this.fault, diagnostics.warnings);
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    // A layout with no Latin letters has its shortcuts where QWERTY has.
    const letter = (/^[ -~]$/.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
    if (letter !== 'z' && letter !== 'y') return;
    event.preventDefault();
    this.field.travel(letter === 'z' && !event.shiftKey);
  }

  #revert() {
    if (this.#hasReverted) return this.field.travel(true);
    // First, or the button would be hidden for a moment, and drop the focus out of the game.
    this.#hasReverted = true;
    this.field.change(this.draft.original, { line: 1 });
    this.#revertButton.focus();
  }

  #describeDraft() {
    const [{ past, future }, isStored] = [this.field.history, this.#drafts.isStored(this.draft)];
    const hasChanges = this.draft.text !== this.draft.original;
    const note = isStored ? 'Draft kept' : 'Not stored: download it';
    setText(this.#draftNote, hasChanges ? note : '');
    this.#draftNote.className = isStored ? '' : 'enemy';
    setText(this.#revertButton, hasChanges ? 'Revert' : 'Undo revert');
    this.#revertButton.hidden = !hasChanges && !this.#hasReverted;
    // Not `disabled`, which would drop the focus out of the game at the last step.
    this.#undoButton.setAttribute('aria-disabled', String(past.length === 0));
    this.#redoButton.setAttribute('aria-disabled', String(future.length === 0));
  }
}
