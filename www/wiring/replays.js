// Wires the menus of replays, films, challenges, pictures and clips.

import { describeOwnBest } from '../challenge/verdict.js';
import { entriesOf } from '../map/folder.js';
import { mediaMenu } from '../media/menu.js';
import { filmBar } from '../ui/menus/film-bar.js';
import { invitationMenu } from '../ui/menus/invitation.js';
import { replaysMenu } from '../ui/menus/replays.js';
import { useAndFree } from '../use-and-free.js';
import { dailyCommands } from './daily.js';

/** @import { RunSummary, SharedRun, Verdict } from '../core/voidwalker.js' */
/** @import { Film } from '../session/film.js' */
/** @import { Invitation } from '../ui/menus/invitation.js' */
/** @import { App } from './app.js' */

/** A bar is kept while its film is, or pausing would move the focus. @type {WeakMap<Film, HTMLElement>} */
const bars = new WeakMap();

/** The menu that takes the place of the phase's own, if there is one. @param {App} app */
export function sharingMenu(app) {
  const [{ phase, run }, { invitation }] = [app.game, app.sharing];
  if (run.film) return barOf(app, run.film);
  return phase === 'title' && run === invitation?.run ? invite(app, invitation) : undefined;
}

/** Plays the run in view as a film. @type {(app: App, from?: number) => void} */
export const watchRun = ({ game, sharing }, from) =>
  useAndFree(game.run.engine.share(), (shared) => sharing.watch(shared, { from }));

/** @param {App} app */
export const raceRival = ({ game, sharing }) =>
  useAndFree(game.run.engine.rival(), (rival) => sharing.race(rival));

/** @param {App} app */
export function showMedia({ game, media, navigation }) {
  const isFilm = Boolean(game.run.film);
  if (isFilm) game.pause();
  navigation.show(mediaMenu({ media, isFilm, back: navigation.home }));
}

/** @type {(app: App, back?: () => void) => void} */
export function showReplays(app, back = app.navigation.home) {
  const { game, profile, sharing, navigation, confirmLeaving } = app;
  const { run } = game;
  const ghost = () => profile.stored.bestFor(run.engine) ?? run.engine.share();
  /** @param {string} name */
  function openBest(name) {
    const shared = profile.stored.bestReplay(name);
    if (shared) sharing.openBest(shared);
    else navigation.notify('That replay is no longer stored.');
  }
  const current = game.phase !== 'title' && {
    run,
    best: bestOfThisStart(app),
    watch: () => watchRun(app),
    race: () => confirmLeaving('other run', () => useAndFree(ghost(), (shared) => sharing.race(shared))),
  };
  navigation.show(
    replaysMenu({
      current,
      bests: profile.stored.bestReplays(),
      openBest,
      openFile: (file) => app.inbox.open(entriesOf([file]), 'replay'),
      back,
    }),
  );
}

/** @param {App} app */
const bestOfThisStart = ({ game, profile }) =>
  useAndFree(profile.stored.bestFor(game.run.engine), (best) => best.summary()) ?? undefined;

/** @type {(app: App, shared: SharedRun) => string | undefined} */
const compareBestWith = ({ game, profile }, shared) =>
  useAndFree(profile.stored.bestFor(game.run.engine), (best) =>
    describeOwnBest(
      /** @type {RunSummary} */ (best.summary()),
      /** @type {Verdict} */ (best.against(shared)),
    ),
  );

/** @type {(app: App, film: Film) => HTMLElement} */
function barOf(app, film) {
  const { game, playback } = app;
  const bar =
    bars.get(film) ??
    filmBar({
      film,
      isPlaying: () => game.phase === 'playing',
      toggle: () => (game.phase === 'playing' ? game.pause() : game.resume()),
      seek: (tick) => game.seek(tick),
      showMedia: () => showMedia(app),
      leave: () => playback.leave(),
    });
  bars.set(film, bar);
  return bar;
}

/** @type {(app: App, invitation: Invitation) => HTMLElement} */
function invite(app, invitation) {
  const { game, launcher, preferences, sharing } = app;
  return invitationMenu({
    invitation,
    settings: preferences.values,
    comparison: invitation.origin === 'own' ? undefined : compareBestWith(app, invitation.shared),
    saved: savedRace(app, invitation.shared),
    daily: dailyCommands(app),
    start: () => game.resume(),
    continueRun: (name) => launcher.continueRun(name),
    watch: () => sharing.watch(invitation.shared),
    quit: () => launcher.quitToTitle(),
  });
}

/**
 * The save of a race against this very run, so that following its link again does not start it afresh.
 * @param {App} app
 * @param {SharedRun} shared
 */
function savedRace({ game, profile: { stored } }, shared) {
  const [{ mode, seed }, challenge] = [game.state(), String(shared.challengeBytes())];
  const rivalIn = (/** @type {string} */ name) =>
    useAndFree(stored.continueRun(name), (engine) =>
      useAndFree(engine.rival(), (rival) => String(rival.challengeBytes())),
    );
  return stored
    .saves()
    .runs.find((run) => run.mode === mode && run.seed === seed && rivalIn(run.name) === challenge);
}
