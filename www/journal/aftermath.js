// What the end screen of Abyss says to lead on to the next run: the pedlar's words, and the nearest thing to earn.

import { catalogue } from '../catalogue.js';
import { abyssIn } from '../status.js';
import { h } from '../ui/dom.js';
import { lockedMilestones, progressBar } from './milestones.js';
import { partingLine, PEDLAR } from './pedlar.js';
import { chapterOpenedBy } from './progress.js';

/** @import { StoredProfile } from '../core/voidwalker.js' */
/** @import { Run } from '../session/run.js' */

/** The chapter that the run has opened, or else a remark on it. @type {(stored: StoredProfile, run: Run) => HTMLElement | undefined} */
export function pedlarNote(stored, run) {
  const chapter = chapterOpenedBy(run);
  if (chapter) {
    const heading = h('b', {}, `${PEDLAR}’s tale: ${chapter.name}`);
    return h('p', { className: 'pedlar chapter' }, heading, h('span', {}, chapter.effect));
  }
  const history = stored.history();
  // It is not there if only `step()` played it, or if it could not be stored.
  const { seed, seconds } = history.at(-1)?.record.best ?? {};
  const line = seed === run.engine.state().seed && seconds === run.status.seconds && partingLine(history);
  return line ? h('p', { className: 'pedlar' }, h('small', {}, `${PEDLAR}: `), line) : undefined;
}

/** @param {Run} run */
function canEarn({ status, wasPlayed }) {
  const abyss = abyssIn(status);
  return wasPlayed && abyss?.tally.ranked && (!abyss.options.twist || abyss.isRankedTry);
}

/** @type {(stored: StoredProfile, run: Run) => HTMLElement | undefined} */
export function prospectNote(stored, run) {
  const prospect = canEarn(run) && !stored.writeFault() && stored.prospect(run.engine);
  if (!prospect) return undefined;
  const { entry, deed, have, need } = prospect;
  const kit = catalogue().kits.find(({ kit }) => entry === `kit:${kit}`);
  const milestone = lockedMilestones(stored.journal(), stored.history()).get(entry);
  return h(
    'p',
    { className: 'prospect' },
    h(
      'span',
      {},
      'Next: ',
      h('b', {}, kit ? `the ${kit.text.name}’s kit` : 'more of the king’s story'),
      deed ? `. ${deed} ` : '. ',
    ),
    progressBar(milestone ?? { have, need, words: `${have} of ${need}` }),
  );
}
