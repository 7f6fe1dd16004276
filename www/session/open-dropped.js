// Tells what has been dropped or pasted, and hands it to what can open it.

import { isReplay } from '../challenge/sharing.js';
import { fromFile, fromText } from '../dungeon/sources.js';
import { asMapError } from '../map/error.js';
import { acceptDrops } from './drop.js';

/** @import { Sharing } from '../challenge/sharing.js' */
/** @import { DungeonOpener } from '../dungeon/opener.js' */
/** @import { MapOpener } from '../map/opener.js' */
/** @import { Entry } from '../map/source.js' */
/** @import { Shell } from '../ui/shell.js' */
/** @import { Game } from './game.js' */

const DUNGEON_NAME = /^[^./]+$|^[^/]+\.(txt|text|md|html?|vw|voidwalker|dungeon)$/i;
const MAP_TEXT = /^[ \t]*(NO|SO|WE|EA)[ \t]/m;
/** A row with a start, or one of walls. */
const DUNGEON_TEXT = /^[^:\n]*@|^[ \t]*##|text\/voidwalker/m;
/** Perhaps among other words. */
const LINK = /#(dungeon|challenge|replay)=\S+/;

/**
 * @param {object} parts
 * @param {Pick<Game, 'run'>} parts.game
 * @param {Pick<MapOpener, 'offer' | 'offerText'>} parts.maps
 * @param {Pick<DungeonOpener, 'offer'>} parts.dungeons
 * @param {Pick<Sharing, 'open'>} parts.sharing
 * @param {(link: string) => unknown} parts.follow
 * @param {Pick<Shell, 'loading' | 'showMapWarnings'>} parts.shell
 * @param {HTMLElement} parts.host
 * @param {AbortSignal} parts.signal
 */
export function openDropsAndPastes({ game, maps, dungeons, sharing, follow, shell, host, signal }) {
  /** @param {Entry[]} entries */
  async function open(entries) {
    const [first] = entries;
    if (entries.length === 1 && isReplay({ name: first.path }))
      return sharing.open(new File([await first.read()], first.path));
    if (!first || !entries.every(({ path }) => DUNGEON_NAME.test(path))) return maps.offer(entries);
    if (entries.length === 1) dungeons.offer(fromFile(first));
    else shell.showMapWarnings(['Drop one dungeon at a time.']);
  }

  acceptDrops(host, signal, {
    async onFiles(list) {
      try {
        const entries = await shell.loading.during('Looking through the files…', list);
        if (entries) await open(entries);
      } catch (error) {
        shell.showMapWarnings([asMapError(error).message]);
      }
    },
    onText(text) {
      const [link] = DUNGEON_TEXT.test(text) ? [] : (text.match(LINK) ?? []);
      const isDungeon =
        !MAP_TEXT.test(text) && (DUNGEON_TEXT.test(text) || game.run.status.mode === 'custom');
      if (link) follow(link);
      else if (isDungeon) dungeons.offer(fromText('the text', text));
      else maps.offerText(text);
    },
  });
}
