// One attached game: makes its parts, and gives each the little that it needs of the others.

import { doubtAboutRules } from './catalogue.js';
import { Sharing } from './challenge/sharing.js';
import { DungeonOpener } from './dungeon/opener.js';
import { fromLink, fromText } from './dungeon/sources.js';
import { Controls } from './input/controls.js';
import { listenToDevices } from './input/devices.js';
import { homeProblem } from './links/home.js';
import { doubtAbout, hasPayload, isLink, readLink } from './links/read.js';
import { MapOpener } from './map/opener.js';
import { Media } from './media/media.js';
import { Address } from './session/address.js';
import { Backups } from './session/backups.js';
import { leavingConfirmer } from './session/confirm-leaving.js';
import { Detail } from './session/detail.js';
import { Drafts } from './session/drafts.js';
import { Game } from './session/game.js';
import { Inbox } from './session/inbox.js';
import { Launcher } from './session/launcher.js';
import { PageContent } from './session/page-content.js';
import { Plans } from './session/plans.js';
import { Playback } from './session/playback.js';
import { Preferences } from './session/preferences.js';
import { Presenter } from './session/presenter.js';
import { Profile } from './session/profile.js';
import { RunSlot } from './session/run-slot.js';
import { Sound } from './sound/sound.js';
import { Shell } from './ui/shell.js';
import { followSettings } from './wiring/links.js';
import { menuFor, skipLevel } from './wiring/menus.js';
import { MODE_WIRING } from './wiring/modes.js';
import { showImport } from './wiring/saves.js';

/** @import { Source as MapSource } from './map/source.js' */
/** @import { Options } from './options.js' */
/** @import { Navigation } from './ui/navigation.js' */
/** @import { App } from './wiring/app.js' */

export class Session {
  #options;
  /** @type {App} */
  #app;
  /** Only the game's own page has one. @type {Address | undefined} */
  #address;

