// What can be done with a run besides playing it: paste its result, watch it, race it, or send its replay.

import { REASONS } from '../../challenge/error.js';
import { replayLink, replayName, replayOf, resultOf } from '../../challenge/outgoing.js';
import { describeResult, describeStart } from '../../challenge/result.js';
import { verdictOn } from '../../challenge/verdict.js';
import { freeing } from '../../freeing.js';
import { button, dialog, h, row, statusLine } from '../dom.js';
import { LEAD_CLASSES } from '../race-line.js';
import { copyButton, downloadButton, pickerButton } from '../transfer.js';
import { capital, TICKS_PER_SECOND } from '../wording.js';

/** @import { RunSummary } from '../../core/voidwalker.js' */
/** @import { Run } from '../../session/run.js' */
/** @import { MenuContext } from '../menus.js' */

const LAST_MOMENTS = 10 * TICKS_PER_SECOND;

/** @type {(run: Run, report: HTMLElement) => HTMLElement} */
export function resultButton(run, report) {
  // Made beforehand, since Safari gives the clipboard only to a click that waits for nothing.
  const result = resultOf(run);
  return copyButton(run.rival ? 'Copy the verdict' : 'Copy the result', () => result, report);
}

/** How the run stands against its rival, if it has one. @param {Run} run */
export function verdictLine({ engine, rival }) {
  if (!rival) return undefined;
  const { lead, words } = verdictOn(/** @type {RunSummary} */ (engine.summary()), rival);
  const theirs = h('span', { className: 'note' }, `To beat: ${describeResult(rival)}.`);
  return h('p', { className: 'outcome' }, h('span', { className: LEAD_CLASSES[lead] }, words), ' ', theirs);
}

/** @param {MenuContext} context */
export function lastMomentsButton({ game: { run }, sharing }) {
  const watch = () =>
    freeing(run.engine.share(), (shared) =>
      sharing.watch(shared, { from: Math.max(0, run.engine.state().tick - LAST_MOMENTS) }),
    );
  return !run.engine.whyNoReplay() && button('Last ten seconds', watch);
}

/** @param {MenuContext} context */
export const replaysButton = (context) =>
  button('Replays', () => context.navigation.show(replaysMenu(context)));

/** @param {MenuContext} context */
function thisRun({ game: { run }, profile, sharing }) {
  const { engine } = run;
  const [whyNot, report] = [engine.whyNoReplay(), statusLine()];
  if (whyNot) return [h('p', { className: 'note' }, REASONS[whyNot])];
  const link = replayLink(run);
  if (!link)
    report.textContent = 'Send the file: whoever drops it on the game can watch it, or race its ghost.';
  const best = freeing(profile.stored.bestFor(engine), (shared) => shared.summary());
  const ghost = () => (best && profile.stored.bestFor(engine)) || engine.share();
  return [
    row(
      button('Watch this run', () => freeing(engine.share(), (shared) => sharing.watch(shared)), 'primary'),
      button(best ? `Race your best: ${describeResult(best)}` : 'Race its ghost', () =>
        sharing.askIfCostly(() => freeing(ghost(), (shared) => sharing.race(shared))),
      ),
    ),
    row(
      link && copyButton('Copy a link with the replay', () => link, report),
      downloadButton('Download the replay', replayName(run), () => replayOf(run)),
    ),
    report,
  ];
}

/** @param {MenuContext} context */
function bestRuns({ profile: { stored }, sharing, navigation }) {
  /** @param {string} name */
  function open(name) {
    const shared = stored.bestReplay(name);
    if (shared) sharing.openBest(shared);
    else navigation.notify('That replay is no longer stored.');
  }
  const items = stored.bestReplays().map(({ name, summary }) => {
    const start = h('small', {}, h('bdi', { translate: false }, describeStart(summary)));
    return h(
      'li',
      {},
      h('button', { onclick: () => open(name) }, capital(describeResult(summary)), ' ', start),
    );
  });
  return items.length > 0
    ? [h('h2', {}, 'Your best runs'), h('ul', { className: 'best-runs' }, ...items)]
    : [h('p', { className: 'note' }, 'Your best run of each seed is kept here, to watch or to race.')];
}

/** @param {MenuContext} context */
function replaysMenu(context) {
  const { game, navigation, sharing } = context;
  const parts = game.phase === 'title' ? [] : thisRun(context);
  return dialog(
    'Replays',
    ...parts,
    row(
      pickerButton('Open a replay', {}, ([file]) => sharing.open(file)),
      button('Back', navigation.home, parts.length > 1 ? 'back' : 'primary back'),
    ),
    ...bestRuns(context),
  );
}
