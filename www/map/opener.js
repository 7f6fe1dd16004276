// What the player and the page can do with maps: open one from any source, learn why not, and edit it.

import { lossMenu, refusalMenu, showMapList } from '../ui/menus/maps.js';
import { acceptDrops } from './drop.js';
import { Editor, LARGEST_EDITABLE } from './editor.js';
import { asMapError } from './error.js';
import { mapsAmong, NO_MAP } from './folder.js';
import { MapLoader } from './loader.js';
import { describeWarning, MapReader } from './reader.js';
import { fromSample, fromText, fromUrl, SAMPLES } from './sources.js';

/** @import { Draft } from '../core/voidwalker.js' */
/** @import { Drafts } from '../session/drafts.js' */
/** @import { Game } from '../session/game.js' */
/** @import { Navigation } from '../ui/menus.js' */
/** @import { Stage } from '../ui/stage.js' */
/** @import { Listing } from './drop.js' */
/** @import { Entry } from './folder.js' */
/** @import { Reading } from './reader.js' */
/** @import { Source } from './sources.js' */

const MOST_WARNINGS_SHOWN = 6;

/**
 * @typedef {object} Parts
 * @property {Pick<Game, 'lossOnLeaving' | 'run' | 'enterLevel' | 'resume' | 'interrupt' | 'showTitle'>} game
 * @property {Pick<Stage, 'showSidePanel' | 'showMapWarnings' | 'waits'>} stage
 * @property {Navigation} navigation
 * @property {Drafts} drafts
 * @property {HTMLElement} host
 * @property {AbortSignal} signal
 */

export class MapOpener {
  /** The maps of the latest folder. @type {Source[]} */
  choices = [];
  /** The one that the player chose last. @type {Source | undefined} */
  chosen;
  /** The code of each source's refusal, if its last try was refused. @type {WeakMap<Source, string>} */
  refusals = new WeakMap();
  /** @type {Editor | undefined} */
  #editor;
  /** Where each draft finds its textures, until the page is left. @type {Map<string, Source>} */
  #draftSources = new Map();
  #loader;
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    const { game, stage, drafts, host, signal } = parts;
    this.#parts = parts;
    this.#loader = new MapLoader({ game, waits: stage.waits, signal });
    this.drafts = drafts;
    acceptDrops(host, signal, {
      onFiles: (list) => this.#offerDrop(list),
      onText: (text) => this.#askIfCostly(() => this.open(fromText('pasted.cub', text))),
    });
  }

  /** The source of the map in hand. */
  get source() {
    return this.#loader.current?.reader.source;
  }

  get #openEditor() {
    return this.#editor?.element.isConnected ? this.#editor : undefined;
  }

  get #menuContext() {
    return { maps: this, navigation: this.#parts.navigation };
  }

  /**
   * Shows the map at `address`, or else the map in hand, or else the first sample.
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
    this.#parts.stage.showSidePanel(undefined);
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
    this.#parts.stage.showSidePanel(undefined);
    this.chosen = source;
    if (!lenient) this.refusals.delete(source);
    return this.load(source, lenient).catch((error) => this.#showRefusal(source, error));
  }

  /**
   * Opens the map among some files, or lists the maps. With none, they are textures.
   * @param {Entry[]} entries
   */
  offer(entries) {
    const maps = mapsAmong(entries);
    if (maps.length === 0) return this.addTextures(entries);
    this.#askIfCostly(() => {
      this.choices = maps;
      if (maps.length === 1) return this.open(maps[0]);
      this.#takeAttention();
      showMapList(this.#menuContext);
    });
  }

  /**
   * Gives more files to the map in the editor, or else to the one in view.
   * @param {Entry[]} entries
   */
  async addTextures(entries) {
    const [{ stage }, loader, editor] = [this.#parts, this.#loader, this.#openEditor];
    const { current } = loader;
    if (!current || !loader.isInView) return stage.showMapWarnings([NO_MAP]);
    const reader = editor?.reader ?? current.reader;
    const isUsed = await loader.addTextures(reader, entries);
    if (editor) await editor.check();
    else if (isUsed) await loader.show(current).then(this.#showWarnings);
    if (!isUsed && !editor)
      stage.showMapWarnings([`${NO_MAP} Nor is there a texture that ${reader.source.name} names.`]);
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

  /** @param {Draft} draft */
  editDraft(draft) {
    const { id, name, original } = draft;
    const source = this.#draftSources.get(id) ?? fromText(name, original);
    return this.#showEditor(new MapReader(source, new TextEncoder().encode(original)), false, draft);
  }

  /** @type {(reader: MapReader, lenient: boolean, draft?: Draft) => Promise<void>} */
  async #showEditor(reader, lenient, draft) {
    const [{ game, stage, navigation, drafts, signal }, loader] = [this.#parts, this.#loader];
    if (reader.original.length > LARGEST_EDITABLE)
      return navigation.notify(`The editor takes maps of up to ${LARGEST_EDITABLE >> 20} MiB.`);
    // A text that is refused needs a map beside it, and no run should go on behind an editor.
    if (!loader.isInView) await this.begin();
    if (signal.aborted) return;
    if (this.#openEditor?.reader !== reader) {
      this.#editor = new Editor({
        reader,
        lenient,
        drafts,
        draft,
        show: (version) => loader.show(version),
        addTextures: (entries) => this.addTextures(entries),
        close: () => stage.showSidePanel(undefined),
      });
      this.#draftSources.set(this.#editor.draftId, reader.source);
    }
    game.resume();
    stage.showSidePanel(this.#editor?.element);
    await this.#editor?.start();
  }

  /** @param {Listing} list */
  async #offerDrop(list) {
    const { stage } = this.#parts;
    try {
      const entries = await stage.waits.during('Looking through the files…', list);
      if (entries) await this.offer(entries);
    } catch (error) {
      stage.showMapWarnings([asMapError(error).message]);
    }
  }

  /**
   * A drop or a paste may be a slip, and not every run is saved.
   * @param {() => unknown} open
   */
  #askIfCostly(open) {
    const { game, navigation } = this.#parts;
    const loss = game.lossOnLeaving();
    if (!loss) return open();
    this.#takeAttention();
    navigation.show(lossMenu(navigation, loss, open));
  }

  #showWarnings = (/** @type {Reading} */ { warnings }) => {
    const more = warnings.length - MOST_WARNINGS_SHOWN;
    const lines = warnings.slice(0, MOST_WARNINGS_SHOWN).map(describeWarning);
    this.#parts.stage.showMapWarnings(more > 0 ? [...lines, `The editor lists ${more} more.`] : lines);
  };

  /** @type {(source: Source, error: unknown) => void} */
  #showRefusal(source, error) {
    const [{ game, navigation, signal }, refusal] = [this.#parts, asMapError(error)];
    if (signal.aborted) return;
    this.refusals.set(source, refusal.code);
    game.interrupt();
    navigation.show(refusalMenu(this.#menuContext, source, refusal));
  }

  #takeAttention() {
    this.#parts.host.focus({ preventScroll: true });
    this.#parts.game.interrupt();
  }
}
