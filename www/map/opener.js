// The map in hand: opens one from any source, and shows why when it cannot.

import { Engine } from '../core/voidwalker.js';
import { lossMenu, mapListMenu, refusalMenu } from '../ui/menus/maps.js';
import { acceptDrops } from './drop.js';
import { Editor } from './editor.js';
import { asMapError, describeWarning, MapReader } from './reader.js';
import { fromSample, fromText, fromUrl, mapsAmong, SAMPLES } from './sources.js';

/** @import { Game } from '../session/game.js' */
/** @import { Navigation } from '../ui/menus.js' */
/** @import { Stage } from '../ui/stage.js' */
/** @import { Warning } from '../types.js' */
/** @import { Entry, Source } from './sources.js' */

/** Bytes. A text field is too slow with more. */
const LARGEST_EDITABLE = 2 << 20;
const MOST_WARNINGS_SHOWN = 6;

/**
 * @typedef {object} Parts
 * @property {Pick<Game, 'phase' | 'run' | 'enterLevel' | 'resume' | 'interrupt' | 'showTitle'>} game
 * @property {Pick<Stage, 'showSidePanel' | 'showMapWarnings'>} stage
 * @property {Navigation} navigation
 * @property {HTMLElement} host
 * @property {AbortSignal} signal
 */

export class MapOpener {
  /** The maps of the latest folder. @type {Source[]} */
  choices = [];
  /** @type {{ reader: MapReader, text: Blob, lenient: boolean } | undefined} */
  #current;
  /** It outlasts its panel, and keeps what was typed until another map is opened. @type {Editor | undefined} */
  #editor;
  /** Maps are read one at a time, so the last one asked for is the one that stays. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #game;
  #stage;
  #navigation;
  #host;
  #signal;

  /** @param {Parts} parts */
  constructor({ game, stage, navigation, host, signal }) {
    this.#game = game;
    this.#stage = stage;
    this.#navigation = navigation;
    this.#host = host;
    this.#signal = signal;
    acceptDrops(host, signal, {
      onFiles: (entries) => this.#askIfCostly(() => this.offer(entries)),
      onText: (text) => this.#askIfCostly(() => this.open(fromText('pasted.cub', text))),
    });
    signal.addEventListener('abort', () => this.#inTurn(async () => this.#current?.reader.free()));
  }

  get name() {
    return this.#current?.reader.source.name ?? '';
  }

  get #isShowingMap() {
    return this.#game.run.status.mode === 'map';
  }

  get #menuContext() {
    return { maps: this, navigation: this.#navigation };
  }

