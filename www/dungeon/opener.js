// What the player and the page can do with dungeons: open one from any source, learn why not, and edit it.

import { doubtAboutRules } from '../catalogue.js';
import { listWarnings } from '../editor/diagnostics.js';
import { messageOf } from '../errors.js';
import { draftToReopen } from '../links/open-draft.js';
import { examplesMenu, refusalMenu } from '../ui/menus/dungeons.js';
import { DungeonEditor } from './editor.js';
import { asDungeonError, checkDungeon, engineOf, titleOf, UNTITLED } from './reader.js';
import { fromExample, fromText, listExamples, STARTER } from './sources.js';

/** @import { ConfirmLeaving } from '../session/confirm-leaving.js' */
/** @import { Draft } from '../session/drafts.js' */
/** @import { Game } from '../session/game.js' */
/** @import { Launcher } from '../session/launcher.js' */
/** @import { Navigation } from '../ui/navigation.js' */
/** @import { Shell } from '../ui/shell.js' */
/** @import { EditorParts } from './editor.js' */
/** @import { Start } from './reader.js' */
/** @import { Source } from './sources.js' */

/**
 * @typedef {EditorParts & {
 *   game: Pick<Game, 'showTitle'>,
 *   launcher: Pick<Launcher, 'plan'>,
 *   shell: Pick<Shell, 'screen' | 'maximizer' | 'showSidePanel' | 'showMapWarnings' | 'loading'>,
 *   confirmLeaving: ConfirmLeaving,
 *   navigation: Navigation,
 *   signal: AbortSignal,
 * }} Parts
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
    parts.shell.screen.viewport.addEventListener('click', () => this.editor?.walk(), {
      signal: parts.signal,
    });
    parts.signal.addEventListener('abort', () => this.#editor?.stop());
    // Ahead of the game's own listener, for which Esc walks in.
    window.addEventListener('keydown', (event) => this.#offerKey(event), {
      signal: parts.signal,
      capture: true,
    });
  }

  /** If it is open. */
  get editor() {
    return this.#editor?.element.isConnected ? this.#editor : undefined;
  }

  /** The draft that the dungeon in view is, or has since become. */
  get draftInView() {
    const text = this.#parts.game.run.engine.dungeonText();
    return text === undefined ? undefined : this.#parts.drafts.findBySource('dungeon', text);
  }

  /**
   * Shows the dungeon from `source`, or else the current one, behind the title. A reload of the editor returns to it.
   * @param {Source} [source]
   * @param {{ autostart?: boolean, level?: number, rules?: number }} [how]
   */
  async begin(source, { autostart, level, rules = source?.rules } = {}) {
    const { game, host, drafts } = this.#parts;
    const open = host.ownsAddress ? draftToReopen() : undefined;
    const stored = open && drafts.list('dungeon').find(({ id }) => id === open.id);
    if (stored) return this.editDraft(stored);
    if (open?.original) return this.editCopy(open.original);
    const showTitle = () => {
      this.#enter(this.#text);
      game.showTitle();
    };
    const show = (/** @type {string} */ text) => {
      this.#enter(text, { level, rules });
      if (autostart) game.resume();
      else game.showTitle();
    };
    await (source ? this.#open(source, show, showTitle) : show(this.#text));
  }

  /**
   * Starts a dungeon, or rejects and leaves the game as it was.
   * @param {string} text
   * @param {number} [rules]
   */
  async load(text, rules = this.#parts.launcher.plan.rules) {
    this.#enter(text, { rules });
    this.#parts.game.resume();
  }

  /** Starts a dungeon for the player, or shows them what is wrong with it. @param {Source} source */
  play(source) {
    this.#parts.host.focus({ preventScroll: true });
    return this.#open(source, async (text) => {
      await this.load(text, source.rules);
      const doubt = doubtAboutRules('This dungeon', source.rules);
      if (doubt) this.#parts.navigation.notify(doubt);
      // One who came by a link or a page can do nothing about them, and they give the level away.
      if (source.isOwn) this.#parts.shell.showMapWarnings(listWarnings(checkDungeon(text).warnings));
    });
  }

  /** For what may have come by accident. @param {Source} source */
  offer(source) {
    this.#parts.confirmLeaving('dungeon', () => this.play(source));
  }

  /** For a link that is followed while the game is open. @param {Source} source */
  invite(source) {
    this.#parts.confirmLeaving('dungeon', () =>
      this.#open(source, (text) => {
        this.#enter(text, { rules: source.rules });
        this.#parts.game.showTitle();
      }),
    );
  }

  /** @param {() => void} back */
  async showExamples(back) {
    const { shell, navigation } = this.#parts;
    await shell.loading.during('Opening the examples…', listExamples).then(
      (examples) =>
        navigation.show(
          examplesMenu({
            examples,
            play: (example) => this.play(fromExample(example)),
            edit: (example) => this.#open(fromExample(example), (text) => this.editCopy(text)),
            back,
          }),
        ),
      (error) => navigation.notify(`The examples could not be opened: ${messageOf(error)}.`),
    );
  }

  /** Opens a text in the editor, with any changes that were made to it before. @param {Source} source */
  edit(source) {
    return this.#open(source, (text) => {
      const draft = this.#parts.drafts.findBySource('dungeon', text);
      return draft ? this.editDraft(draft) : this.editCopy(text);
    });
  }

  /** Opens the text of the level in view, in any mode that has one. */
  editLevel() {
    const { engine, status } = this.#parts.game.run;
    const text = engine.levelAsText() ?? STARTER;
    const level = status.mode === 'custom' ? status.level : 1;
    this.#parts.confirmLeaving('editor', () => {
      const last = this.#editor;
      // Its text may since have got a fault.
      if (last?.lastValidText === text && !last.draft.isOutdated) return this.#showEditor(last);
      const draft = this.#parts.drafts.findBySource('dungeon', text);
      return draft?.text === text ? this.editDraft(draft, level) : this.editCopy(text, level);
    });
  }

  editNew() {
    return this.#createEditor({ draft: this.#parts.drafts.create('dungeon', UNTITLED, STARTER), level: 1 });
  }

  /** Opens a text as it is. The editor offers a draft that began as it. @type {(text: string, level?: number) => Promise<void>} */
  editCopy(text, level = 1) {
    const { drafts } = this.#parts;
    const [draft, earlier] = [drafts.create('dungeon', UNTITLED, text), drafts.findBySource('dungeon', text)];
    return this.#createEditor({ draft, earlier: earlier?.text === draft.text ? undefined : earlier, level });
  }

  /** @type {(listed: Draft, level?: number) => Promise<void>} */
  editDraft(listed, level = 1) {
    const { drafts, game } = this.#parts;
    const [draft, last] = [drafts.refreshed(listed), this.#editor];
    // It may have come by a link, which a reload opens again.
    if (game.run.engine.dungeonText() === draft.text) drafts.setSource(draft, draft.text, true);
    // Its history is worth having back.
    if (last?.draft.current.id === draft.id && last.draft.text === draft.text && !last.draft.isOutdated)
      return this.#showEditor(last);
    return this.#createEditor({ draft, level });
  }

  /** @param {KeyboardEvent} event */
  #offerKey(event) {
    if (!event.composedPath().includes(this.#parts.host) || !this.editor?.useKey(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {{ draft: Draft, earlier?: Draft, level: number }} start */
  #createEditor(start) {
    const close = () => {
      if (editor.lastValidText) editor.draft.addSource(editor.lastValidText);
      this.#enter(editor.lastValidText ?? this.#text);
      this.#parts.game.showTitle();
    };
    const editor = new DungeonEditor({ ...this.#parts, ...start, close });
    return this.#showEditor(editor);
  }

  /** @param {DungeonEditor} editor */
  async #showEditor(editor) {
    const { shell, host } = this.#parts;
    this.#editor?.stop();
    this.#editor = editor;
    host.focus({ preventScroll: true });
    shell.element.dataset.editor = 'dungeon';
    shell.showSidePanel(editor.element);
    shell.maximizer.enterIfSmall();
    await editor.start();
  }

  /**
   * Puts a dungeon in the run's place, or throws its fault.
   * @param {string} text
   * @param {Start} [from]
   */
  #enter(text, from) {
    const { launcher, shell } = this.#parts;
    const title = titleOf(text);
    this.#text = text;
    shell.showSidePanel(undefined);
    launcher.enterLevel(title || UNTITLED, () => engineOf(text, from));
    shell.showMapWarnings([]);
  }

  /**
   * Reads a source and uses its text. If either fails, the player is shown why.
   * @param {Source} source
   * @param {(text: string) => unknown} use
   * @param {() => void} [instead] Puts something behind the refusal.
   */
  async #open(source, use, instead) {
    const { game, shell, navigation, signal } = this.#parts;
    /** @type {string | undefined} */
    let text;
    try {
      text = await shell.loading.during(`Opening ${source.name}…`, source.read);
      if (!signal.aborted) await use(text);
    } catch (error) {
      if (signal.aborted) return;
      instead?.();
      game.interrupt();
      const refused = text === undefined ? undefined : fromText(source.name, text);
      navigation.show(
        refusalMenu({
          name: source.name,
          error: asDungeonError(error),
          edit: refused && (() => this.edit(refused)),
          retry: () => this.play(source),
          back: navigation.home,
        }),
      );
    }
  }
}