  /**
   * @param {object} setup
   * @param {HTMLElement & { ownsAddress: boolean }} setup.host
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

    const shell = new Shell(host, root, signal);
    for (const problem of [...problems, homeProblem()]) if (problem) shell.notify(problem);
    const profile = new Profile(shell, signal, fail);
    const preferences = new Preferences(profile, options.settings);
    const settings = preferences.values;
    profile.addEventListener('change', () => shell.refresh());
    /** @type {Navigation} */
    const navigation = {
      show: (menu) => shell.showMenu(menu),
      home: () => {
        shell.showMenu(menuFor(this.#app));
        this.#address?.update();
      },
      notify: shell.notify,
    };

    // The rules in a link go with its seed or its dungeon, and not with the random runs that follow it.
    const plan =
      hasPayload(options.fragment) && !options.plan.seed
        ? { ...options.plan, rules: undefined }
        : options.plan;
    const plans = new Plans({ ...options, plan }, profile.stored);
    const presenter = new Presenter({
      shell,
      sound: new Sound(host, signal, shell.notify),
      preferences,
      getHistory: () => profile.stored.history(),
    });
    const slot = new RunSlot(plans.engineMaker(), {
      profile,
      onChange: (run) => {
        presenter.beginRun(run);
        this.#address?.update();
      },
      onFailure: fail,
    });
    // After the slot's own listener, which may end the lessons.
    profile.addEventListener('change', () => shell.hud.refresh());
    /** @type {Game} */
    const game = new Game({
      element: shell.element,
      signal,
      slot,
      presenter,
      detail: new Detail(settings, profile.stored, signal),
      settings,
      showMenu: navigation.home,
      hideMenu: () => shell.showMenu(undefined),
      continueIfOvertaken: () => launcher.continueIfOvertaken(),
      emit(type, more) {
        const detail = { ...game.state(), ...more };
        host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
      },
      onPhaseChange: () => {
        dungeons.editor?.followPhase();
        this.controls.releaseAll();
        this.#address?.update();
      },
      showWaiting: (isWaiting) => shell.showPrompt('play', isWaiting),
      onFailure: fail,
    });
    shell.screen.onReshape = () => game.draw();
    preferences.addEventListener('change', () => {
      presenter.applySettings(game.run);
      game.draw();
    });
    const launcher = new Launcher({ game, slot, plans, profile, shell });
    const playback = new Playback({ game, slot, presenter, shell });
    const confirmLeaving = leavingConfirmer({ game, slot, playback, navigation, host });

    const common = { game, launcher, confirmLeaving, navigation, host };
    const drafts = new Drafts(profile, shell, signal);
    const backups = new Backups({ profile, drafts, onAnswer: () => shell.refresh(), signal });
    const maps = new MapOpener({ ...common, drafts, backups, shell, signal });
    const dungeons = new DungeonOpener({ ...common, drafts, backups, shell, signal });
    const sharing = new Sharing({ ...common, playback, dungeons, shell, signal });
    const media = new Media({ game, screen: shell.screen, presenter, settings, signal, onFailure: fail });
    const pageContent = new PageContent({ game, maps, sharing, notify: shell.notify, signal });
    const inbox = new Inbox({
      ...common,
      maps,
      dungeons,
      sharing,
      follow: (link) => this.#follow(readLink(link)),
      importFile: (file) => showImport(this.#app, file),
      shell,
      signal,
    });
    this.#app = {
      ...common,
      pageContent,
      playback,
      preferences,
      profile,
      drafts,
      backups,
      maps,
      dungeons,
      sharing,
      media,
      inbox,
    };
    if (host.ownsAddress) this.#address = new Address({ slot, playback, launcher, signal });

    this.#checkRules(options.plan.rules);

    this.game = game;
    this.dungeons = dungeons;
    this.sharing = sharing;
    this.media = media;
    const askToSkip = () => skipLevel(this.#app);
    const toggleMap = () => preferences.change({ minimap: !settings.minimap });
    this.controls = new Controls({
      game,
      shell,
      settings,
      askToSkip,
      toggleMap,
      listenToDevices,
      host,
      signal,
    });

    window.addEventListener('pagehide', () => slot.save(), { signal });
    // After a panic the engine is still borrowed, and cannot be used or freed.
    signal.addEventListener('abort', () => {
      if (crash.signal.aborted) return;
      slot.close();
      profile.stored.free();
    });
  }

  /**
   * Takes an attribute's new value into the game as it is, if that needs no new run.
   * @param {string} name
   * @param {Options} options With that value.
   * @param {string[]} problems
   * @returns Whether it has.
   */
  applyAttribute(name, options, problems) {
    const { game, preferences, navigation } = this.#app;
    if (name === 'look' || name === 'detail') {
      preferences.setByPage(name, options.settings[name]);
      problems.filter((problem) => problem.startsWith(`${name}=`)).forEach(navigation.notify);
      return true;
    }
    // As a video's `autoplay`, it matters only until play has begun.
    if (name === 'autostart') return options.autostart ? game.phase !== 'title' : !game.isWaitingForPlayer;
    return name === 'loop' && !options.replay;
  }

  /** What the page starts runs no clock until the reader has come to the game. */
  waitForPlayer() {
    if (!this.controls.isActiveElement) this.game.waitForPlayer();
  }

  /** @param {string} hash The page's own, which has changed since the game began. */
  follow(hash) {
    return this.#address?.whileOpening(() => this.#follow(readLink(hash)));
  }

  /** @param {URLSearchParams} fragment */
  async #follow(fragment) {
    this.#checkLink(fragment);
    if (await this.sharing.begin({ ...this.#options, replay: undefined, fragment })) return;
    if (hasPayload(fragment)) this.dungeons.invite(this.#linkedDungeon(fragment));
    else if (isLink(fragment)) {
      if (fragment.has('rules')) this.#checkRules(Number(fragment.get('rules')));
      followSettings(this.#app, fragment);
    }
  }

  /** @param {URLSearchParams} fragment */
  #checkLink(fragment) {
    const doubt = doubtAbout(fragment);
    if (doubt) this.#app.navigation.notify(doubt);
  }

  async begin() {
    await (this.#address?.whileOpening(() => this.#open()) ?? this.#open());
    this.#rememberPageContent();
    this.waitForPlayer();
  }

  /** @type {(source: MapSource, lenient: boolean) => Promise<import('./map/reader.js').Reading['warnings']>} */
  async loadMap(source, lenient) {
    const { game, maps, pageContent } = this.#app;
    const warnings = await maps.load(source, lenient);
    pageContent.remember('map', () => maps.load(source, lenient).then(() => game.showTitle()));
    return warnings;
  }

  /** @param {string} text */
  async loadDungeon(text) {
    const { dungeons, pageContent } = this.#app;
    await dungeons.load(text);
    const { rules } = this.#options.plan;
    pageContent.remember('dungeon', () => dungeons.begin(fromText('the page’s text', text), { rules }));
  }

  #rememberPageContent() {
    const [{ pageContent, sharing }, options] = [this.#app, { ...this.#options, autostart: false }];
    const { fragment, replay, dungeon, text, map, plan } = options;
    if (hasPayload(fragment)) return;
    if (replay) pageContent.remember('replay', () => sharing.begin(options));
    else if (dungeon || text || map)
      pageContent.remember(dungeon || text ? 'dungeon' : 'map', async () =>
        MODE_WIRING[plan.mode].open?.(this.#app, options),
      );
  }

  async #open() {
    this.#checkLink(this.#options.fragment);
    if (await this.sharing.begin(this.#options)) return;
    const { plan, fragment, autostart } = this.#options;
    const { open } = MODE_WIRING[plan.mode];
    if (fragment.has('dungeon')) await this.dungeons.begin(this.#linkedDungeon(fragment), { autostart });
    else if (open) await open(this.#app, this.#options);
    else if (autostart) this.game.resume();
    else this.game.showTitle();
  }

  /** @param {URLSearchParams} fragment */
  #linkedDungeon(fragment) {
    const source = fromLink(fragment);
    this.#checkRules(source.rules);
    return source;
  }

  /** @param {number | undefined} rules */
  #checkRules(rules) {
    const doubt = doubtAboutRules('This link', rules);
    if (doubt) this.#app.navigation.notify(doubt);
  }
}
