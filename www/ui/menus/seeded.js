// The parts of the menus that every mode with a seed has.

import { readSeed } from '../../seed.js';
import { button, choice, h, live, row, setText } from '../dom.js';
import { describeRun } from '../storage-wording.js';
import { downloadButton } from '../transfer.js';
import { describeBest, linkButton } from './summary.js';

/** @import { SavedRun } from '../../core/voidwalker.js' */
/** @import { Seeded } from '../../modes/mode.js' */
/** @import { Run } from '../../session/run.js' */
/** @import { MenuContext } from '../menus.js' */

/**
 * The controls that start a run.
 * @param {Pick<MenuContext, 'game' | 'profile'>} context
 * @param {Seeded} seeded
 * @param {string} label
 */
export function runChoices({ game, profile }, { variant, variantOf }, label) {
  const seed = h('input', { spellcheck: false, autocomplete: 'off', size: 12, value: game.typedSeed });
  seed.oninput = () => (game.typedSeed = seed.value);
  const best = h('p', { className: 'note' });
  function describe() {
    seed.placeholder = game.run.name;
    best.textContent = describeBest(profile, game.run);
  }
  function start() {
    if (readSeed(seed.value)) game.start({});
    else game.resume();
  }
  // Not a form: a sandboxed frame may forbid submitting one.
  seed.onkeydown = (event) => void (event.key === 'Enter' && !event.isComposing && start());
  const list = choice(variant.label, variant.names, variantOf(game.run.status), (value) => {
    game.prepare({ variant: value });
    describe();
  });
  return {
    start: button(label, start, 'primary'),
    rest: [row(list, h('label', {}, h('span', {}, 'Seed'), seed)), live(best, describe)],
  };
}

/**
 * The buttons that start a run, under one that takes up the latest save of any mode, or else the link's.
 * @param {Pick<MenuContext, 'game' | 'profile' | 'navigation'>} context
 * @param {HTMLElement[]} starts The first is the obvious one, when there is nothing to take up.
 * @param {HTMLElement} [preferred] The obvious one, whatever is saved.
 */
export function continueRow({ game, profile, navigation }, starts, preferred) {
  /** @type {SavedRun | undefined} */
  let offered;
  const resume = button('', () => offered && game.continueRun(offered.name), 'wide');
  const [{ seed: linkedSeed, level }, { mode }] = [game.plan, game.run.status];
  const { variantOf } = /** @type {Seeded} */ (game.run.mode.seeded);
  /** @param {SavedRun} run */
  const isLinked = ({ seed, status }) =>
    status.mode === mode &&
    seed === linkedSeed?.toLowerCase() &&
    variantOf(status) === variantOf(game.run.status) &&
    status.level >= level;

  for (const { fault } of profile.stored.saves().broken)
    navigation.notify(`A saved run cannot be opened: ${fault}. It is kept, under Saves.`);
  return live(row(resume, ...starts), () => {
    const { runs } = profile.stored.saves();
    const linked = runs.find(isLinked);
    offered = linked ?? runs.at(0);
    resume.hidden = !offered;
    setText(resume, offered ? `Continue: ${describeRun(offered, mode)}` : '');
    // A link's dungeon is what its follower came for.
    const obvious = preferred ?? ((linkedSeed ? linked : offered) ? resume : starts[0]);
    for (const control of [resume, ...starts]) control.classList.toggle('primary', control === obvious);
  });
}

/** @type {(run: Run, report: HTMLElement) => (HTMLElement | undefined)[]} */
export const shareButtons = (run, report) => [
  linkButton(run, report),
  downloadButton('Export as .cub', `${run.status.mode}-${run.status.level}.cub`, () => run.engine.toCub()),
];
