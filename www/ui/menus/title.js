// The title screen: a choice of mode, over a live scene of it.

import { DIFFICULTIES, MAZES, MODES, readSeed } from '../../options.js';
import { contestOf, dailySeed } from '../../storage/records.js';
import { button, choice, h, ornament, row } from '../dom.js';
import { help } from '../help.js';
import { describeBest, describeRun } from '../wording.js';
import { mapChoices } from './maps.js';
import { savesMenu } from './saves.js';
import { flickerToggle, settingsButton } from './settings.js';

/** @import { Session } from '../../session.js' */

const LOGO = [
  '█▌ ▐█ ▟███▙ ▐█▌ ████▙ █▌   ▐█ ▟███▙ █▌    █▌ ▟▛ █████ ████▙',
  '█▌ ▐█ █▌ ▐█ ▐█▌ █▌ ▐█ █▌   ▐█ █▌ ▐█ █▌    █▌▟▛  █▌    █▌ ▐█',
  '▜▙ ▟▛ █▌ ▐█ ▐█▌ █▌ ▐█ █▌▗█▖▐█ █████ █▌    ███▖  ████  ████▘',
  ' ▓▓▓  ▓▌ ▐▓ ▐▓▌ ▓▌ ▐▓ ▓▓▓▀▓▓▓ ▓▌ ▐▓ ▓▌    ▓▌▜▓▖ ▓▌    ▓▌▝▓▖',
  '  ▒   ▝▒▒▒▘ ▐▒▌ ▒▒▒▒▘ ▒▒   ▒▒ ▒▌ ▐▒ ▒▒▒▒▒ ▒▌ ▝▒ ▒▒▒▒▒ ▒▌ ▝▒',
];

/** @type {Record<string, string>} */
const PITCHES = {
  descent: 'Ten levels down, the Hollow King holds the way shut.',
  hunt: 'Gather gold. Something is coming, and it only gets faster.',
  map: 'Walk through any cub3D map. Drop a .cub file or its folder here.',
};

/**
 * The controls that start a generated run.
 * @param {Session} session
 * @param {string} label
 * @param {'difficulty' | 'maze'} option
 * @param {Record<string, string>} names
 */
function runChoices(session, label, option, names) {
  const seed = h('input', { spellcheck: false, autocomplete: 'off', size: 12 });
  const best = h('p', { className: 'note' });
  function describe() {
    seed.placeholder = session.state().seed;
    best.textContent = describeBest(
      session.profile.records.read()[contestOf(session.status, '')],
      session.status,
    );
  }
  function start() {
    if (readSeed(seed.value)) session.start({ seed: readSeed(seed.value) });
    else session.resume();
  }
  // Not a form: a sandboxed frame may forbid submitting one.
  seed.onkeydown = (event) => void (event.key === 'Enter' && !event.isComposing && start());
  const list = choice(option === 'maze' ? 'Maze' : 'Difficulty', names, session.plan[option], (value) => {
    session.prepare({ [option]: value });
    describe();
  });
  describe();
  return {
    start: button(label, start, 'primary'),
    rest: [row(list, h('label', {}, h('span', {}, 'Seed'), seed)), best],
  };
}

/** @param {Session} session */
function descentChoices(session) {
  const { start, rest } = runChoices(session, 'Start the descent', 'difficulty', DIFFICULTIES);
  const { runs, broken } = session.profile.saves.list();
  for (const { fault } of broken)
    session.stage.notify(`A saved run cannot be opened: ${fault}. It is kept, under Saves.`);
  const resume =
    runs[0] && button(`Continue: ${describeRun(runs[0])}`, () => session.continueRun(runs[0]), 'wide');
  const daily = button('Daily run', () =>
    session.start({ seed: dailySeed(), daily: true, difficulty: 'normal', level: 1 }),
  );
  // A link's dungeon is what its follower came for.
  const { seed } = session.plan;
  const obvious = seed === dailySeed() ? daily : (!seed && resume) || start;
  start.classList.remove('primary');
  obvious.classList.add('primary');
  return [row(resume, start, daily), ...rest];
}

/** @param {Session} session */
function huntChoices(session) {
  const { start, rest } = runChoices(session, 'Start the hunt', 'maze', MAZES);
  return [row(start), ...rest];
}

/** @param {Session} session */
export function titleMenu(session) {
  const { mode } = session.status;
  /** @param {string} next */
  function switchTo(next) {
    if (next === 'map') return session.maps.begin().catch((error) => session.stage.notify(String(error)));
    session.prepare({ mode: next });
    session.showOwnMenu();
  }
  const tabs = Object.entries(MODES).map(([key, name]) =>
    Object.assign(
      button(name, () => key === mode || switchTo(key)),
      { ariaPressed: String(key === mode) },
    ),
  );
  const choices = mode === 'map' ? mapChoices : mode === 'hunt' ? huntChoices : descentChoices;

  return h(
    'div',
    { className: 'menu title' },
    h('h1', { ariaLabel: 'VOIDWALKER' }, ornament('logo', LOGO.join('\n'))),
    h(
      'div',
      { className: 'panel' },
      h('div', { className: 'tabs', role: 'group', ariaLabel: 'Mode' }, ...tabs),
      h('p', { className: 'pitch' }, PITCHES[mode]),
      ...choices(session),
      row(
        settingsButton(session),
        button('Saves', () => session.stage.showMenu(savesMenu(session))),
        flickerToggle(session),
      ),
    ),
    help(session),
  );
}
