// What the player and the page can do with dungeons: open one from any source, learn why not, and edit it.

import { describeWarning, listWarnings } from '../editor/verdict.js';
import { messageOf } from '../errors.js';
import { refusalMenu, showExamples } from '../ui/menus/dungeons.js';
import { askIfCostly } from '../ui/menus/opening.js';
import { DungeonEditor } from './editor.js';
import { asDungeonError, engineOf, readDungeon, UNTITLED } from './reader.js';
import { listExamples, STARTER } from './sources.js';

/** @import { Draft } from '../core/voidwalker.js' */
/** @import { Drafts } from '../session/drafts.js' */
/** @import { Game } from '../session/game.js' */
/** @import { Navigation } from '../ui/menus.js' */
/** @import { Stage } from '../ui/stage.js' */
/** @import { Place } from './reader.js' */
/** @import { Source } from './sources.js' */

/**
 * @typedef {object} Parts
 * @property {Pick<Game, 'phase' | 'run' | 'lossOnLeaving' | 'enterLevel' | 'step' | 'resume' | 'interrupt' | 'showTitle'>} game
 * @property {Pick<Stage, 'element' | 'screen' | 'wholeScreen' | 'showSidePanel' | 'showMapWarnings' | 'waits'>} stage
 * @property {Navigation} navigation
 * @property {Drafts} drafts
 * @property {HTMLElement} host
 * @property {AbortSignal} signal
 */

export class DungeonOpener {
  /** The last that was accepted, which the title comes back to. */
  #text = STARTER;
  /** @type {DungeonEditor | undefined} */
  #editor;
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    parts.stage.screen.viewport.addEventListener('click', () => this.editor?.walk(), {
      signal: parts.signal,
    });
  }

  /** If it is open. */
  get editor() {
    return this.#editor?.element.isConnected ? this.#editor : undefined;
  }

  get drafts() {
    return this.#parts.drafts.list('dungeon');
  }

  /**
   * Shows the dungeon from `source`, or else the one in hand, behind the title.
   * @param {Source} [source]
   * @param {{ autostart?: boolean, level?: number }} [how]
   */
  async begin(source, { autostart, level } = {}) {
    const { game } = this.#parts;
    const showTitle = () => {
      this.#enter(this.#text);
      game.showTitle();
    };
    const show = (/** @type {string} */ text) => {
      this.#enter(text, { level });
      if (autostart) game.resume();
      else game.showTitle();
    };
    await (source ? this.#open(source, show, showTitle) : show(this.#text));
  }

  /**
   * Starts a dungeon, or rejects and leaves the game as it was.
   * @param {string} text
   */
  async load(text) {
    const warnings = this.#enter(text);
    this.#parts.game.resume();
    return warnings.map(describeWarning);
  }

  /** Starts a dungeon for the player, or shows them what is wrong with it. @param {Source} source */
  play(source) {
    this.#parts.host.focus({ preventScroll: true });
    return this.#open(source, (text) => this.load(text));
  }

  /** For what may have come by a slip. @param {Source} source */
  offer(source) {
    askIfCostly(this.#parts, 'dungeon', () => this.play(source));
  }

  /** For a link that is followed while the game is open. @param {Source} source */
  invite(source) {
    askIfCostly(this.#parts, 'dungeon', () =>
      this.#open(source, (text) => {
        this.#enter(text);
        this.#parts.game.showTitle();
      }),
    );
  }

  async showExamples() {
    const { stage, navigation } = this.#parts;
    await stage.waits.during('Opening the examples…', listExamples).then(
      (examples) => showExamples({ dungeons: this, navigation }, examples),
      (error) => navigation.notify(`The examples could not be opened: ${messageOf(error)}.`),
    );
  }

  /** Opens a text in the editor, with any changes that were made to it before. @param {Source} source */
  edit(source) {
    const { drafts } = this.#parts;
    return this.#open(source, (text) => this.editDraft(drafts.open('dungeon', UNTITLED, text)));
  }

  /** Opens the text of the level in view, in any mode that has one. */
  editLevel() {
    const { engine, status } = this.#parts.game.run;
    const text = engine.levelAsText() ?? STARTER;
    // Its text may since have got a fault, and its history is worth having back.
    const editor = this.#editor?.sound === text ? this.#editor : undefined;
    askIfCostly(this.#parts, 'editor', () =>
      editor
        ? this.#showEditor(editor)
        : this.editDraft(
            this.#parts.drafts.open('dungeon', UNTITLED, text),
            status.custom ? status.level : 1,
          ),
    );
  }

  editNew() {
    return this.editDraft(this.#parts.drafts.create('dungeon', UNTITLED, STARTER));
  }

  /** @type {(draft: Draft, level?: number) => Promise<void>} */
  editDraft(draft, level = 1) {
    const { game } = this.#parts;
    const close = () => {
      this.#enter(editor.sound ?? this.#text);
      game.showTitle();
    };
    const editor = new DungeonEditor({ ...this.#parts, draft, level, close });
    return this.#showEditor(editor);
  }

  /** @param {DungeonEditor} editor */
  async #showEditor(editor) {
    const { stage, host } = this.#parts;
    this.#editor = editor;
    host.focus({ preventScroll: true });
    stage.element.dataset.editor = 'dungeon';
    stage.showSidePanel(editor.element);
    stage.wholeScreen.enterIfCramped();
    await editor.start();
  }

  /**
   * Puts a dungeon in the run's place, or throws its fault.
   * @param {string} text
   * @param {Place} [from]
   */
  #enter(text, from) {
    const { game, stage } = this.#parts;
    const { title, warnings } = readDungeon(text);
    this.#text = text;
    stage.showSidePanel(undefined);
    game.enterLevel(title || UNTITLED, () => engineOf(text, from));
    stage.showMapWarnings(listWarnings(warnings));
    return warnings;
  }

  /**
   * Reads a source and uses its text. If either fails, the player is shown why.
   * @param {Source} source
   * @param {(text: string) => unknown} use
   * @param {() => void} [instead] Puts something behind the refusal.
   */
  async #open(source, use, instead) {
    const { game, stage, navigation, signal } = this.#parts;
    let text;
    try {
      text = await stage.waits.during(`Opening ${source.name}…`, source.read);
      if (!signal.aborted) await use(text);
    } catch (error) {
      if (signal.aborted) return;
      instead?.();
      game.interrupt();
      navigation.show(refusalMenu({ dungeons: this, navigation }, source, asDungeonError(error), text));
    }
  }
}
