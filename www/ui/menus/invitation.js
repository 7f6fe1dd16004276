// What greets whoever is sent a run: what there is to beat, or why it cannot be played.

import { REASONS } from '../../challenge/error.js';
import {
  dayPlayed,
  describeOutcome,
  describeResult,
  describeStart,
  describeTally,
  drawRoad,
} from '../../challenge/result.js';
import { verdictOn } from '../../challenge/verdict.js';
import { dailySeed } from '../../core/voidwalker.js';
import { freeing } from '../../freeing.js';
import { rankedTryButton } from '../../journal/daily.js';
import { dayOf } from '../../modes/abyss/terms.js';
import { button, dialog, h, ornament, row } from '../dom.js';
import { help } from '../help.js';
import { clock } from '../wording.js';

/** @import { Invitation } from '../../challenge/sharing.js' */
/** @import { ReplayFault, RunSummary, SharedRun } from '../../core/voidwalker.js' */
/** @import { MenuContext, Navigation } from '../menus.js' */

const DAY_MS = 24 * 60 * 60 * 1000;

/** @type {(text: string | false | undefined, className?: string) => HTMLElement | undefined} */
const line = (text, className = 'note') => (text ? h('p', { className }, text) : undefined);
const backButton = (/** @type {Navigation} */ navigation) => button('Back', navigation.home, 'primary back');

/** @param {RunSummary} summary */
const resultCard = (summary) => [
  h('p', { className: 'note' }, h('bdi', { translate: false }, describeStart(summary))),
  h('p', { className: 'feat' }, ornament('road', drawRoad(summary)), h('b', {}, describeOutcome(summary))),
  line([describeTally(summary), summary.build.join(', ')].filter(Boolean).join(' · '), 'pitch tally'),
];

/** @param {RunSummary} summary */
function describeDay(summary) {
  const day = dayPlayed(summary);
  if (!day) return undefined;
  const age = (Date.parse(String(dayOf(dailySeed()))) - Date.parse(day)) / DAY_MS;
  if (age === 0)
    return summary.terms ? 'Today’s daily, as practice: it does not use your ranked try.' : undefined;
  return `This is ${age === 1 ? 'yesterday’s daily' : `the daily of ${day}`}, not today’s. You play that day’s run.`;
}

/**
 * The save of a race against this very run, so that following its link again does not start it afresh.
 * @type {(context: MenuContext, shared: SharedRun) => import('../../core/voidwalker.js').SavedRun | undefined}
 */
function savedRace({ game, profile: { stored } }, shared) {
  const [{ mode, seed }, challenge] = [game.state(), String(shared.challengeBytes())];
  const rivalIn = (/** @type {string} */ name) =>
    freeing(stored.continueRun(name), (engine) =>
      freeing(engine.rival(), (rival) => String(rival.challengeBytes())),
    );
  return stored
    .saves()
    .runs.find((run) => run.status.mode === mode && run.seed === seed && rivalIn(run.name) === challenge);
}

/** @type {(context: MenuContext, invitation: Invitation) => HTMLElement} */
export function invitationMenu(context, { shared, origin }) {
  const { game, profile, preferences, sharing } = context;
  const [summary, hasReplay] = [/** @type {RunSummary} */ (shared.summary()), shared.hasReplay()];
  const best = origin !== 'own' && freeing(profile.stored.bestFor(game.run.engine), (run) => run.summary());
  const saved = savedRace(context, shared);
  const [first, ...others] = [
    saved &&
      button(`Continue: depth ${saved.status.level}, ${clock(saved.status.seconds)}`, () =>
        game.continueRun(saved.name),
      ),
    origin === 'file' && button('Watch', () => sharing.watch(shared)),
    button(hasReplay ? 'Race the ghost' : saved ? 'Start afresh' : 'Take the challenge', () => game.resume()),
    origin !== 'file' && hasReplay && button('Watch', () => sharing.watch(shared)),
  ].flatMap((control) => control || []);
  first.className = 'primary wide';
  const standing = best && ['ahead of', 'level with', 'behind'][1 - verdictOn(best, summary).lead];

  const menu = dialog(
    { link: 'Can you beat this?', file: 'A replay', own: 'Your best' }[origin],
    ...resultCard(summary),
    line(
      hasReplay && !shared.isAsClaimed() && 'It claimed another result. This is what playing it gave.',
      'pitch enemy',
    ),
    line(best ? `Your best here, ${describeResult(best)}, is ${standing} it.` : undefined, 'pitch'),
    line(describeDay(summary), 'pitch'),
    row(
      first,
      ...others,
      summary.terms && summary.seed === dailySeed() && rankedTryButton(context),
      button('Title', () => game.quitToTitle(), 'back'),
    ),
    help(game.run, preferences.values),
  );
  menu.classList.add('invitation');
  return menu;
}

/**
 * A run whose result can be read, but which cannot be played.
 * @type {(context: Pick<MenuContext, 'game' | 'navigation' | 'dungeons' | 'sharing'>, shared: SharedRun) => HTMLElement}
 */
export function unplayableMenu({ game, navigation, dungeons, sharing }, shared) {
  const [summary, fault] = [
    /** @type {RunSummary} */ (shared.summary()),
    /** @type {ReplayFault} */ (shared.fault()),
  ];
  const [{ mode, seed, depth, difficulty, rules }, text] = [summary, shared.dungeonText()];
  const play = () =>
    text
      ? dungeons.load(text).catch((error) => navigation.notify(error.message))
      : game.start({ mode, seed, level: depth, variant: difficulty ?? 'normal' });
  const canStart = fault === 'other-rules' && (text || mode === 'abyss');
  const menu = dialog(
    fault === 'other-rules' ? `A run under rules ${rules}` : 'This run cannot be played',
    ...resultCard(summary),
    line(`${REASONS[fault]} The result is as it claims.`, 'pitch'),
    row(
      canStart && button('Play it under today’s rules', () => sharing.askIfCostly(play), 'primary'),
      button('Back', navigation.home, canStart ? 'back' : 'primary back'),
    ),
  );
  menu.classList.add('invitation');
  return menu;
}

/** @type {(navigation: Navigation, name: string, reason: string) => HTMLElement} */
export function refusalMenu(navigation, name, reason) {
  const what = h('p', { className: 'pitch' }, h('bdi', {}, name), ' was not opened.');
  const menu = dialog('No run to play', what, line(reason, 'pitch'), row(backButton(navigation)));
  menu.setAttribute('role', 'alertdialog');
  return menu;
}
