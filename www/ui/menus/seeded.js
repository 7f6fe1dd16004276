// The parts of the menus that every mode with a seed has.

import { seedAsPlayed } from '../../seed.js';
import { button, choice, h, live, row, setText } from '../dom.js';
import { describeRun } from '../storage-wording.js';
import { describeBest } from './summary.js';

/** @import { Best, SavedRun } from '../../core/voidwalker.js' */
/** @import { Plan, Seeded } from '../../modes/mode.js' */
/** @import { Run } from '../../session/run.js' */
/** @import { Handler } from '../dom.js' */

/**
 * @typedef {object} RunSetup
 * @property {() => Run} getRun The one behind the title, which a choice of variant replaces.
 * @property {() => Best | null | undefined} getRecord The one that it competes for.
 * @property {string} typedSeed
 * @property {(text: string) => void} typeSeed
 * @property {(variant: string) => void} chooseVariant
 * @property {Handler} start
 */

/**
 * @typedef {object} SavedRuns
 * @property {() => Run} getRun The one behind the title.
 * @property {Pick<Plan, 'seed' | 'level'>} plan What the seed field, a link or the page asked for.
 * @property {() => SavedRun[]} list The latest first.
 * @property {(name: string) => void} continueRun
 */

/** @typedef {{ note: string, label?: string, start?: Handler }} SpecialSeed What a seed does in place of the usual. */

/**
 * The controls that start a run.
 * @param {RunSetup} setup
 * @param {string} label
 * @param {(seed: string) => SpecialSeed | undefined} [findSpecial]
 */
export function runChoices(
  { getRun, getRecord, typedSeed, typeSeed, chooseVariant, start: startUsual },
  label,
  findSpecial,
) {
  const { variant, variantOf } = /** @type {Seeded} */ (getRun().mode.seeded);
  const seed = h('input', { spellcheck: false, autocomplete: 'off', size: 12, value: typedSeed });
  seed.oninput = () => {
    typeSeed(seed.value);
    describe();
  };
  const special = () => findSpecial?.(seedAsPlayed(seed.value) ?? '');
  const start = () => (special()?.start ?? startUsual)();
  const startButton = button(label, start, 'primary');
  const best = h('p', { className: 'note', ariaLive: 'polite' });
  function describe() {
    seed.placeholder = getRun().name;
    const { note, label: specialLabel } = special() ?? {};
    setText(best, note ?? describeBest(getRun(), getRecord()));
    setText(startButton, specialLabel ?? label);
  }
  // Not a form: a sandboxed frame may forbid submitting one.
  seed.onkeydown = (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Or it would go on to press the button that is given focus.
    event.preventDefault();
    start();
  };
  const list = choice(variant.label, variant.names, variantOf(getRun().status), (value) => {
    chooseVariant(value);
    describe();
  });
  return {
    start: startButton,
    rest: [row(list, h('label', {}, h('span', {}, 'Seed'), seed)), live(best, describe)],
  };
}

/**
 * The buttons that start a run, under one that takes up the latest save of any mode, or else the link's.
 * @param {SavedRuns} saves
 * @param {HTMLElement[]} starts The first is the obvious one, when there is nothing to take up.
 * @param {HTMLElement} [preferred] The obvious one, whatever is saved.
 */
export function continueRow({ getRun, plan, list, continueRun }, starts, preferred) {
  /** @type {SavedRun | undefined} */
  let offered;
  const resume = button('', () => offered && continueRun(offered.name), 'wide');
  const [{ seed: linkedSeed, level }, { mode }] = [plan, getRun().status];
  const { variantOf } = /** @type {Seeded} */ (getRun().mode.seeded);
  /** @param {SavedRun} run */
  const isLinked = (run) =>
    run.mode === mode &&
    run.seed === seedAsPlayed(linkedSeed) &&
    run.difficulty === variantOf(getRun().status) &&
    run.level >= level;

  return live(row(resume, ...starts), () => {
    const runs = list();
    const linked = runs.find(isLinked);
    offered = linked ?? runs.at(0);
    resume.hidden = !offered;
    setText(resume, offered ? `Continue: ${describeRun(offered, mode)}` : '');
    // A link's dungeon is what its follower came for.
    const obvious = preferred ?? ((linkedSeed ? linked : offered) ? resume : starts[0]);
    for (const control of [resume, ...starts]) control.classList.toggle('primary', control === obvious);
  });
}
