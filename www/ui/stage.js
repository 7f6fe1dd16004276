// Everything in the shadow root: the screen, the HUD, and one menu at a time.

import { isShortcut } from '../keyboard.js';
import { h } from './dom.js';
import { Hud } from './hud.js';
import { Screen } from './screen.js';

/** @import { Phase } from '../types.js' */

export class Stage {
  screen;
  hud = new Hud();
  #host;
  #root;
  #element;
  #menu = h('div', { className: 'menu-layer' });

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} root
   * @param {AbortSignal} signal
   */
  constructor(host, root, signal) {
    this.#host = host;
    this.#root = root;
    this.screen = new Screen(signal);
    this.screen.viewport.append(this.hud.element);
    this.#element = h(
      'section',
      { className: 'stage', ariaLabel: 'VOIDWALKER', lang: 'en', dir: 'ltr' },
      this.screen.viewport,
      this.#menu,
    );
    root.replaceChildren(this.#element);
    host.addEventListener('keydown', (event) => this.#onMenuKey(event), { signal });
  }

  /** @param {Phase} phase */
  set phase(phase) {
    if (this.#element.dataset.phase !== phase) this.#element.dataset.phase = phase;
  }

  /**
   * Focus moves into a menu and back out of it, but is never taken from the rest of the page.
   * @param {HTMLElement | undefined} menu
   */
  showMenu(menu) {
    if (!menu && !this.#menu.firstChild) return;
    const hadFocus = this.#host.matches(':focus-within');
    if (hadFocus) this.#host.focus({ preventScroll: true });
    this.#menu.replaceChildren(...(menu ? [menu] : []));
    if (hadFocus) this.#primaryButton()?.focus({ preventScroll: true });
  }

  /** @param {string[]} problems They stay until they are dismissed. */
  showProblems(problems) {
    if (problems.length === 0) return;
    const dismiss = () => {
      this.#host.focus();
      notice.remove();
    };
    const lines = problems.map((problem) => h('p', {}, problem));
    const notice = h(
      'div',
      { className: 'problems', role: 'alert' },
      ...lines,
      h('button', { onclick: dismiss }, 'Dismiss'),
    );
    this.#element.append(notice);
  }

  #primaryButton() {
    return /** @type {HTMLElement | null} */ (this.#menu.querySelector('.primary'));
  }

  /**
   * With focus on the game but on no control, Enter and Space do the menu's obvious thing.
   * @param {KeyboardEvent} event
   */
  #onMenuKey(event) {
    const button = this.#primaryButton();
    if (!button || isShortcut(event) || (event.key !== 'Enter' && event.key !== ' ')) return;
    if (event.repeat) {
      // The key was still down from play, and was not meant for this menu.
      event.preventDefault();
    } else if (!this.#root.activeElement) {
      event.preventDefault();
      button.click();
    }
  }
}
