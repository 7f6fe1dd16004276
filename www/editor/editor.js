// The editor beside the view, for maps and dungeons alike. Each change is kept and read at once: the level
// follows it, or the fault is shown.

import { button, h, row } from '../ui/dom.js';
import { DraftLine } from './draft-line.js';
import { TextField } from './text-field.js';
import { describeDiagnostics } from './diagnostics.js';

/** @import { Backups } from '../session/backups.js' */
/** @import { TextPosition } from './text-field.js' */
/** @import { Diagnostics } from './diagnostics.js' */
/** @import { WorkingDraft } from './working-draft.js' */

/** After a read that took longer than a frame the next one waits, so that typing stays quick. */
const [FRAME_MS, LONGEST_REST_MS] = [16, 300];
/** A text that takes longer to read is kept and read only when a drag rests or ends. */
const SLOW_READ_MS = 50;

export class Editor {
  /** What the last reading marked as wrong. @type {TextPosition | undefined} */
  fault;
  /** Settles once the text has been read as it stands. @type {Promise<void> | undefined} */
  checking;
  diagnostics = h('div', { className: 'diagnostics', role: 'status', tabIndex: 0 });
  #undoButton = button('Undo', () => this.field.travel(true));
  #redoButton = button('Redo', () => this.field.travel(false));
  #readMs = 0;
  #isStale = false;
  #isDragging = false;
  /** Of a change that a drag has put off keeping. @type {ReturnType<typeof setTimeout> | undefined} */
  #keepTimer;
  #draftLine;
  #read;
  #onChange;

  /**
   * @param {object} setup
   * @param {string} setup.kind Such as "Map".
   * @param {WorkingDraft} setup.draft
   * @param {Backups} setup.backups
   * @param {(text: string) => Diagnostics | Promise<Diagnostics>} setup.read Also shows the level, if it can.
   * @param {() => void} [setup.onChange] For what cannot wait for a read.
   * @param {(pasted: string) => boolean} setup.isWhole
   * @param {() => void} setup.close
   * @param {HTMLElement[]} setup.tools
   */
  constructor({ kind, draft, backups, read, onChange, isWhole, close, tools }) {
    this.draft = draft;
    this.#read = read;
    this.#onChange = onChange;
    this.field = new TextField({
      label: `${kind} text`,
      text: draft.text,
      isWhole,
      onChange: (replacesAll) => this.#followChange(replacesAll),
    });
    this.#draftLine = new DraftLine({ draft, field: this.field, backups });
    this.element = h(
      'div',
      {
        className: 'editor',
        role: 'group',
        ariaLabel: `${kind} editor`,
        onkeydown: (event) => this.#onKey(event),
        onpointerup: () => this.#endDrag(),
        onpointercancel: () => this.#endDrag(),
      },
      row(button('Close', close), ...tools, this.#undoButton, this.#redoButton),
      this.#draftLine.element,
      this.field.element,
      this.diagnostics,
    );
    this.#describeDraft();
  }

  /** Adds a control to the line above the text, whose height never changes. @param {HTMLElement} control */
  addToDraftLine(control) {
    this.#draftLine.element.append(control);
  }

  /** Reads the text, and puts the caret at its fault if it has one. */
  async start() {
    this.#readMs = 0;
    this.#describeDraft();
    await this.check();
    if (this.fault) this.field.goTo(this.fault);
  }

  /** Says that many changes may follow, until the pointer lifts. */
  beginDrag() {
    this.#isDragging = true;
    // Or the field could change its size under the pointer.
    this.diagnostics.style.height = `${this.diagnostics.offsetHeight}px`;
  }

  #endDrag() {
    this.#isDragging = false;
    this.diagnostics.style.removeProperty('height');
    if (this.#keepTimer) this.#keep(false);
  }

  /** @param {boolean} replacesAll */
  #followChange(replacesAll) {
    if (replacesAll || !this.#isDragging || this.#readMs < SLOW_READ_MS) return this.#keep(replacesAll);
    clearTimeout(this.#keepTimer);
    this.#keepTimer = setTimeout(() => this.#keep(false), LONGEST_REST_MS);
    this.#onChange?.();
  }

  /** Stores the draft, and reads it. @param {boolean} replacesAll */
  #keep(replacesAll) {
    clearTimeout(this.#keepTimer);
    this.#keepTimer = undefined;
    this.draft.change(this.field.text, replacesAll);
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
      this.diagnostics.replaceChildren(...describeDiagnostics(diagnostics, (spot) => this.field.goTo(spot)));
      this.field.mark(this.fault, diagnostics.warnings);
      this.#draftLine.update();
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

  #describeDraft() {
    const { past, future } = this.field.history;
    this.#draftLine.update();
    // Not `disabled`, which would drop the focus out of the game at the last step.
    this.#undoButton.setAttribute('aria-disabled', String(past.length === 0));
    this.#redoButton.setAttribute('aria-disabled', String(future.length === 0));
  }
}
