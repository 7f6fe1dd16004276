// Wires what each mode adds to the title, the pause menu and the end.

import { dailySeed, twistOf } from '../core/voidwalker.js';
import { fromText, fromUrl } from '../dungeon/sources.js';
import { describeDailyEnd } from '../journal/daily.js';
import { hasKit } from '../journal/kits.js';
import { earningsNote } from '../journal/progress.js';
import { entriesOf } from '../map/folder.js';
import { fromSample } from '../map/sources.js';
import { optionsOf } from '../modes/abyss.js';
import { difficultyOf, isDaily, isTodaysDaily } from '../modes/descent.js';
import { readSeed, seedAsPlayed } from '../seed.js';
import { dungeonChoices } from '../ui/menus/dungeons.js';
import { draftsMenu } from '../ui/menus/drafts.js';
import { mapChoices, mapPauseChoices } from '../ui/menus/maps.js';
import { abyssChoices, descentChoices, huntChoices, linkedDailyChoices } from '../ui/menus/title-choices.js';
import { describeBrokenRun } from '../ui/storage-wording.js';
import { dailyCommands } from './daily.js';
import { showKits } from './journal.js';
import { abyssIn, dungeonIn } from '../status.js';

/** @import { Mode as ModeName } from '../core/voidwalker.js' */
/** @import { Options } from '../options.js' */
/** @import { Draft, Kind } from '../session/drafts.js' */
/** @import { Part } from '../ui/dom.js' */
/** @import { EndExtras } from '../ui/menus/end.js' */
/** @import { RunSetup, SavedRuns } from '../ui/menus/seeded.js' */
/** @import { App } from './app.js' */

/**
 * @typedef {object} ModeWiring
 * @property {(app: App, options: Partial<Options>) => Promise<void>} [open] For a mode whose level must first be
 *   read. It ends on the title screen, or in play.
 * @property {(app: App) => Part[]} titleChoices
 * @property {(app: App) => Part[]} [pauseChoices]
 * @property {(app: App) => unknown} [playAgain] For a mode that can end.
 * @property {(app: App) => EndExtras} [endExtras]
 */

/** @type {(app: App) => RunSetup} */
const runSetup = ({ game, launcher, profile }) => ({
  getRun: () => game.run,
  getRecord: () => profile.stored.recordFor(game.run.engine),
  typedSeed: launcher.typedSeed,
  typeSeed: (text) => launcher.typeSeed(text),
  chooseVariant: (variant) => launcher.prepare({ variant }),
  start: () => (readSeed(launcher.typedSeed) ? launcher.start({}) : game.resume()),
});

/** It also reports the saves that cannot be opened. @type {(app: App) => SavedRuns} */
function savedRuns({ game, launcher, navigation, profile }) {
  for (const { fault } of profile.stored.saves().broken) navigation.notify(describeBrokenRun(fault));
  return {
    getRun: () => game.run,
    plan: { seed: launcher.chosenSeed, level: launcher.plan.level },
    list: () => profile.stored.saves().runs,
    continueRun: (name) => launcher.continueRun(name),
  };
}

/**
 * The command that lists the drafts of one kind, if there are any.
 * @param {App} app
 * @param {Kind} kind
 * @param {(draft: Draft) => unknown} edit
 */
function draftsCommand({ drafts, navigation }, kind, edit) {
  const show = () => navigation.show(draftsMenu({ drafts, kind, edit, back: navigation.home }));
  return drafts.list(kind).length + drafts.listDeleted(kind).length > 0 ? show : undefined;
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

/** @type {ModeWiring} */
const abyss = {
  titleChoices(app) {
    const { game, launcher, navigation, profile } = app;
    const daily = dailyCommands(app);
    function leave() {
      launcher.prepare({ seed: undefined });
      navigation.home();
    }
    if (twistOf(game.run.name)) return linkedDailyChoices({ seed: game.run.name, daily, leave });
    return abyssChoices({
      setup: runSetup(app),
      saves: savedRuns(app),
      getJournal: () => profile.stored.journal(),
      showDaily: daily.showDay,
      showKits: () => showKits(app),
    });
  },
  playAgain(app) {
    const { status, name } = app.game.run;
    restartAbyss(app, optionsOf(status).twist ? name : undefined);
  },
  endExtras(app) {
    const { run } = app.game;
    const { twist } = optionsOf(run.status);
    // If its seed is that of a link or the title, Again is already the same run.
    const isSame = twist || seedAsPlayed(app.launcher.chosenSeed) === run.name;
    return {
      dailyResult: twist ? () => describeDailyEnd(run, app.profile.stored.dailies()) : undefined,
      note: earningsNote(run),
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

/** @type {ModeWiring} */
const descent = {
  titleChoices: (app) =>
    descentChoices({
      setup: runSetup(app),
      saves: savedRuns(app),
      isDailyLinked: app.launcher.plan.seed === dailySeed(),
      playDaily: () => playDescentDaily(app),
    }),
  playAgain(app) {
    const { status, name } = app.game.run;
    if (isDaily(status)) playDescentDaily(app);
    else app.launcher.start({ mode: 'descent', seed: name, level: 1, variant: difficultyOf(status) });
  },
};

/** @type {ModeWiring} */
const hunt = {
  titleChoices: (app) => huntChoices(runSetup(app)),
  playAgain: ({ launcher }) => launcher.start({ mode: 'hunt' }),
};

/** @param {App} app */
function mapCommands(app) {
  const { maps } = app;
  return {
    edit: () => maps.edit(),
    showList: maps.hasList ? () => maps.showList() : undefined,
    showDrafts: draftsCommand(app, 'map', (draft) => maps.editDraft(draft)),
  };
}

/** @type {ModeWiring} */
const map = {
  open: ({ maps }, options) => maps.begin(options.map, options.autostart),
  titleChoices: (app) =>
    mapChoices({
      ...mapCommands(app),
      current: app.maps.source?.name ?? '',
      start: () => app.game.resume(),
      openSample: (file) => app.maps.open(fromSample(file)),
      openFiles: (entries) => app.inbox.open(entries, 'map'),
    }),
  pauseChoices: (app) =>
    mapPauseChoices({ ...mapCommands(app), addTextures: (entries) => app.maps.addTextures(entries) }),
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
      latestDraft: app.drafts.list('dungeon').at(0),
      ownDraft: dungeons.draftInView,
      saved: profile.stored.saves().runs.find(({ dungeon }) => dungeon?.hash === dungeonIn(run.status)?.hash),
      start: () => game.resume(),
      continueRun: (name) => launcher.continueRun(name),
      editLevel: () => dungeons.editLevel(),
      editDraft: (draft) => dungeons.editDraft(draft),
      editCopy: (text) => dungeons.editCopy(text),
      editNew: () => dungeons.editNew(),
      openFile: (file) => app.inbox.open(entriesOf([file]), 'dungeon'),
      showExamples: () => dungeons.showExamples(),
      showDrafts: draftsCommand(app, 'dungeon', (draft) => dungeons.editDraft(draft)),
    });
  },
  playAgain: ({ game, dungeons }) =>
    dungeons.load(game.run.engine.dungeonText() ?? '', abyssIn(game.run.status)?.rules),
  endExtras: ({ dungeons }) => ({ editLevel: () => dungeons.editLevel() }),
};

/** @type {Record<string, ModeWiring>} */
export const MODE_WIRING = /** @satisfies {Record<ModeName, ModeWiring>} */ ({
  abyss,
  descent,
  hunt,
  map,
  custom,
});
