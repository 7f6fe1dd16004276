// The menu of the modes, and of the next run's difficulty, seed, kit and rung.

import { MODES } from '../../modes.js';
import { button, choice, dialog, h, live, row, setText } from '../dom.js';
import { noteOn } from './seeded.js';

/** @import { Mode, Seeded } from '../../modes/mode.js' */
/** @import { Handler, Part } from '../dom.js' */
/** @import { NextRun } from './seeded.js' */

/**
 * @typedef {object} RunOptions
 * @property {NextRun} next
 * @property {string} typedSeed
 * @property {(text: string) => void} typeSeed
 * @property {(variant: string) => void} chooseVariant
 * @property {Part[]} [extras] The mode's own lists.
 * @property {() => string} [describeExtras]
 */

/** @type {(options: RunOptions, done: HTMLElement) => HTMLElement[]} */
function optionControls({ next, typedSeed, typeSeed, chooseVariant, extras = [], describeExtras }, done) {
  const { variant } = /** @type {Seeded} */ (next.getRun().mode.seeded);
  const seed = h('input', { spellcheck: false, autocomplete: 'off', size: 12, value: typedSeed });
  const [play, note] = [button('', next.start, 'primary'), h('p', { className: 'note', ariaLive: 'polite' })];
  function describe() {
    seed.placeholder = next.getRun().name;
    setText(note, [describeExtras?.(), noteOn(next)].filter(Boolean).join(' '));
    setText(play, next.getSpecial()?.label ?? 'Play');
  }
  seed.oninput = () => {
    typeSeed(seed.value);
    describe();
  };
  // Not a form: a sandboxed frame may forbid submitting one.
  seed.onkeydown = (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Or it would go on to press the button that is given focus.
    event.preventDefault();
    next.start();
  };
  const rows = [
    row(
      variant && choice(variant.label, variant.names, variant.of(next.getRun().status), chooseVariant),
      h('label', {}, h('span', {}, 'Seed'), seed),
    ),
    ...(extras.some(Boolean) ? [row(...extras)] : []),
  ];
  // On each list, since a change made by keys or a gamepad does not bubble.
  for (const list of rows.flatMap((each) => [...each.querySelectorAll('select')]))
    list.addEventListener('change', describe);
  return [...rows, live(note, describe), row(play, done)];
}

/**
 * @param {object} props
 * @param {Mode} props.mode The one in view.
 * @param {RunOptions | undefined} props.options Absent if the run has none to choose.
 * @param {(mode: string) => unknown} props.switchMode
 * @param {Handler} props.back
 */
export function modesMenu({ mode, options, switchMode, back }) {
  const tabs = Object.entries(MODES).map(([key, other]) =>
    h(
      'button',
      { ariaPressed: String(other === mode), onclick: () => void (other === mode || switchMode(key)) },
      other.name,
    ),
  );
  const done = button('Done', back, options ? 'back' : 'primary back');
  const menu = dialog(
    'Modes',
    h('div', { className: 'tabs', role: 'group', ariaLabel: 'Mode' }, ...tabs),
    h('p', { className: 'pitch' }, mode.pitch),
    ...(options ? optionControls(options, done) : [row(done)]),
  );
  menu.classList.add('modes');
  return menu;
}
