// Where a dungeon's text comes from: a link, a URL, a file, the examples, or the game itself.

import { DungeonFile } from '../core/voidwalker.js';
import { download } from '../download.js';
import { readFile } from '../files.js';
import { unpack } from '../links/payload.js';
import { dungeonInPage, rulesInPage } from './markup.js';
import { checkSize, decodeDungeon, DungeonError } from './reader.js';

/** @import { LinkError } from '../links/payload.js' */
/** @import { Entry } from '../map/source.js' */
/** @import { LoadContext } from '../ui/loading.js' */
/**
 * @typedef {{ name: string, read: (context?: LoadContext) => Promise<string>, rules?: number, isOwn?: boolean }} Source
 * What `isOwn` came from the player's own disk or clipboard, so they may be its author. A file's `rules` are
 * known only once it has been read.
 */
/** @typedef {{ file: string, title: string, about: string }} Example */

/** What a new dungeon begins as. */
export const STARTER = `title: My dungeon
// Or ruins, mines, ossuary, void.
region: cellars
// A letter of your own.
!: sign, says Make me yours.

// Each letter below is a cell.
#############
#t...t#t...t#
#....!#..I..#
#@....+..s.>#
#...~h#..I..#
#t.~~t#$...t#
#############
`;

/** Bytes. A downloaded game has its dungeon first, within this many more than the dungeon's own limit. */
const PAGE_HEAD = 4096;

/** @type {(name: string, text: string) => Source} */
export const fromText = (name, text) => ({
  name,
  rules: rulesInPage(text),
  read: async () => dungeonInPage(text) ?? text,
});

/** @type {(fragment: URLSearchParams) => Source} */
export const fromLink = (fragment) => ({
  name: 'the link',
  // Links carried no number while there was only the first set.
  rules: Number.parseInt(fragment.get('rules') ?? '1'),
  read: () =>
    unpack(fragment.get('dungeon') ?? '', DungeonFile.largest()).then(
      decodeDungeon,
      (/** @type {LinkError} */ error) => {
        if (error.code === 'too-large') checkSize(Infinity);
        throw new DungeonError(error);
      },
    ),
});

/** @type {(address: string) => Source} */
export const fromUrl = (address) => ({
  name: address,
  async read(context) {
    const url = new URL(address, document.baseURI);
    return decodeDungeon((await download(url, { signal: context?.signal, onProgress: checkSize })).file);
  },
});

/** @type {(entry: Entry) => Source} */
export function fromFile({ path, read }) {
  /** @type {Source} */
  const source = {
    name: path,
    isOwn: true,
    async read() {
      const file = await read();
      const head = file.slice(0, DungeonFile.largest() + PAGE_HEAD);
      const text = await decodeDungeon(head, head.size < file.size);
      const within = dungeonInPage(text);
      if (!within) checkSize(file.size);
      source.rules = rulesInPage(text);
      return within ?? text;
    },
  };
  return source;
}

/** @type {(example: Example) => Source} */
export const fromExample = ({ file, title }) => ({
  name: title,
  read: async (context) => decodeDungeon(await readFile(`dungeons/${file}`, context?.signal)),
});

/** @type {(context: LoadContext) => Promise<Example[]>} */
export const listExamples = async ({ signal }) =>
  JSON.parse(await (await readFile('dungeons/index.json', signal)).text());
