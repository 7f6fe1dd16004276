// What the player and the page can do with maps: open one from any source, learn why not, and edit it.

import { listWarnings } from '../editor/diagnostics.js';
import { focusMap, mapListMenu, refusalMenu } from '../ui/menus/maps.js';
import { LARGEST_EDITABLE, mapEditor, PASTED } from './editor.js';
import { asMapError } from './error.js';
import { mapsAmong, NO_MAP } from './folder.js';
import { MapLoader } from './loader.js';
import { MapReader } from './reader.js';
import { fromSample, fromText, fromUrl, SAMPLES } from './sources.js';

/** @import { Editor } from '../editor/editor.js' */
/** @import { Backups } from '../session/backups.js' */
/** @import { Draft, Drafts } from '../session/drafts.js' */
/** @import { Game } from '../session/game.js' */
/** @import { ConfirmLeaving } from '../session/confirm-leaving.js' */
/** @import { Launcher } from '../session/launcher.js' */
/** @import { Navigation } from '../ui/navigation.js' */
/** @import { Shell } from '../ui/shell.js' */
/** @import { Reading } from './reader.js' */
/** @import { Entry, Source } from './source.js' */

/**
 * @typedef {object} Parts
 * @property {Pick<Game, 'run' | 'resume' | 'interrupt' | 'showTitle'>} game
 * @property {Pick<Launcher, 'enterLevel'>} launcher
 * @property {ConfirmLeaving} confirmLeaving
 * @property {Pick<Shell, 'element' | 'showSidePanel' | 'showMapWarnings' | 'loading'>} shell
 * @property {Navigation} navigation
 * @property {Drafts} drafts
 * @property {Backups} backups
 * @property {HTMLElement} host
 * @property {AbortSignal} signal
 */

