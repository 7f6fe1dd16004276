// Tells what has been dropped or pasted, and hands it to what can open it.

import { isReplay } from '../challenge/sharing.js';
import { fromFile, fromText } from '../dungeon/sources.js';
import { asMapError } from '../map/error.js';
import { acceptDrops } from './drop.js';

/** @import { Entry } from '../map/folder.js' */
/** @import { MenuContext } from '../ui/menus.js' */
/** @import { Stage } from '../ui/stage.js' */

const DUNGEON_NAME = /^[^./]+$|^[^/]+\.(txt|text|md|html?|vw|voidwalker|dungeon)$/i;
const MAP_TEXT = /^[ \t]*(NO|SO|WE|EA)[ \t]/m;
/** A row with a start, or one of walls. */
const DUNGEON_TEXT = /^[^:\n]*@|^[ \t]*##|text\/voidwalker/m;
/** Perhaps among other words. */
const LINK = /#(dungeon|challenge|replay)=\S+/;

/**
 * @param {Pick<MenuContext, 'game' | 'maps' | 'dungeons' | 'sharing' | 'host'>} context
 * @param {{ stage: Pick<Stage, 'waits' | 'showMapWarnings'>, follow: (link: string) => unknown, signal: AbortSignal }} parts
 */
export function acceptArrivals({ game, maps, dungeons, sharing, host }, { stage, follow, signal }) {
  /** @param {Entry[]} entries */
  async function open(entries) {
    const [first] = entries;
    if (entries.length === 1 && isReplay({ name: first.path }))
      return sharing.open(new File([await first.read()], first.path));
    if (!first || !entries.every(({ path }) => DUNGEON_NAME.test(path))) return maps.offer(entries);
    if (entries.length === 1) dungeons.offer(fromFile(first));
    else stage.showMapWarnings(['Drop one dungeon at a time.']);
  }

  acceptDrops(host, signal, {
    async onFiles(list) {
      try {
        const entries = await stage.waits.during('Looking through the files…', list);
        if (entries) await open(entries);
      } catch (error) {
        stage.showMapWarnings([asMapError(error).message]);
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
