// Which menu belongs to each phase, and the wiring of the pause menu and the end.

import { interrupting } from '../ui/dom.js';
import { trialMenu } from '../ui/menus/dungeons.js';
import { endMenu } from '../ui/menus/end.js';
import { pauseMenu } from '../ui/menus/pause.js';
import { shopMenu } from '../ui/menus/shop.js';
import { skipMenu } from '../ui/menus/skip.js';
import { MODE_WIRING } from './modes.js';
import { raceRival, sharingMenu, showMedia, showReplays, watchRun } from './replays.js';
import { saveAndQuit } from './saves.js';
import { showControls, showSettings, toggleFullscreen } from './settings.js';
import { title } from './title.js';

/** @import { App } from './app.js' */

/** @param {App} app */
export function menuFor(app) {
  const { phase, run } = app.game;
  const ofSharing = sharingMenu(app);
  if (ofSharing) return ofSharing;
  if (phase === 'title') return title(app);
  if (phase === 'playing') return undefined;
  const { editor } = app.dungeons;
  // The editor takes the place of the pause menu.
  if (editor && !run.hasEnded) return undefined;
  if (editor)
    return interrupting(
      trialMenu({ run, playAgain: () => editor.play(), returnToText: () => editor.returnToText() }),
    );
  if (!run.status.waiting) return pause(app);
  return interrupting((phase === 'paused' && shop(app)) || end(app));
}

/** Skips the level, if the run may, after a question in a mode that asks one. @param {App} app */
export function skipLevel({ game, navigation }) {
  const { mode, status } = game.run;
  if (!mode.canSkip?.(status)) return;
  const skip = () => game.choose('next-level');
  if (!mode.asksBeforeSkip) return skip();
  game.interrupt();
  navigation.show(skipMenu({ skip, resume: () => game.resume() }));
}

/** @param {App} app */
function pause(app) {
  const { game, launcher, dungeons, preferences } = app;
  return pauseMenu({
    run: game.run,
    preferences,
    choices: MODE_WIRING[game.run.status.mode].pauseChoices?.(app) ?? [],
    resume: () => game.resume(),
    quit: () => saveAndQuit(app),
    skipLevel: () => skipLevel(app),
    takeBackSkip: () => launcher.takeBackSkip(),
    editLevel: () => dungeons.editLevel(),
    showControls: () => showControls(app),
    showSettings: () => showSettings(app),
    showMedia: () => showMedia(app),
    showReplays: () => showReplays(app),
    toggleFullscreen: () => toggleFullscreen(app),
  });
}

/** @param {App} app */
function shop({ game }) {
  const { run } = game;
  const offer = run.mode.shopOffer?.(run.status);
  return offer && shopMenu({ run, offer, buy: (action) => game.choose(action), leave: () => game.resume() });
}

/** @param {App} app */
function end(app) {
  const { game, profile } = app;
  const { run } = game;
  const { playAgain, endExtras } = MODE_WIRING[run.status.mode];
  return endMenu({
    run,
    record: profile.stored.recordFor(run.engine),
    ...endExtras?.(app),
    playOn: () => game.resume(),
    playAgain: () => (run.challenger ? raceRival(app) : playAgain?.(app)),
    quit: () => saveAndQuit(app),
    watchFrom: (tick) => watchRun(app, tick),
    showMedia: () => showMedia(app),
    showReplays: () => showReplays(app),
  });
}
