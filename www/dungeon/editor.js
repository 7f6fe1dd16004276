// The editor, as it is set up for a dungeon. The game is paused beside it, until the author plays.

import { Editor } from '../editor/editor.js';
import { WorkingDraft } from '../editor/working-draft.js';
import { button, forKeys, statusLine, toggle } from '../ui/dom.js';
import { listenForStrokes } from './brush.js';
import { Grids } from './grid.js';
import { Legend } from './legend.js';
import { publishing } from './publish.js';
import { asDungeonError, canStartAt, engineOf, checkDungeon, UNTITLED } from './reader.js';
import { STARTER } from './sources.js';

/** @import { TextError } from '../core/voidwalker.js' */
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
 * @property {HTMLElement} host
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
    (letter, meaning) => this.#define(letter, meaning),
  );
  #grids = new Grids('');
  #publishing;
  /** @type {Editor} */
  #editor;
  #field;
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
    listenForStrokes(field, {
      begin: (spot) => this.#beginStroke(spot),
      paint: (spots, letter, stroke) => this.#paint(spots, letter, stroke),
      end: () => this.#editor.diagnostics.style.removeProperty('height'),
    });
  }

  async start() {
    await this.#editor.start();
    // A text that is refused needs something beside it, and no run should go on behind an editor.
    if (!this.lastValidText) this.#show(STARTER, {});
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

  get #isPainting() {
    return this.#field.element.matches('.is-painting');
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
    this.#field.tint((line) => this.#legend.tint(this.#grids.cellsAt(line)));
    this.#publishing.followText();
    if (!this.#isPicking) this.#report.replaceChildren();
  }

  /** @type {(text: string) => Diagnostics} */
  #read(text) {
    this.#level = this.#grids.placeAt(this.#field.caret).level ?? 1;
    let dungeon;
    try {
      dungeon = checkDungeon(text);
    } catch (error) {
      const { line, column, message, mendedLine } = asDungeonError(error);
      return {
        summary: ['The view shows the last text that was accepted.'],
        warnings: [],
        refusal: this.#withRemedy({ line, column, message, mendedLine }, text),
      };
    } finally {
      this.#publishing.allow(Boolean(dungeon));
    }
    const [{ warnings }, name] = [dungeon, dungeon.title || UNTITLED];
    this.lastValidText = text;
    if (name !== this.draft.name) this.draft.amend({ name });
    this.#show(text, { level: this.#level }, true);
    return {
      // Warnings need the room.
      summary: warnings.length > 0 ? [] : ['The dungeon is sound.', forKeys(' Esc walks in.')],
      warnings: warnings.map((warning) => this.#withRemedy(warning, text)),
    };
  }

  /** @type {(remark: Omit<TextError, 'code'>, text: string) => NonNullable<Diagnostics['refusal']>} */
  #withRemedy({ line, column, message, mendedLine }, text) {
    const field = this.#field;
    const apply = () => {
      if (field.text === text) {
        field.change(field.lines.with(line - 1, mendedLine ?? '').join('\n'), { line });
        return this.#focusText();
      }
      // The remark is of an earlier text, if the button was pressed just after a key.
      const { refusal, warnings } = this.#read(field.text);
      [refusal, ...warnings].find((remark) => remark?.line === line && remark.remedy)?.remedy?.apply();
    };
    return { line, column, message, remedy: mendedLine ? { label: 'Make it a comment', apply } : undefined };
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
    this.#isPicking = this.#isPainting;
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
    if (this.#isPainting) return;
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
    field.element.classList.toggle('is-painting', on);
    this.#report.replaceChildren();
    const { line } = [...this.#grids.rows.values()].find(({ level }) => level === this.#level) ?? field.caret;
    if (on) field.scrollToLine(line);
    else field.reveal(field.caret);
  }

  /** @param {Required<TextPosition>} spot */
  #beginStroke(spot) {
    if (!this.#grids.isPaintable(this.#grids.inCells(spot))) return undefined;
    this.#parts.game.interrupt();
    this.#focusText();
    if (this.#isPicking) {
      this.#playAt(spot);
      return '';
    }
    // Or the grid could move under the stroke.
    const { diagnostics } = this.#editor;
    diagnostics.style.height = `${diagnostics.offsetHeight}px`;
    return this.#legend.brush;
  }

  /** @type {(spots: Required<TextPosition>[], letter: string, stroke: object) => void} */
  #paint(spots, letter, stroke) {
    const field = this.#field;
    let { text } = field;
    // A letter of several characters moves the columns after it.
    for (const spot of spots.map((each) => this.#grids.inCells(each))) {
      const grids = new Grids(text);
      if (grids.isPaintable(spot)) text = grids.painted(spot, letter);
    }
    field.change(text, spots.at(-1), stroke);
  }

  /** @type {(letter: string, meaning: string) => void} */
  #define(letter, meaning) {
    const field = this.#field;
    const [lines, { line, column }, end] = [[...field.lines], field.caret, this.#grids.endOfSettings];
    lines.splice(end - 1, 0, `${letter}: ${meaning}`);
    field.change(lines.join('\n'), { line: line + Number(line >= end), column });
  }
}
