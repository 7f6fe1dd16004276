// The controls of a film. It is a menu, and so a gamepad works it, but the film plays on behind it.

import { describeOutcome } from '../../challenge/result.js';
import { button, h, setText } from '../dom.js';
import { onShortcut } from '../menu-layer.js';
import { clock, secondsOf, TICKS_PER_SECOND } from '../wording.js';

/** @import { Film } from '../../session/film.js' */
/** @import { Handler } from '../dom.js' */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SKIP = 5 * TICKS_PER_SECOND;
/** This soon after a level begins, going back means the level before. */
const JUST_BEGUN = 2 * TICKS_PER_SECOND;

/** @type {(ariaLabel: string, names: string[], onChoose: (index: number) => void) => HTMLSelectElement} */
function list(ariaLabel, names, onChoose) {
  const options = names.map((name) => h('option', {}, name));
  const select = h('select', { ariaLabel, onchange: () => onChoose(select.selectedIndex) }, ...options);
  return select;
}

/**
 * @param {object} props
 * @param {Film} props.film
 * @param {() => boolean} props.isPlaying
 * @param {Handler} props.toggle
 * @param {(tick: number) => void} props.seek
 * @param {Handler} props.showMedia
 * @param {Handler} props.leave
 */
export function filmBar({ film, isPlaying, toggle, seek, showMedia, leave }) {
  const { summary, length, isLooping } = film;
  const starts = [0, ...summary.splits];
  const placeAt = (/** @type {number} */ tick) =>
    Math.max(
      0,
      starts.findLastIndex((start) => start <= tick),
    );
  const jumpTo = (/** @type {number} */ place) => place in starts && seek(starts[place]);
  /** @param {number} index */
  function setSpeed(index) {
    film.speed = SPEEDS[index] ?? film.speed;
    speeds.selectedIndex = SPEEDS.indexOf(film.speed);
  }

  const play = button('', toggle, 'primary');
  const speeds = list(
    'Speed',
    SPEEDS.map((speed) => `${speed}×`),
    setSpeed,
  );
  const [word, first] = summary.mode === 'hunt' ? ['Wave', 1] : ['Depth', summary.depth];
  const places = list(
    `Jump to a ${word.toLowerCase()}`,
    starts.map((_, index) => `${word} ${first + index}`),
    jumpTo,
  );
  places.hidden = starts.length === 1;
  const slider = h('input', {
    type: 'range',
    ariaLabel: 'Time',
    max: String(length),
    oninput: () => seek(slider.valueAsNumber),
  });
  const [time, result] = [h('span'), h('p', { className: 'result', role: 'status' })];
  const controls = h(
    'div',
    { className: 'reel' },
    h('div', { className: 'timeline' }, slider, time, button('Share', showMedia)),
    play,
    speeds,
    places,
    button(isLooping ? 'Race it' : 'Leave', leave, 'back'),
  );
  const bar = h('div', { className: 'film', role: 'group', ariaLabel: 'Replay' }, result, controls);
  bar.classList.toggle('is-looping', isLooping);
  bar.onclick = ({ target }) => void (target === bar && toggle());

  /** @type {Record<string, () => unknown>} */
  const shortcuts = {
    k: toggle,
    ArrowLeft: () => seek(film.tick - SKIP),
    ArrowRight: () => seek(film.tick + SKIP),
    PageUp: () => jumpTo(placeAt(film.tick - JUST_BEGUN)),
    PageDown: () => jumpTo(placeAt(film.tick) + 1),
    Home: () => seek(0),
    End: () => seek(length),
    '-': () => setSpeed(speeds.selectedIndex - 1),
    '+': () => setSpeed(speeds.selectedIndex + 1),
    '=': () => setSpeed(speeds.selectedIndex + 1),
  };
  onShortcut(bar, (key) => {
    // A list has its own use for keys.
    if (key.startsWith('Arrow') && bar.querySelector('select:focus')) return false;
    const act = /^\d$/.test(key) ? () => jumpTo((Number(key) || 10) - first) : shortcuts[key];
    act?.();
    return Boolean(act);
  });

  let [shownTick, shownLabel] = [-Infinity, ''];
  film.onFrame = () => {
    const { tick, isOver } = film;
    const label = isPlaying() ? 'Pause' : isOver ? 'Again' : 'Play';
    const place = placeAt(tick);
    if (secondsOf(tick) === secondsOf(shownTick) && label === shownLabel && place === places.selectedIndex)
      return;
    [shownTick, shownLabel, places.selectedIndex, slider.valueAsNumber] = [tick, label, place, tick];
    setText(play, label);
    setText(time, `${clock(secondsOf(tick))} / ${clock(secondsOf(length))}`);
    slider.setAttribute('aria-valuetext', clock(secondsOf(tick)));
    setText(result, isOver ? describeOutcome(summary) : '');
  };
  setSpeed(SPEEDS.indexOf(film.speed));
  film.onFrame();
  return bar;
}
