// The buttons that start or continue a run, in the modes that have a seed.

import { describeOptions } from '../../modes/abyss/options.js';
import { seedAsPlayed, withoutDigest } from '../../seed.js';
import { abyssIn } from '../../status.js';
import { button, live } from '../dom.js';
import { describeRun } from '../storage-wording.js';
import { describeBest } from './summary.js';
import { setLabel } from './title-parts.js';

/** @import { Best, SavedRun } from '../../core/voidwalker.js' */
/** @import { Seeded } from '../../modes/mode.js' */
/** @import { Run } from '../../session/run.js' */
/** @import { Handler } from '../dom.js' */

/** @typedef {{ note: string, label?: string, start?: Handler }} SpecialSeed What a seed does in place of the usual. */

/**
 * The run that Play would start.
 * @typedef {object} NextRun
 * @property {() => Run} getRun The one behind the title, which a choice of variant replaces.
 * @property {() => Best | null | undefined} getRecord The one that it competes for.
 * @property {() => string | undefined} getSeed What the seed field, a link or the page asked for.
 * @property {() => SpecialSeed | undefined} getSpecial
 * @property {Handler} start
 */

/**
 * @typedef {object} SavedRuns
 * @property {() => SavedRun[]} list The latest first.
 * @property {(name: string) => void} continueRun
 */

/** @param {Run} run */
const seededOf = ({ mode }) => /** @type {Seeded} */ (mode.seeded);

/** What there is to say of its seed, or else its record. @param {NextRun} next */
export const noteOn = ({ getRun, getRecord, getSpecial }) =>
  getSpecial()?.note ?? describeBest(getRun(), getRecord());

/** What sets it apart from the usual run. @param {NextRun} next */
function describeTerms({ getRun, getSeed }) {
  const [run, seed] = [getRun(), seedAsPlayed(getSeed())];
  const [{ variant }, { status }] = [seededOf(run), run];
  const options = abyssIn(status)?.options;
  return [
    variant && variant.of(status) !== variant.usual && variant.names[variant.of(status)],
    ...(options ? describeOptions(options) : []),
    status.level > 1 && `depth ${status.level}`,
    seed && `seed ${withoutDigest(seed)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/**
 * @param {NextRun} next
 * @param {() => string} [getLabel]
 */
export function startButton(next, getLabel = () => 'Play') {
  return live(button('', next.start, 'primary'), (control) => {
    const special = next.getSpecial()?.label;
    setLabel(control, special ?? getLabel(), special ? '' : describeTerms(next));
  });
}

/**
 * Continue, which takes up the link's save or else the latest of any mode, and the button that starts a run.
 * @param {NextRun} next
 * @param {SavedRuns} saves
 * @param {boolean} [isEitherPrimary] False if another button is the obvious one, whatever is saved.
 */
export function continueOrStart(next, { list, continueRun }, isEitherPrimary = true) {
  const [run, seed] = [next.getRun(), seedAsPlayed(next.getSeed())];
  const { status } = run;
  /** @param {SavedRun} saved */
  const isLinked = (saved) =>
    saved.mode === status.mode &&
    saved.seed === seed &&
    saved.difficulty === seededOf(run).variant?.of(status) &&
    saved.level >= status.level;

  /** @type {SavedRun | undefined} */
  let offered;
  let leadsWithSave = false;
  const start = startButton(next, () => (leadsWithSave ? 'New run' : 'Play'));
  const resume = button('', () => offered && continueRun(offered.name), 'continue');
  live(resume, () => {
    const runs = list();
    const linked = runs.find(isLinked);
    offered = linked ?? runs.at(0);
    // A link's dungeon is what its follower came for.
    leadsWithSave = Boolean(seed ? linked : offered);
    resume.hidden = !offered;
    setLabel(resume, 'Continue', offered ? describeRun(offered, status.mode) : '');
    resume.classList.toggle('primary', isEitherPrimary && leadsWithSave);
    start.classList.toggle('primary', isEitherPrimary && !leadsWithSave);
    start.dispatchEvent(new Event('refresh'));
  });
  return seed && !leadsWithSave ? [start, resume] : [resume, start];
}
