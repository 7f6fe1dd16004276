// Wires what each mode adds to the title, the pause menu and the end.

import { dailySeed, twistOf } from '../core/voidwalker.js';
import { fromText, fromUrl } from '../dungeon/sources.js';
import { adviceAgainst } from '../journal/advice.js';
import { pedlarNote, prospectNote } from '../journal/aftermath.js';
import { describeDailyEnd, nameOfDaily } from '../journal/daily.js';
import { describeKit, hasKit, kitLists } from '../journal/kits.js';
import { earningsNote } from '../journal/progress.js';
import { fromSample } from '../map/sources.js';
import { optionsOf } from '../modes/abyss.js';
import { difficultyOf, isDaily, isTodaysDaily } from '../modes/descent.js';
import { readSeed, seedAsPlayed } from '../seed.js';
import { button } from '../ui/dom.js';
import { dungeonChoices } from '../ui/menus/dungeons.js';
import { mapChoices, mapPauseChoices, openMapMenu } from '../ui/menus/maps.js';
import {
  abyssChoices,
  arenaChoices,
  descentChoices,
  huntChoices,
  linkedDailyChoices,
} from '../ui/menus/title-choices.js';
import { describeBrokenRun } from '../ui/storage-wording.js';
import { dailyCommands } from './daily.js';
import { describeMissingKit, kitChoice } from './journal.js';
import { raceRival } from './replays.js';
import { draftsCommand, makeCommands, showMake } from './make.js';
import { abyssIn, dungeonIn } from '../status.js';

/** @import { Mode as ModeName } from '../core/voidwalker.js' */
/** @import { Options } from '../options.js' */
/** @import { Part } from '../ui/dom.js' */
/** @import { EndExtras } from '../ui/menus/end.js' */
/** @import { MapCommands } from '../ui/menus/maps.js' */
/** @import { RunOptions } from '../ui/menus/modes.js' */
/** @import { NextRun, SavedRuns, SpecialSeed } from '../ui/menus/seeded.js' */
/** @import { TitleChoices } from '../ui/menus/title.js' */
/** @import { App } from './app.js' */

/**
 * @typedef {object} ModeWiring
 * @property {(app: App, options: Partial<Options>) => Promise<void>} [open] For a mode whose level must first be
 *   read. It ends on the title screen, or in play.
 * @property {(app: App) => TitleChoices} titleChoices
 * @property {(app: App) => RunOptions | undefined} [runOptions] For the Modes menu, in a mode that has a seed.
 * @property {(app: App) => Part[]} [pauseChoices]
 * @property {(app: App) => unknown} [playAgain] For a mode that can end.
 * @property {(app: App) => EndExtras} [endExtras]
 */

/** @type {(app: App, findSpecial?: (seed: string) => SpecialSeed | undefined) => NextRun} */
function nextRun({ game, launcher, profile }, findSpecial) {
  const getSpecial = () => findSpecial?.(seedAsPlayed(launcher.typedSeed) ?? '');
  const startUsual = () => (readSeed(launcher.typedSeed) ? launcher.start({}) : game.resume());
  return {
    getRun: () => game.run,
    getRecord: () => profile.stored.recordFor(game.run.engine),
    getSeed: () => launcher.chosenSeed,
    getSpecial,
    start: () => (getSpecial()?.start ?? startUsual)(),
  };
}

/** @type {(app: App, next: NextRun) => RunOptions} */
const runOptions = ({ launcher }, next) => ({
  next,
  typedSeed: launcher.typedSeed,
  typeSeed: (text) => launcher.typeSeed(text),
  chooseVariant: (variant) => launcher.prepare({ variant }),
});

/** It also reports the saves that cannot be opened. @type {(app: App) => SavedRuns} */
function savedRuns({ launcher, navigation, profile }) {
  for (const { fault } of profile.stored.saves().broken) navigation.notify(describeBrokenRun(fault));
  return { list: () => profile.stored.saves().runs, continueRun: (name) => launcher.continueRun(name) };
}

