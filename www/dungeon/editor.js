// The editor, as it is set up for a dungeon. The game is paused beside it, until the author plays.

import { Editor } from '../editor/editor.js';
import { WorkingDraft } from '../editor/working-draft.js';
import { noteOpenDraft } from '../links/open-draft.js';
import { button, forKeys, h, statusLine, toggle } from '../ui/dom.js';
import { Grids } from './grid.js';
import { Legend } from './legend.js';
import { Painter } from './painter.js';
import { publishing } from './publish.js';
import { asDungeonError, canStartAt, engineOf, checkDungeon, UNTITLED } from './reader.js';
import { remedies } from './remedies.js';
import { STARTER } from './sources.js';
import { Wires } from './wires.js';

/** @import { TextPosition } from '../editor/text-field.js' */
/** @import { Diagnostics } from '../editor/diagnostics.js' */
/** @import { Backups } from '../session/backups.js' */
/** @import { Draft, Drafts } from '../session/drafts.js' */
/** @import { Game } from '../session/game.js' */
/** @import { Launcher } from '../session/launcher.js' */
/** @import { Place } from './reader.js' */

/**
 * @typedef {object} EditorParts
 * @property {Pick<Game, 'phase' | 'run' | 'step' | 'resume' | 'interrupt'>} game
 * @property {Pick<Launcher, 'enterLevel'>} launcher
 * @property {{ element: HTMLElement }} shell
 * @property {Drafts} drafts
 * @property {Backups} backups
 * @property {HTMLElement & { ownsAddress: boolean }} host
 */

