// The parts of the menus that every mode with a seed has.

import { readSeed } from '../../seed.js';
import { button, choice, h, live, row } from '../dom.js';
import { downloadButton } from '../transfer.js';
import { describeBest, linkButton } from './summary.js';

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

/** @type {(run: Run, report: HTMLElement) => (HTMLElement | undefined)[]} */
export const shareButtons = (run, report) => [
  linkButton(run, report),
  downloadButton('Export as .cub', `${run.status.mode}-${run.status.level}.cub`, () => run.engine.toCub()),
];
