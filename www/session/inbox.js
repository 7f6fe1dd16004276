// Hands whatever is dropped, pasted or picked to what can open it.

import { fromFile, fromText } from '../dungeon/sources.js';
import { asMapError } from '../map/error.js';
import { isResourceFork, mapsAmong } from '../map/folder.js';
import { interrupting } from '../ui/dom.js';
import { fileLine, fileList } from '../ui/menus/opening.js';
import { acceptDrops } from './drop.js';
import { identifyFile, identifyText } from './identify.js';

/** @import { Sharing } from '../challenge/sharing.js' */
/** @import { DungeonOpener } from '../dungeon/opener.js' */
/** @import { MapOpener } from '../map/opener.js' */
/** @import { Entry } from '../map/source.js' */
/** @import { LoadContext } from '../ui/loading.js' */
/** @import { Navigation } from '../ui/navigation.js' */
/** @import { Shell } from '../ui/shell.js' */
/** @import { Listing } from './drop.js' */
/** @import { Game } from './game.js' */
/** @import { Identity, Kind } from './identify.js' */
/** @typedef {Identity & { entry: Entry }} Identified */
/** @typedef {{ expected?: Kind, importFile?: Parts['importFile'] }} Request */

/**
 * @typedef {object} Parts
 * @property {Pick<Game, 'run' | 'interrupt'>} game
 * @property {Pick<MapOpener, 'offer' | 'offerText'>} maps
 * @property {Pick<DungeonOpener, 'offer'>} dungeons
 * @property {Pick<Sharing, 'open'>} sharing
 * @property {(link: string) => unknown} follow
 * @property {(file: File) => void} importFile
 * @property {Navigation} navigation
 * @property {Pick<Shell, 'loading' | 'showMapWarnings'>} shell
 * @property {HTMLElement} host
 * @property {AbortSignal} signal
 */

const KINDS = 'a dungeon, a map, a replay, an export or a link of this game';

/** What a text that is not clearly anything is taken for, in each mode. @type {Record<string, Kind | undefined>} */
const KIND_OF_MODE = { custom: 'dungeon', map: 'map' };

/** @type {(entries: Entry[], context: LoadContext) => Promise<Identified[] | undefined>} */
async function identifyAll(entries, { signal, report }) {
  // A cub3D project is its maps and their textures, whatever else is in its folder.
  if (entries.some(({ path }) => path.includes('/')) && mapsAmong(entries).length > 0)
    return entries.map((entry) => ({ entry, kind: mapsAmong([entry]).length > 0 ? 'map' : undefined }));
  const files = [];
  for (const entry of entries) {
    if (signal.aborted) return undefined;
    report(`${files.length} of ${entries.length} files read`);
    files.push({ entry, ...(!isResourceFork(entry.path) && (await identifyFile(entry))) });
  }
  return files;
}

export class Inbox {
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    acceptDrops(parts.host, parts.signal, {
      onFiles: (list) => this.#openListing(list),
      onText: (text) => this.#openText(text),
    });
  }

  /**
   * @param {Entry[]} entries Those that were picked.
   * @param {Kind} expected What the button asked for. Its reader says what is wrong with a file of no kind.
   * @param {Parts['importFile']} [importFile] For a menu that has its own place for an import.
   */
  open(entries, expected, importFile) {
    return this.#openListing(async () => entries, { expected, importFile });
  }

  /** @param {string} text */
  #openText(text) {
    const { game, maps, dungeons, follow, shell } = this.#parts;
    const identity = identifyText(text);
    const kind = identity.kind ?? identity.guess ?? KIND_OF_MODE[game.run.status.mode];
    if (kind === 'link') follow(text);
    else if (kind === 'dungeon') dungeons.offer(fromText('the text', text));
    else if (kind === 'map') maps.offerText(text);
    else if (kind === 'export') this.#import(new File([text], 'the text'));
    else shell.showMapWarnings([`That text is not ${KINDS}.`]);
  }

  /** @type {(list: Listing, request?: Request) => Promise<unknown>} */
  #openListing(list, request = {}) {
    const { shell, signal } = this.#parts;
    return this.#reportingFailure(async () => {
      const files = await shell.loading.during('Looking through the files…', async (context) => {
        const entries = await list(context);
        return entries && identifyAll(entries, context);
      });
      if (files && !signal.aborted) await this.#openFiles(files, request);
    });
  }

  /** @param {() => Promise<unknown>} open */
  #reportingFailure(open) {
    return open().catch((error) => this.#parts.shell.showMapWarnings([asMapError(error).message]));
  }

  /** @type {(files: Identified[], request: Request) => Promise<unknown>} */
  async #openFiles(files, { expected, importFile }) {
    const { game, maps, shell } = this.#parts;
    const { mode } = game.run.status;
    if (files.length === 1) {
      const [file] = files;
      const fallback = expected ?? KIND_OF_MODE[mode];
      const isText = fallback === 'dungeon' || fallback === 'map';
      file.kind ??= file.guess ?? (isText && file.text === undefined ? undefined : fallback);
    }
    const known = files.filter(({ kind }) => kind);
    const withMaps = (/** @type {Identified[]} */ chosen) =>
      files.map((file) => ({ ...file.entry, isMap: chosen.includes(file) }));
    const open = (/** @type {Identified} */ file) =>
      file.kind === 'map' ? maps.offer(withMaps([file])) : this.#openFile(file, importFile);

    if (known.length === 1) return open(known[0]);
    if (known.some(({ kind }) => kind !== 'map')) return this.#showList(known, open);
    // With no map among them, they may be textures for the one in view.
    if (known.length > 0 || mode === 'map') return maps.offer(withMaps(known));
    const subject = files.length === 1 ? `${files[0].entry.path} is not` : 'None of those files is';
    shell.showMapWarnings([`${subject} ${KINDS}.`]);
  }

  /**
   * @param {Identified} file Of any kind but a map.
   * @param {Request['importFile']} importFile
   */
  async #openFile({ entry, kind, text }, importFile) {
    const { dungeons, sharing, follow } = this.#parts;
    if (kind === 'dungeon') return dungeons.offer(fromFile(entry));
    if (kind === 'link') return follow(text ?? '');
    const file = new File([await entry.read()], entry.path);
    return kind === 'replay' ? sharing.open(file) : this.#import(file, importFile);
  }

  /** @param {File} file */
  #import(file, importFile = this.#parts.importFile) {
    this.#interrupt();
    importFile(file);
  }

  /** @type {(files: Identified[], open: (file: Identified) => unknown) => void} */
  #showList(files, open) {
    const { navigation } = this.#parts;
    const lines = files
      .sort((a, b) => a.entry.path.localeCompare(b.entry.path, 'en', { numeric: true }))
      .map((file) =>
        fileLine(file.entry.path, () => this.#reportingFailure(async () => open(file)), String(file.kind)),
      );
    this.#interrupt();
    navigation.show(interrupting(fileList('Open which file?', navigation.home, lines)));
  }

  #interrupt() {
    this.#parts.host.focus({ preventScroll: true });
    this.#parts.game.interrupt();
  }
}