/**
 * With the options of the run that has ended, but for any that a challenge only lent.
 * @param {App} app
 * @param {string} [seed] That of the run that has ended, which then keeps its rules too.
 */
function restartAbyss({ game, launcher, profile }, seed) {
  const [{ difficulty, kit, rung }, journal] = [optionsOf(game.run.status), profile.stored.journal()];
  const earned = { ...(hasKit(journal, kit) && { kit }), ...(rung <= journal.openRungs && { rung }) };
  const same = seed && { seed, rules: abyssIn(game.run.status)?.rules };
  launcher.start({ mode: 'abyss', level: 1, variant: difficulty, ...earned, ...same });
}

/** @type {(app: App, mode: ModeName) => void} */
function showMode({ launcher, navigation }, mode) {
  launcher.prepare({ mode });
  navigation.home();
}

/** @param {App} app */
const nextAbyss = (app) =>
  nextRun(app, (seed) => {
    if (!twistOf(seed)) return undefined;
    const note = `${nameOfDaily(seed)} has that seed, and its own terms.`;
    return { note, label: 'Open that daily', start: () => dailyCommands(app).showDay(seed) };
  });

/** @type {ModeWiring} */
const abyss = {
  titleChoices(app) {
    const { game, launcher, navigation } = app;
    const [daily, common] = [dailyCommands(app), { showMake: () => showMake(app) }];
    function leave() {
      launcher.prepare({ seed: undefined, rules: undefined });
      navigation.home();
    }
    if (twistOf(game.run.name)) return linkedDailyChoices({ ...common, seed: game.run.name, daily, leave });
    return abyssChoices({
      ...common,
      next: nextAbyss(app),
      saves: savedRuns(app),
      showDaily: daily.showDay,
      showArena: () => showMode(app, 'arena'),
    });
  },
  runOptions(app) {
    if (twistOf(app.game.run.name)) return undefined;
    return {
      ...runOptions(app, nextAbyss(app)),
      extras: kitLists(kitChoice(app)),
      describeExtras: () => describeMissingKit(app) ?? describeKit(app.launcher.plan),
    };
  },
  playAgain(app) {
    const { status, name } = app.game.run;
    restartAbyss(app, optionsOf(status).twist ? name : undefined);
  },
  endExtras(app) {
    const [{ run }, { stored }] = [app.game, app.profile];
    const { phase, killer } = run.status;
    const { twist } = optionsOf(run.status);
    // If its seed is that of a link or the title, Again is already the same run.
    const isSame = twist || seedAsPlayed(app.launcher.chosenSeed) === run.name;
    return {
      dailyResult: twist ? () => describeDailyEnd(run, stored.dailies()) : undefined,
      advice: phase === 'over' && killer ? adviceAgainst(killer) : undefined,
      notes: [pedlarNote(stored, run), earningsNote(run), prospectNote(stored, run)],
      playSameSeed: isSame ? undefined : () => restartAbyss(app, run.name),
    };
  },
};

/** Continues today's run, if it is under way. @param {App} app */
function playDescentDaily({ launcher, profile }) {
  const saved = profile.stored.saves().runs.find(isTodaysDaily);
  if (saved) launcher.continueRun(saved.name);
  else launcher.start({ mode: 'descent', daily: true });
}

/** @param {App} app */
const nextDescent = (app) =>
  nextRun(app, (seed) =>
    twistOf(seed) ? { note: 'That day’s dungeon, but as an ordinary run: it is not the daily.' } : undefined,
  );

/** @type {ModeWiring} */
const descent = {
  titleChoices: (app) =>
    descentChoices({
      next: nextDescent(app),
      saves: savedRuns(app),
      isDailyLinked: app.launcher.plan.seed === dailySeed(),
      playDaily: () => playDescentDaily(app),
      showMake: () => showMake(app),
    }),
  runOptions: (app) => runOptions(app, nextDescent(app)),
  playAgain(app) {
    const { status, name } = app.game.run;
    if (isDaily(status)) playDescentDaily(app);
    else app.launcher.start({ mode: 'descent', seed: name, level: 1, variant: difficultyOf(status) });
  },
};

