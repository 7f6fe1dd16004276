// One attached game: makes its parts, and gives each the little that it needs of the others.

import { Sharing } from './challenge/sharing.js';
import { DungeonOpener } from './dungeon/opener.js';
import { fromLink } from './dungeon/sources.js';
import { Controls } from './input/controls.js';
import { readFragment } from './links.js';
import { MapOpener } from './map/opener.js';
import { MODES } from './modes.js';
import { acceptArrivals } from './session/arrivals.js';
import { Drafts } from './session/drafts.js';
import { Game } from './session/game.js';
import { Preferences } from './session/preferences.js';
import { Profile } from './session/profile.js';
import { Sound } from './sound/sound.js';
import { menuFor } from './ui/menus.js';
import { Stage } from './ui/stage.js';

/** @import { Options } from './options.js' */
/** @import { Navigation } from './ui/menus.js' */

export class Session {
  #options;

  /**
   * @param {object} setup
   * @param {HTMLElement} setup.host
   * @param {ShadowRoot} setup.root
   * @param {Options} setup.options
   * @param {string[]} setup.problems Bad attributes, to be shown.
   * @param {AbortSignal} setup.signal Ends the session and frees all it holds.
   * @param {(error: unknown) => void} setup.onFailure Called when the game cannot go on.
   */
  constructor({ host, root, options, problems, signal: removed, onFailure }) {
    this.#options = options;
    const crash = new AbortController();
    const ending = new AbortController();
    for (const cause of [removed, crash.signal]) cause.addEventListener('abort', () => ending.abort());
    const { signal } = ending;
    /** @param {unknown} error */
    function fail(error) {
      if (signal.aborted) return;
      crash.abort();
      onFailure(error);
    }

    const stage = new Stage(host, root, signal);
    problems.forEach(stage.notify);
    const profile = new Profile(stage, signal, fail);
    const preferences = new Preferences(profile, options.look);
    profile.addEventListener('change', () => stage.menus.refresh());
    const sound = new Sound(host, signal, stage.notify);
    const menuContext = () => ({ game, navigation, preferences, profile, maps, dungeons, sharing, host });
    /** @type {Navigation} */
    const navigation = {
      show: (menu) => stage.showMenu(menu),
      home: () => stage.showMenu(menuFor(menuContext())),
      notify: stage.notify,
    };
    /** @type {Game} */
    const game = new Game({
      host,
      signal,
      options,
      stage,
      sound,
      profile,
      preferences,
      showMenu: navigation.home,
      onPhaseChange: () => {
        dungeons.editor?.followPhase();
        this.controls.letGo();
      },
      onFailure: fail,
    });
    const openerParts = { game, stage, navigation, drafts: new Drafts(profile, signal), host, signal };
    const maps = new MapOpener(openerParts);
    const dungeons = new DungeonOpener(openerParts);
    const sharing = new Sharing({ game, stage, navigation, dungeons, host, signal });
    acceptArrivals(menuContext(), { stage, follow: (link) => this.follow(link), signal });
    function askToSkip() {
      const menu = game.run.mode.skipMenu?.(menuContext());
      if (!menu) return;
      game.interrupt();
      navigation.show(menu);
    }
    const rules = game.run.mode.seeded?.rulesOf?.(game.run.status);
    if (options.rules && rules && options.rules !== String(rules))
      stage.notify(
        `This link is for rules ${options.rules}, and the game has rules ${rules}: the run may differ.`,
      );

    this.game = game;
    this.maps = maps;
    this.dungeons = dungeons;
    this.sharing = sharing;
    this.controls = new Controls({ game, stage, settings: preferences.values, askToSkip, host, signal });

    window.addEventListener('pagehide', () => game.save(), { signal });
    // After a panic the engine is still borrowed, and cannot be used or freed.
    signal.addEventListener('abort', () => {
      if (crash.signal.aborted) return;
      game.close();
      profile.stored.free();
    });
  }

  /** @param {string} link One that came after the game began. */
  async follow(link) {
    const fragment = readFragment(link);
    if (await this.sharing.begin({ ...this.#options, replay: undefined, fragment })) return;
    const packed = fragment.get('dungeon');
    if (packed !== null) this.dungeons.invite(fromLink(packed));
  }

  async begin() {
    if (await this.sharing.begin(this.#options)) return;
    const [{ open }, packed] = [MODES[this.#options.plan.mode], this.#options.fragment.get('dungeon')];
    if (packed !== null) await this.dungeons.begin(fromLink(packed), { autostart: this.#options.autostart });
    else if (open) await open(this, this.#options);
    else if (this.#options.autostart) this.game.resume();
    else this.game.showTitle();
  }
}