export class DungeonEditor {
  /** The last text that was accepted. @type {string | undefined} */
  lastValidText;
  /** Where the last try began. @type {Place} */
  #from = {};
  /** The one that the caret was last in. */
  #level = 1;
  /** Whether the next cell that is touched is the one to play from. */
  #isPicking = false;
  #wasPlaying = false;
  #report = statusLine();
  #legend = new Legend(
    (letter) => this.#useLetter(letter),
    (letter, meaning) => this.#field.insertLine(this.#grids.endOfSettings, `${letter}: ${meaning}`),
  );
  #grids = new Grids('');
  #publishing;
  /** @type {Editor} */
  #editor;
  #field;
  #painter;
  #wires;
  #parts;

  /** @param {EditorParts & { draft: Draft, earlier?: Draft, level: number, close: () => void }} parts */
  constructor(parts) {
    const { drafts, backups, level, close, host } = parts;
    const draft = new WorkingDraft({ drafts, draft: parts.draft, earlier: parts.earlier, newName: UNTITLED });
    this.draft = draft;
    this.#parts = parts;
    this.#publishing = publishing(draft, this.#report);
    const share = button(
      'Share',
      () => share.setAttribute('aria-expanded', String(this.element.classList.toggle('is-sharing'))),
      'share',
    );
    this.#editor = new Editor({
      kind: 'Dungeon',
      draft,
      backups,
      close: () => this.#whenRead(close),
      onChange: () => this.#followText(),
      read: (text) => this.#read(text),
      // A second level has a start too, so only a text that is not yet the author's own gives way.
      isWhole: (pasted) => draft.text === STARTER && pasted.includes('@') && pasted.includes('\n'),
      tools: [
        button('Play', () => this.play({}), 'primary'),
        button('Play from here', () => this.#playFromHere()),
        share,
        toggle('Paint', false, (on) => this.#setPainting(on)),
      ],
    });
    const { element, field } = this.#editor;
    this.element = element;
    this.#field = field;
    const getGrids = () => this.#grids;
    this.#painter = new Painter({
      field,
      legend: this.#legend,
      getGrids,
      onPress: (pointer) => this.#pressGrid(pointer),
      report: (message) => (this.#report.textContent = message),
    });
    this.#wires = new Wires(field, getGrids);
    this.#editor.addToDraftLine(this.#wires.toggle);
    const workArea = h('div', { className: 'work-area' }, this.#painter.toolbox.element);
    field.element.replaceWith(workArea);
    workArea.append(field.element);
    // Below the diagnostics, whose height changes, so that its buttons stay under the finger.
    element.append(this.#legend.element, this.#report, this.#publishing.element);
    this.#publishing.element.addEventListener('click', () => draft.addSource(draft.text));
    this.#followText();
    field.caret = this.#grids.startOf(level);

    element.addEventListener('focusin', ({ target }) =>
      this.#pauseForTyping(/** @type {HTMLElement} */ (target)),
    );
    // Painting and the legend leave the focus where it is, which may be outside the game.
    element.onpointerdown = () => void (host.matches(':focus') || host.focus({ preventScroll: true }));
    field.area.onkeyup = field.area.onclick = () => this.#followCaret();
    field.area.onkeydown = (event) => {
      if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) this.#playAt(field.caret);
    };
  }

  /** It will not be shown again. */
  stop() {
    this.#wires.stop();
  }

  async start() {
    await this.#editor.start();
    // A text that is refused needs something beside it, and no run should go on behind an editor.
    if (!this.lastValidText) this.#show(STARTER, {});
    this.#noteDraft();
    this.#field.reveal(this.#field.caret);
    this.#focusText();
  }

  /** @param {Place} from Absent for where the last try began. */
  play(from = this.#from) {
    this.#isPicking = false;
    this.#report.replaceChildren();
    this.#whenRead(() => {
      const { fault } = this.#editor;
      if (fault) return this.#field.goTo(fault);
      this.#from = from;
      this.#show(this.#field.text, from);
      this.#parts.game.resume();
    });
  }

  /** Plays on from where the view stands. */
  walk() {
    if (this.#parts.game.phase === 'paused') this.#whenRead(() => this.#parts.game.resume());
  }

  /** Comes back from the end of a try. */
  returnToText() {
    this.#show(this.lastValidText ?? STARTER, { level: this.#level });
    this.#focusText();
  }

  /** The keys go to the game while it plays, and come back to the text when it is paused. */
  followPhase() {
    const { game, host } = this.#parts;
    const isPlaying = game.phase === 'playing';
    if (isPlaying) host.focus({ preventScroll: true });
    else if (this.#wasPlaying && game.phase === 'paused' && !host.shadowRoot?.activeElement)
      this.#focusText();
    this.#wasPlaying = isPlaying;
  }

  /** Returns whether it had a use for the key. @param {string} key */
  useKey(key) {
    const { game, shell } = this.#parts;
    if (game.phase !== 'paused' || shell.element.matches('.has-menu')) return false;
    if (this.#painter.useKey(key)) return true;
    // The game would walk in at once, only to be stopped by the read.
    if (key !== 'Escape' || !this.#editor.checking) return false;
    this.walk();
    return true;
  }

  #noteDraft() {
    if (this.#parts.host.ownsAddress && this.element.isConnected) noteOpenDraft(this.draft.current);
  }

  /** Not on a phone, whose keyboard would cover the editor. */
  #focusText() {
    const { host, shell } = this.#parts;
    if (host.matches(':focus') && !shell.element.matches('.by-touch')) this.#field.focus();
  }

  /** The game must not go on while the author types. @param {HTMLElement} focused */
  #pauseForTyping(focused) {
    const { game } = this.#parts;
    if (game.phase === 'playing') game.interrupt();
    else if (game.run.isTrial && game.run.hasEnded) this.returnToText();
    focused.focus({ preventScroll: true });
  }

  /** A read that is still to come would stop a try. @param {() => void} action */
  async #whenRead(action) {
    await this.#editor.checking;
    if (this.element.isConnected) action();
  }

  #followText() {
    const { text } = this.#field;
    this.#grids = new Grids(text);
    this.#legend.update(text);
    this.#painter.followText();
    this.#noteDraft();
    this.#publishing.followText();
    if (!this.#isPicking) this.#report.replaceChildren();
  }

  /** @type {(text: string) => Diagnostics} */
  #read(text) {
    this.#level = this.#grids.placeAt(this.#field.caret).level ?? 1;
    const withRemedy = remedies({
      field: this.#field,
      read: (text) => this.#read(text),
      onApplied: () => this.#focusText(),
    });
    /** @type {ReturnType<typeof checkDungeon> | undefined} */
    let dungeon;
    try {
      dungeon = checkDungeon(text);
    } catch (error) {
      return {
        summary: ['The view shows the last text that was accepted.'],
        warnings: [],
        refusal: withRemedy(asDungeonError(error)),
      };
    } finally {
      this.#publishing.allow(Boolean(dungeon));
      this.#wires.show(dungeon?.wires ?? []);
    }
    const [{ warnings }, name] = [dungeon, dungeon.title || UNTITLED];
    this.lastValidText = text;
    if (name !== this.draft.name) this.draft.amend({ name });
    this.#show(text, { level: this.#level }, true);
    return {
      // Warnings need the room.
      summary: warnings.length > 0 ? [] : ['The dungeon is sound.', forKeys(' Esc walks in.')],
      warnings: warnings.map(withRemedy),
    };
  }

  /**
   * Puts a still of the level in view.
   * @param {string} text
   * @param {Place} from
   * @param {boolean} [keepsStance] Whether the author stays where they last walked to.
   */
  #show(text, from, keepsStance) {
    const { game, launcher } = this.#parts;
    const before = game.run;
    launcher.enterLevel(this.draft.name, () => {
      const engine = engineOf(text, from);
      if (keepsStance && before.status.mode === 'custom' && !before.hasEnded)
        engine.takeStanceFrom(before.engine);
      return engine;
    });
    game.run.isTrial = true;
    game.step(new Set(), 0);
  }

  #followCaret() {
    if (this.#grids.placeAt(this.#field.caret).level !== this.#level) this.#editor.check();
  }

  #playFromHere() {
    this.#isPicking = this.#painter.isOn;
    if (this.#isPicking) this.#report.textContent = 'Choose the cell to play from.';
    else this.#playAt(this.#field.caret);
  }

  /** @param {Required<TextPosition>} spot */
  #playAt(spot) {
    this.#whenRead(() => {
      const place = this.#grids.placeAt(spot);
      if (place.x === undefined) {
        this.play(place);
        if (!this.#editor.fault)
          this.#report.textContent = 'The caret is on no cell, so the try starts at @.';
      } else if (this.#editor.fault || canStartAt(this.#field.text, place)) this.play(place);
      else
        this.#report.textContent = `No one can stand at line ${spot.line}, column ${spot.column}. Choose open floor.`;
    });
  }

  /** On a touch screen the caret shows only once the text is tapped, and nothing is typed unseen. @param {string} letter */
  #useLetter(letter) {
    if (this.#painter.isOn) return this.#painter.toolbox.returnToDrawing();
    const isCaretHidden =
      this.#parts.shell.element.matches('.by-touch') && !this.#field.area.matches(':focus');
    if (isCaretHidden) this.#report.textContent = 'Turn Paint on, or tap the text to type.';
    else this.#field.insert(letter);
  }

  /** @param {boolean} on */
  #setPainting(on) {
    const field = this.#field;
    this.#isPicking = false;
    field.element.style.setProperty('--columns', String(this.#grids.width));
    this.element.classList.toggle('is-painting', on);
    this.#painter.isOn = on;
    this.#report.replaceChildren();
    const { line } = [...this.#grids.rows.values()].find(({ level }) => level === this.#level) ?? field.caret;
    field.scrollToLine(on ? line : 1);
    if (!on) field.reveal(field.caret);
    this.#wires.redraw();
  }

  /** Returns whether the press chose the cell to play from. @param {PointerEvent} pointer */
  #pressGrid(pointer) {
    this.#parts.game.interrupt();
    this.#focusText();
    if (this.#isPicking) this.#playAt(this.#field.spotAt(pointer));
    else this.#editor.beginDrag();
    return this.#isPicking;
  }
}