/** @type {ModeWiring} */
const hunt = {
  titleChoices: (app) =>
    huntChoices({ next: nextRun(app), showDaily: dailyCommands(app).showDay, showMake: () => showMake(app) }),
  runOptions: (app) => runOptions(app, nextRun(app)),
  playAgain: ({ launcher }) => launcher.start({ mode: 'hunt' }),
};

/** @type {ModeWiring} */
const arena = {
  titleChoices: (app) =>
    arenaChoices({
      next: nextRun(app),
      showAbyss: () => showMode(app, 'abyss'),
      showMake: () => showMake(app),
    }),
  runOptions: (app) => runOptions(app, nextRun(app)),
  pauseChoices: (app) => [button('Start again', () => arena.playAgain?.(app))],
  playAgain(app) {
    if (app.game.run.challenger) raceRival(app);
    else app.launcher.start({ mode: 'arena' });
  },
  endExtras: ({ game }) => ({
    advice: game.run.status.killer ? adviceAgainst(game.run.status.killer) : undefined,
  }),
};

/** @type {(app: App, back: () => void) => MapCommands} */
function mapCommands(app, back) {
  const { maps } = app;
  return {
    edit: () => maps.edit(),
    showList: maps.hasList ? () => maps.showList(back) : undefined,
    showDrafts: draftsCommand(app, 'map', (draft) => maps.editDraft(draft), back),
  };
}

/** @param {App} app */
function showMaps(app) {
  app.navigation.show(
    openMapMenu({
      ...mapCommands(app, () => showMaps(app)),
      openSample: (file) => app.maps.open(fromSample(file)),
      openFiles: (entries) => app.inbox.open(entries, 'map'),
      back: app.navigation.home,
    }),
  );
}

/** @type {ModeWiring} */
const map = {
  open: ({ maps }, options) => maps.begin(options.map, options.autostart),
  titleChoices: (app) =>
    mapChoices({
      mode: app.game.run.mode,
      current: app.maps.source?.name ?? '',
      start: () => app.game.resume(),
      showMaps: () => showMaps(app),
      edit: () => app.maps.edit(),
    }),
  pauseChoices: (app) =>
    mapPauseChoices({
      ...mapCommands(app, app.navigation.home),
      addTextures: (entries) => app.maps.addTextures(entries),
    }),
};

/** @type {ModeWiring} */
const custom = {
  open({ dungeons }, { dungeon, text, autostart, plan }) {
    const inPage = text === undefined ? undefined : fromText('the page’s text', text);
    return dungeons.begin(dungeon ? fromUrl(dungeon) : inPage, {
      autostart,
      level: plan?.level,
      rules: plan?.rules,
    });
  },
  titleChoices(app) {
    const { dungeons, game, launcher, profile } = app;
    const { run } = game;
    return dungeonChoices({
      run,
      make: makeCommands(app, app.navigation.home),
      ownDraft: dungeons.draftInView,
      saved: profile.stored.saves().runs.find(({ dungeon }) => dungeon?.hash === dungeonIn(run.status)?.hash),
      start: () => game.resume(),
      continueRun: (name) => launcher.continueRun(name),
      editLevel: () => dungeons.editLevel(),
      editCopy: (text) => dungeons.editCopy(text),
      showMake: () => showMake(app),
    });
  },
  pauseChoices: ({ game }) => [button('Restart level', () => game.choose('restart-level'))],
  playAgain: ({ game, dungeons }) =>
    dungeons.load(game.run.engine.dungeonText() ?? '', abyssIn(game.run.status)?.rules),
  endExtras: ({ dungeons }) => ({ editLevel: () => dungeons.editLevel() }),
};

/** @type {Record<string, ModeWiring>} */
export const MODE_WIRING = /** @satisfies {Record<ModeName, ModeWiring>} */ ({
  abyss,
  arena,
  descent,
  hunt,
  map,
  custom,
});
