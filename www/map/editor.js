// The editor beside the view. Each change is kept and read at once: the level follows it, or the fault is shown.

import { button, h, row, setText, toggle } from '../ui/dom.js';
import { addTexturesButton } from '../ui/menus/maps.js';
import { TextField } from '../ui/text-field.js';
import { downloadButton } from '../ui/transfer.js';
import { asMapError } from './error.js';
import { acceptedVerdict, refusedVerdict } from './verdict.js';

/** @import { Draft } from '../core/voidwalker.js' */
/** @import { Drafts } from '../session/drafts.js' */
/** @import { Spot } from '../ui/text-field.js' */
/** @import { Entry } from './folder.js' */
/** @import { Version } from './loader.js' */
/** @import { MapReader, Reading } from './reader.js' */

/** Bytes. A text field is too slow with more. */
export const LARGEST_EDITABLE = 2 << 20;

/** It has a wall's texture and a row of the grid. @param {string} text */
const isWholeMap = (text) => /^\s*(NO|SO|WE|EA)\b/im.test(text) && /^[ \t]*[01]/m.test(text);

export class Editor {
  #field = new TextField({ label: 'Map text', onInput: () => this.#onChange(), isWhole: isWholeMap });
  #verdict = h('div', { className: 'verdict', role: 'status', tabIndex: 0 });
  #draftNote = h('span');
  #revertButton = button('', () => this.#revert());
  /** What Revert took away, until the next change. @type {string | undefined} */
  #reverted;
  /** @type {Spot | undefined} */
  #fault;
  /** @type {Promise<void> | undefined} */
  #checking;
  #isStale = false;
  #draft;
  #drafts;
  #show;

  /**
   * @param {object} setup
   * @param {MapReader} setup.reader
   * @param {boolean} setup.lenient
   * @param {Drafts} setup.drafts
   * @param {Draft} [setup.draft] Absent for the map's latest.
   * @param {(version: Version) => Promise<Reading>} setup.show
   * @param {(entries: Entry[]) => unknown} setup.addTextures
   * @param {() => void} setup.close
   */
  constructor({ reader, lenient, drafts, draft, show, addTextures, close }) {
    this.reader = reader;
    this.#drafts = drafts;
    this.#show = show;
    const { name } = reader.source;
    // By way of the field, which gives every line the same ending.
    this.#field.text = new TextDecoder().decode(reader.original);
    this.#draft = draft ?? drafts.open(name, this.#field.text);
    this.#draft.lenient ||= lenient;
    this.#field.text = this.#draft.text;
    this.#describeDraft();

    const fileName = name.split('/').at(-1) || 'map.cub';
    const setLenient = (/** @type {boolean} */ on) => {
      this.#draft.lenient = on;
      this.#onChange();
    };
    this.element = h(
      'div',
      { className: 'editor', role: 'group', ariaLabel: 'Map editor' },
      row(
        button('Close', close),
        downloadButton('Download', fileName, () => this.#field.text),
        addTexturesButton('Textures', addTextures),
        toggle('Lenient', this.#draft.lenient, setLenient),
      ),
      h(
        'p',
        { className: 'note' },
        h('bdi', { translate: false }, fileName),
        this.#draftNote,
        this.#revertButton,
      ),
      this.#field.element,
      this.#verdict,
    );
  }

  get draftId() {
    return this.#draft.id;
  }

  async start() {
    this.#field.focus();
    await this.check();
    if (this.#fault) this.#field.goTo(this.#fault);
  }

  /** Reads the text. Typing during a read asks for just one more. */
  check() {
    this.#isStale = true;
    return (this.#checking ??= this.#checkUntilFresh().finally(() => (this.#checking = undefined)));
  }

  async #checkUntilFresh() {
    const goTo = (/** @type {Spot} */ spot) => this.#field.goTo(spot);
    while (this.#isStale && this.element.isConnected) {
      this.#isStale = false;
      const [text, { lenient }] = [new TextEncoder().encode(this.#field.text), this.#draft];
      try {
        const reading = await this.#show({ reader: this.reader, text, lenient });
        this.#fault = reading.forgiven;
        this.#verdict.replaceChildren(...acceptedVerdict(reading, goTo));
      } catch (error) {
        const refusal = (this.#fault = asMapError(error));
        this.#verdict.replaceChildren(...refusedVerdict(refusal, goTo));
      }
      this.#field.mark(this.#fault);
    }
  }

  /** @param {string} [reverted] */
  #onChange(reverted) {
    this.#reverted = reverted;
    this.#draft.text = this.#field.text;
    this.#drafts.keep(this.#draft);
    this.#describeDraft();
    this.check();
  }

  #revert() {
    const [before, isUndo] = [this.#field.text, this.#reverted !== undefined];
    this.#field.text = this.#reverted ?? this.#draft.original;
    this.#onChange(isUndo ? undefined : before);
  }

  #describeDraft() {
    const isStored = this.#drafts.isStored(this.#draft);
    const hasChanges = this.#draft.text !== this.#draft.original;
    const note = isStored ? 'Draft kept' : 'Not stored: download it';
    setText(this.#draftNote, hasChanges ? note : '');
    this.#draftNote.className = isStored ? '' : 'enemy';
    setText(this.#revertButton, hasChanges ? 'Revert' : 'Undo revert');
    this.#revertButton.hidden = !hasChanges && this.#reverted === undefined;
  }
}