  /**
   * Shows the map at `address`, or else the map in hand, or else the first sample.
   * @param {string} [address]
   * @param {boolean} [autostart]
   */
  async begin(address, autostart) {
    const wanted = address ? fromUrl(address) : undefined;
    const refusal = wanted && (await this.#readAndPlay(wanted, false).then(this.#showWarnings, asMapError));
    if (!wanted || refusal) {
      const { reader, text, lenient } = this.#current ?? { reader: undefined };
      if (reader) await this.#inTurn(() => this.#play(reader, text, lenient));
      else await this.#readAndPlay(fromSample(Object.keys(SAMPLES)[0]), false);
    }
    if (this.#signal.aborted) return;
    if (autostart && !refusal) this.#game.resume();
    else this.#game.showTitle();
    if (wanted && refusal) this.#showRefusal(wanted, refusal);
  }

  /**
   * Starts a map, or rejects and leaves the game as it was.
   * @param {Source} source
   * @param {boolean} lenient
   */
  async load(source, lenient) {
    const warnings = await this.#readAndPlay(source, lenient).catch((error) =>
      Promise.reject(asMapError(error)),
    );
    this.closeEditor();
    this.#editor = undefined;
    this.#game.resume();
    this.#showWarnings(warnings);
    return warnings;
  }

  /**
   * Starts a map for the player, or shows them what is wrong with it.
   * @param {Source} source
   */
  open(source, lenient = false) {
    this.#host.focus({ preventScroll: true });
    return this.load(source, lenient).catch((error) => this.#showRefusal(source, error));
  }

  /** @param {Promise<Entry[]> | Entry[]} entries */
  async offer(entries) {
    try {
      this.choices = mapsAmong(await entries);
    } catch (error) {
      return this.#navigation.notify(asMapError(error).message);
    }
    if (this.choices.length === 1) return this.open(this.choices[0]);
    this.#host.focus({ preventScroll: true });
    this.#interruptWith(mapListMenu(this.#menuContext));
  }

  /** @param {Source} [source] Absent for the map in hand. */
  async edit(source) {
    const editor = (!source && this.#editor) || (await this.#editorFor(source));
    if (!editor || this.#signal.aborted) return;
    this.#editor = editor;
    // A text that is refused needs a map beside it, and no run should go on behind an editor.
    if (!this.#isShowingMap) await this.begin();
    this.#game.resume();
    this.#stage.showSidePanel(editor.element);
    editor.start();
  }

  closeEditor() {
    this.#stage.showSidePanel(undefined);
  }

  /** @param {Source} [source] */
  async #editorFor(source) {
    const current = source ? undefined : this.#current;
    const reader = source ? new MapReader(source) : current?.reader;
    const file = current?.text ?? (await source?.read().catch(() => undefined));
    if (!reader || !file) return void this.#navigation.notify('The map could not be read.');
    if (file.size > LARGEST_EDITABLE)
      return void this.#navigation.notify(`The editor takes maps of up to ${LARGEST_EDITABLE >> 20} MiB.`);

    return new Editor({
      name: reader.source.name,
      text: await file.text(),
      lenient: current?.lenient ?? false,
      apply: (text, lenient) => this.#inTurn(() => this.#play(reader, new Blob([text]), lenient)),
      close: () => this.closeEditor(),
    });
  }

  /**
   * A drop or a paste may be a slip, and neither a hunt nor typing is saved.
   * @param {() => unknown} open
   */
  #askIfCostly(open) {
    const { run, phase } = this.#game;
    const isUnderWay = phase === 'playing' || phase === 'paused';
    const loss =
      (isUnderWay && run.mode.lossOnLeaving) ||
      (this.#editor?.hasChanges && 'discards your changes in the editor');
    if (!loss) return open();
    this.#host.focus({ preventScroll: true });
    this.#interruptWith(lossMenu(this.#navigation, loss, open));
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** @type {(source: Source, lenient: boolean) => Promise<Warning[]>} */
  #readAndPlay(source, lenient) {
    return this.#inTurn(async () => this.#play(new MapReader(source), await source.read(), lenient));
  }

  /** @type {(reader: MapReader, text: Blob, lenient: boolean) => Promise<Warning[]>} */
  async #play(reader, text, lenient) {
    const { map, warnings } = await reader.read(text, lenient);
    const before = this.#current?.reader;
    this.#current = { reader, text, lenient };
    if (before !== reader) before?.free();
    if (this.#signal.aborted) {
      map.free();
      throw new Error('the game was removed.');
    }
    this.#game.enterLevel(this.name, () => {
      const engine = Engine.map(map);
      if (before === reader && this.#isShowingMap) engine.takeStanceFrom(this.#game.run.engine);
      return engine;
    });
    return warnings;
  }

  #showWarnings = (/** @type {Warning[]} */ warnings) => {
    const more = warnings.length - MOST_WARNINGS_SHOWN;
    const lines = warnings.slice(0, MOST_WARNINGS_SHOWN).map(describeWarning);
    this.#stage.showMapWarnings(more > 0 ? [...lines, `The editor lists ${more} more.`] : lines);
  };

  /** @type {(source: Source, error: unknown) => void} */
  #showRefusal(source, error) {
    this.#interruptWith(refusalMenu(this.#menuContext, source, asMapError(error)));
  }

  /** @param {HTMLElement} menu */
  #interruptWith(menu) {
    if (this.#signal.aborted) return;
    this.#game.interrupt();
    this.#navigation.show(menu);
  }
}