export class MapOpener {
  /** The maps of the latest folder. @type {Source[]} */
  #choices = [];
  /** The one that the player chose last. @type {Source | undefined} */
  #chosen;
  /** The code of each source's refusal, if its last try was refused. @type {WeakMap<Source, string>} */
  #refusals = new WeakMap();
  /** @type {{ editor: Editor, reader: MapReader } | undefined} */
  #editing;
  /** The editor that each map had last, whose draft is the one in view. @type {WeakMap<MapReader, Editor>} */
  #editors = new WeakMap();
  /** Where each draft finds its textures, until the page is left. @type {Map<string, Source>} */
  #draftSources = new Map();
  #loader;
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    const { game, launcher, shell, signal } = parts;
    this.#parts = parts;
    this.#loader = new MapLoader({ game, launcher, loading: shell.loading, signal });
  }

  /** The source of the current map. */
  get source() {
    return this.#loader.current?.reader.source;
  }

  /** The current map, which is another object after each edit. */
  get version() {
    return this.#loader.current;
  }

  get #inEditor() {
    return this.#editing?.editor.element.isConnected ? this.#editing : undefined;
  }

  /** Whether the latest folder has more than one map. */
  get hasList() {
    return this.#choices.length > 1;
  }

  /** Lists that folder's maps, at the one that was chosen last. */
  showList(back = this.#parts.navigation.home) {
    const { navigation } = this.#parts;
    const maps = this.#choices.map((source) => ({
      name: source.name,
      refusal: this.#refusals.get(source),
      isCurrent: source === this.source,
      open: () => this.open(source),
    }));
    const menu = mapListMenu({ maps, back });
    navigation.show(menu);
    if (this.#chosen) focusMap(menu, this.#choices.indexOf(this.#chosen));
  }

  /**
   * Shows the map at `address`, or else the current map, or else the first sample.
   * @param {string} [address]
   * @param {boolean} [autostart]
   */
  async begin(address, autostart) {
    const [{ game, signal }, loader] = [this.#parts, this.#loader];
    const wanted = address ? fromUrl(address) : undefined;
    const refusal = wanted && (await loader.open(wanted, false).then(this.#showWarnings, asMapError));
    if (signal.aborted) return;
    if (!wanted || refusal) {
      await (loader.current
        ? loader.show(loader.current)
        : loader.open(fromSample(Object.keys(SAMPLES)[0]), false));
    }
    if (signal.aborted) return;
    if (autostart && !refusal) game.resume();
    else game.showTitle();
    if (wanted && refusal) this.#showRefusal(wanted, refusal);
  }

  /**
   * Starts a map, or rejects and leaves the game as it was.
   * @param {Source} source
   * @param {boolean} lenient
   */
  async load(source, lenient) {
    const reading = await this.#loader
      .open(source, lenient)
      .catch((error) => Promise.reject(asMapError(error)));
    this.#parts.shell.showSidePanel(undefined);
    this.#parts.game.resume();
    this.#showWarnings(reading);
    return reading.warnings;
  }

  /**
   * Starts a map for the player, or shows them what is wrong with it.
   * @param {Source} source
   */
  open(source, lenient = false) {
    this.#parts.host.focus({ preventScroll: true });
    // Typing would bring the editor's map back.
    this.#parts.shell.showSidePanel(undefined);
    this.#chosen = source;
    if (!lenient) this.#refusals.delete(source);
    return this.load(source, lenient).catch((error) => this.#showRefusal(source, error));
  }

  /**
   * Opens the map among some files, or lists the maps. With none, they are textures.
   * @param {Entry[]} entries
   */
  offer(entries) {
    const maps = mapsAmong(entries);
    if (maps.length === 0) return this.addTextures(entries);
    this.#parts.confirmLeaving('map', () => {
      this.#choices = maps;
      if (maps.length === 1) return this.open(maps[0]);
      this.#parts.host.focus({ preventScroll: true });
      this.#parts.game.interrupt();
      this.showList();
    });
  }

  /** @param {string} text */
  offerText(text) {
    this.#parts.confirmLeaving('map', () => this.open(fromText(PASTED, text)));
  }

  /**
   * Gives more files to the map in the editor, or else to the one in view.
   * @param {Entry[]} entries
   */
  async addTextures(entries) {
    const [{ shell }, loader, editing] = [this.#parts, this.#loader, this.#inEditor];
    const { current } = loader;
    if (!current || !loader.isInView) return shell.showMapWarnings([NO_MAP]);
    const reader = editing?.reader ?? current.reader;
    const isUsed = await loader.addTextures(reader, entries);
    if (editing) await editing.editor.check();
    else if (isUsed) await loader.show(current).then(this.#showWarnings);
    if (!isUsed && !editing)
      shell.showMapWarnings([`${NO_MAP} Nor is there a texture that ${reader.source.name} names.`]);
  }

  /** @param {Source} [source] Absent for the map in view. */
  async edit(source) {
    const { current } = this.#loader;
    if (!source) return current && this.#showEditor(current.reader, current.lenient);
    await this.#loader.fetch(source).then(
      (reader) => this.#showEditor(reader, false),
      (error) => this.#showRefusal(source, error),
    );
  }

  /** @param {Draft} listed */
  editDraft(listed) {
    const draft = this.#parts.drafts.refreshed(listed);
    const text = draft.original || draft.text;
    const source = this.#draftSources.get(draft.id) ?? fromText(draft.name, text);
    return this.#showEditor(new MapReader(source, new TextEncoder().encode(text)), false, draft);
  }

  /** @type {(reader: MapReader, lenient: boolean, draft?: Draft) => Promise<void>} */
  async #showEditor(reader, lenient, draft) {
    const [{ game, shell, navigation, signal }, loader] = [this.#parts, this.#loader];
    if (reader.original.length > LARGEST_EDITABLE)
      return navigation.notify(`The editor takes maps of up to ${LARGEST_EDITABLE >> 20} MiB.`);
    // A text that is refused needs a map beside it, and no run should go on behind an editor.
    if (!loader.isInView) await this.begin();
    if (signal.aborted) return;
    const last = this.#editors.get(reader);
    const editor =
      last && !last.draft.isOutdated
        ? last
        : this.#createEditor(reader, draft ?? this.#draftOf(reader), lenient);
    this.#editors.set(reader, editor);
    this.#editing = { editor, reader };
    game.resume();
    shell.element.dataset.editor = 'map';
    shell.showSidePanel(editor.element);
    editor.field.focus();
    await editor.start();
  }

  /** A map's changes come back with it. A file that has changed since is another map. @param {MapReader} reader */
  #draftOf(reader) {
    const [{ drafts }, { name }] = [this.#parts, reader.source];
    const [last, text] = [this.#editors.get(reader)?.draft, new TextDecoder().decode(reader.original)];
    if (last?.state === 'overtaken') return drafts.refreshed(last.current);
    return drafts.findBySource('map', text, name) ?? drafts.create('map', name, text);
  }

  /** @type {(reader: MapReader, draft: Draft, lenient: boolean) => Editor} */
  #createEditor(reader, draft, lenient) {
    const { shell, drafts, backups } = this.#parts;
    draft.lenient ||= lenient;
    const editor = mapEditor({
      reader,
      draft,
      drafts,
      backups,
      show: (version) => {
        this.#draftSources.set(editor.draft.current.id, reader.source);
        return this.#loader.show(version);
      },
      addTextures: (entries) => this.addTextures(entries),
      close: () => shell.showSidePanel(undefined),
    });
    return editor;
  }

  #showWarnings = (/** @type {Reading} */ { warnings }) =>
    this.#parts.shell.showMapWarnings(listWarnings(warnings));

  /** @type {(source: Source, error: unknown) => void} */
  #showRefusal(source, error) {
    const [{ game, navigation, signal }, refusal] = [this.#parts, asMapError(error)];
    if (signal.aborted) return;
    this.#refusals.set(source, refusal.code);
    game.interrupt();
    navigation.show(
      refusalMenu({
        name: source.name,
        error: refusal,
        playLeniently: () => this.open(source, true),
        edit: () => this.edit(source),
        retry: () => this.open(source),
        openFiles: (entries) => this.offer(entries),
        showList: this.hasList && this.#choices.includes(source) ? () => this.showList() : undefined,
        back: navigation.home,
      }),
    );
  }
}
