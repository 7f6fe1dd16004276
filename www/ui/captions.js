// Shows the sounds that come from out of view, each with an arrow to its source.

import { h } from './dom.js';
import { describeSound } from './wording.js';

/** @import { GameEvent } from '../core/voidwalker.js' */

/** From straight ahead, clockwise. */
const ARROWS = '↑↗→↘↓↙←↖';
const MOST_CAPTIONS = 3;
/** Cells. */
const NEAR = 4;
/** Cells. Idle voices from further off would crowd out what matters. Hunt's monster always matters. */
const FAR = 8;

export class Captions {
  /** Not announced: they come too fast to be read aloud. */
  element = h('div', { className: 'captions', ariaHidden: 'true' });

  /** @param {GameEvent} event */
  show(event) {
    const [{ place }, sound] = [event, describeSound(event)];
    if (!place || place.inView || !sound) return;
    if (event.type === 'voiced' && event.creature !== 'monster' && place.distance > FAR) return;
    const arrow = ARROWS.at(Math.round((place.bearing * 4) / Math.PI));
    const className =
      event.type === 'wound-up' || ('creature' in event && place.distance < NEAR) ? 'enemy' : '';
    const text = `${arrow} ${sound}${place.distance < NEAR ? ', near' : ''}`;
    const line = h('p', { className, title: sound, onanimationend: () => line.remove() }, text);
    const lines = /** @type {HTMLElement[]} */ ([...this.element.children]);
    const replaced = lines.find(({ title }) => title === sound) ?? lines.at(-MOST_CAPTIONS);
    if (replaced) replaced.replaceWith(line);
    else this.element.append(line);
  }
}
