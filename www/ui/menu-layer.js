// Shows one menu at a time, and lets keys and gamepads work it.
//
// A menu marks its obvious control `primary` and its way out `back`. One that interrupts play is
// `sudden`: it focuses no control, so that a key or button meant for the fight chooses nothing.

import { isShortcut } from '../input/keyboard.js';
import { h } from './dom.js';

const CONTROLS = 'button:enabled, input:not([hidden]), select, a[href]';

export class MenuLayer {
  element = h('div', { className: 'menu-layer' });
  #host;
  #root;

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} root
   * @param {AbortSignal} signal
   */
  constructor(host, root, signal) {
    this.#host = host;
    this.#root = root;
    host.addEventListener('keydown', (event) => this.#onKey(event), { signal });
  }

  /** Whether a control wants the next key for itself. */
  get isAwaitingKey() {
    return Boolean(this.#find('.awaiting'));
  }

  /**
   * Focus moves into a menu and back out of it, but is never taken from the rest of the page.
   * @param {HTMLElement | undefined} menu
   */
  show(menu) {
    if (!menu && !this.element.firstChild) return;
    const hadFocus = this.#host.matches(':focus-within');
    if (hadFocus) this.#host.focus({ preventScroll: true });
    this.element.replaceChildren(...(menu ? [menu] : []));
    this.element.scrollTop = 0;
    if (hadFocus)
      this.#find(menu?.matches('.sudden') ? '.sudden' : '.primary')?.focus({ preventScroll: true });
  }

  /** @returns {boolean} Whether there was a way back. */
  goBack() {
    const back = this.#find('.back');
    back?.click();
    return Boolean(back);
  }

  /** Presses the control that has focus. If none has, the obvious one gets it. */
  activate() {
    const control = this.#focused;
    if (!control) this.#find('.primary')?.focus();
    else if (control instanceof HTMLSelectElement) this.adjust(1);
    else control.click();
  }

  /** @param {number} step 1 for the next control, or -1. */
  moveFocus(step) {
    const controls = /** @type {HTMLElement[]} */ ([...this.#root.querySelectorAll(CONTROLS)]).filter(
      (control) => control.tabIndex >= 0 && !control.closest('[inert]') && control.checkVisibility(),
    );
    const index = controls.findIndex((control) => control === this.#focused);
    controls.at(index < 0 ? Math.min(step, 0) : (index + step) % controls.length)?.focus();
    this.element.classList.add('by-steps');
  }

  /** @param {number} step Changes a slider or a list by it, or else moves on. */
  adjust(step) {
    const control = this.#focused;
    if (control instanceof HTMLSelectElement) {
      control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
    } else if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(step);
    else return this.moveFocus(step);
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
  }

  get #focused() {
    const element = this.#root.activeElement;
    return element instanceof HTMLElement && element.matches(CONTROLS) ? element : undefined;
  }

  /** @param {string} selector */
  #find(selector) {
    return /** @type {HTMLElement | null} */ (this.element.querySelector(selector));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.element.firstChild || isShortcut(event) || event.defaultPrevented) return;
    const isInField = this.#root.activeElement?.matches('select, textarea, [type=range]');
    const digit = event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
    if (digit && !event.repeat) this.#find(`[aria-keyshortcuts="${digit}"]`)?.click();
    if ((event.key === 'ArrowUp' || event.key === 'ArrowDown') && !isInField) {
      event.preventDefault();
      if (!event.repeat) this.moveFocus(event.key === 'ArrowUp' ? -1 : 1);
    }
    if ((event.key !== 'Enter' && event.key !== ' ') || (this.#focused && !event.repeat) || isInField) return;
    event.preventDefault();
    // A repeat was still down from play, and was not meant for this menu.
    if (!event.repeat && !(event.key === ' ' && this.#find('.sudden'))) this.#find('.primary')?.click();
  }
}
