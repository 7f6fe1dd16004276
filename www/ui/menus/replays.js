// What can be done with a run besides playing it: paste its result, watch it, race it, or send its replay.

import { REASONS } from '../../challenge/error.js';
import { replayLink, replayName, replayOf, resultOf } from '../../challenge/outgoing.js';
import { describeResult, describeStart, describeTarget } from '../../challenge/result.js';
import { describeVerdict, toBeat } from '../../challenge/verdict.js';
import { linkWarnings } from '../../links/warnings.js';
import { button, dialog, h, row, statusLine } from '../dom.js';
import { LEAD_CLASSES } from '../race-line.js';
import { copyButton, downloadButton, pickerButton } from '../transfer.js';
import { capital } from '../wording.js';

/** @import { RunSummary } from '../../core/voidwalker.js' */
/** @import { Run } from '../../session/run.js' */
/** @import { Handler } from '../dom.js' */

/**
 * @typedef {object} CurrentRun
 * @property {Run} run
 * @property {RunSummary | undefined} best The player's own, from the same start.
 * @property {Handler} watch
 * @property {Handler} race Against that best, or else against the run itself.
 */
/** @typedef {{ name: string, summary: RunSummary }} BestRun */

const warn = (/** @type {string} */ text) => linkWarnings(text, 'the replay’s file');

/** @type {(run: Run, report: HTMLElement) => HTMLElement} */
export function resultButton(run, report) {
  // Made beforehand, since Safari gives the clipboard only to a click that waits for nothing.
  const result = resultOf(run);
  return copyButton(run.challenger ? 'Copy the verdict' : 'Copy the result', () => result, report, warn);
}

/** How the run stands against its rival, if it has one. @param {Run} run */
export function verdictLine({ engine, rival }) {
  if (!rival) return undefined;
  const [{ sign, words }, target] = [describeVerdict(engine), toBeat(rival)];
  const theirs = h('span', { className: 'note' }, target ? `${target}.` : '');
  return h('p', { className: 'outcome' }, h('span', { className: LEAD_CLASSES[sign] }, words), ' ', theirs);
}

/** @param {CurrentRun} current */
function thisRun({ run, best, watch, race }) {
  const [whyNot, report] = [run.engine.whyNoReplay(), statusLine()];
  if (whyNot) return [h('p', { className: 'note' }, REASONS[whyNot])];
  const sending = row(downloadButton('Download the replay', replayName(run), () => replayOf(run)));
  replayLink(run).then((link) => {
    if (link) sending.prepend(copyButton('Copy a link with the replay', () => link, report, warn));
    else report.textContent = 'Send the file: whoever drops it on the game can watch it, or race its ghost.';
  });
  return [
    row(
      button('Watch this run', watch, 'primary'),
      button(best ? `Race your best: ${describeTarget(best)}` : 'Race its ghost', race),
    ),
    sending,
    report,
  ];
}

/** @type {(bests: BestRun[], open: (name: string) => void) => HTMLElement[]} */
function bestRuns(bests, open) {
  const items = bests.map(({ name, summary }) => {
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

/**
 * @param {object} props
 * @param {CurrentRun | false} props.current There is none on the title screen.
 * @param {BestRun[]} props.bests
 * @param {(name: string) => void} props.openBest
 * @param {(file: File) => unknown} props.openFile
 * @param {Handler} props.back
 */
export function replaysMenu({ current, bests, openBest, openFile, back }) {
  const parts = current ? thisRun(current) : [];
  return dialog(
    'Replays',
    ...parts,
    row(
      pickerButton('Open a replay', {}, ([file]) => openFile(file)),
      button('Back', back, parts.length > 1 ? 'back' : 'primary back'),
    ),
    ...bestRuns(bests, openBest),
  );
}
