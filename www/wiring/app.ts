// The parts of one game. Only this folder sees them together: it gives each menu the data and commands that it uses.

import type { Sharing } from '../challenge/sharing.js';
import type { DungeonOpener } from '../dungeon/opener.js';
import type { MapOpener } from '../map/opener.js';
import type { Media } from '../media/media.js';
import type { Backups } from '../session/backups.js';
import type { ConfirmLeaving } from '../session/confirm-leaving.js';
import type { Drafts } from '../session/drafts.js';
import type { Game } from '../session/game.js';
import type { Inbox } from '../session/inbox.js';
import type { Launcher } from '../session/launcher.js';
import type { PageContent } from '../session/page-content.js';
import type { Playback } from '../session/playback.js';
import type { Preferences } from '../session/preferences.js';
import type { Profile } from '../session/profile.js';
import type { Navigation } from '../ui/navigation.js';

export interface App {
  game: Game;
  launcher: Launcher;
  pageContent: PageContent;
  playback: Playback;
  confirmLeaving: ConfirmLeaving;
  navigation: Navigation;
  preferences: Preferences;
  profile: Profile;
  drafts: Drafts;
  backups: Backups;
  maps: MapOpener;
  dungeons: DungeonOpener;
  sharing: Sharing;
  media: Media;
  inbox: Inbox;
  host: HTMLElement;
}
