// Shows one menu at a time, and lets keys and gamepads work it.
//
// A menu marks its obvious control `primary` and its way out `back`. One that interrupts play is
// `interrupting`: it focuses no control, and ignores the fight's keys and buttons until none has been pressed for a moment.
// For that moment it also ignores Esc, which was meant to pause, unless its way out is `harmless`.

import { isShortcut } from '../input/actions.js';
import { h } from './dom.js';
import { everyMinute } from './every-minute.js';
import { controlName, FocusTrail } from './focus-trail.js';

const CONTROLS = 'button:enabled, input:not([hidden]), select, a[href]';
/** Where the left and right keys change a list, or move along a row. */
const SIDEWAYS = 'select, .title :is(button, input), .tabs button';

/**
 * Gives a menu the first try at each key, by its name. A gamepad's buttons come as keys too.
 * @param {HTMLElement} menu
 * @param {(key: string) => boolean} use Returns whether the key meant anything.
 */
export const onShortcut = (menu, use) =>
  menu.addEventListener(
    'shortcut',
    (event) => use(/** @type {CustomEvent} */ (event).detail) && event.preventDefault(),
  );

export class MenuLayer {
  element = h('div', { className: 'menu-layer' });
  #host;
  #root;
  #isBound;
  /** @type {EventTarget | null} */
  #firstClicked = null;
  #trail = new FocusTrail();

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} root
   * @param {AbortSignal} signal
   * @param {(code: string) => boolean} isBound Whether a key does something in play.
   */
  constructor(host, root, signal, isBound) {
    this.#isBound = isBound;
    this.#host = host;
    this.#root = root;
    everyMinute(() => this.refresh(), signal);
    host.addEventListener('keydown', (event) => this.#onKey(event), { signal });
    // Firefox clicks a button as Space comes up, whatever became of its going down.
    host.addEventListener(
      'keyup',
      (event) => event.key === ' ' && this.#find('.interrupting') && event.preventDefault(),
      { signal },
    );
    this.element.addEventListener('pointerdown', () => this.ignoresFightInput(), { signal });
    this.element.addEventListener('click', (event) => this.#ignoreStrayClick(event), {
      signal,
      capture: true,
    });
    this.element.addEventListener('click', (event) => this.#trail.noteClick(event), {
      signal,
      capture: true,
    });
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
    if ((menu ?? null) === this.element.firstChild) return;
    const hadFocus = this.#host.matches(':focus');
    const { firstElementChild, scrollTop } = this.element;
    const mark = this.#trail.move({ menu: firstElementChild, focused: this.#focused, scrollTop }, menu);
    if (hadFocus) this.#host.focus({ preventScroll: true });
    this.element.replaceChildren(...(menu ? [menu] : []));
    const opener = this.#named(mark?.control);
    // Someone who comes back from another menu is no longer fighting.
    if (opener) this.#wait?.finish();
    this.element.scrollTop = mark && opener ? mark.scrollTop : 0;
    if (hadFocus)
      (opener ?? this.#find('.interrupting') ?? this.#find('.primary'))?.focus({ preventScroll: true });
  }

  /** Brings the menu's `live` parts up to date. */
  refresh() {
    const focused = this.element.contains(this.#root.activeElement) ? this.#focused : undefined;
    for (const part of this.element.querySelectorAll('[data-live]')) part.dispatchEvent(new Event('refresh'));
    if (focused && (focused.closest('[hidden]') || !focused.isConnected))
      (this.#named(controlName(focused)) ?? this.#find('.primary'))?.focus({ preventScroll: true });
  }

  /** Call it for each input that may be carrying on from the fight: one that is ignored starts the wait anew. */
  ignoresFightInput() {
    const wait = this.#wait;
    if (wait) wait.currentTime = 0;
    return Boolean(wait);
  }

  /** @param {string} key @returns {boolean} Whether the menu had a use for it. */
  tryShortcut(key) {
    return (
      this.element.firstChild?.dispatchEvent(
        new CustomEvent('shortcut', { detail: key, cancelable: true }),
      ) === false
    );
  }

  /** @returns {boolean} Whether the menu has dealt with it. */
  goBack() {
    const back = this.#find('.back');
    if (!this.#wait || back?.matches('.harmless')) back?.click();
    return Boolean(back ?? this.#wait);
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
      (control) =>
        control.tabIndex >= 0 && !control.closest('[inert]') && control.getClientRects().length > 0,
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

  /** An interrupting menu's wait for the fight's input to rest, while it lasts. */
  get #wait() {
    return this.#find('.interrupting')
      ?.getAnimations()
      .find(({ playState }) => playState !== 'finished');
  }

  /** @param {string | undefined} name */
  #named(name) {
    const controls = /** @type {HTMLElement[]} */ ([...this.element.querySelectorAll(CONTROLS)]);
    return controls.find((control) => !control.closest('[hidden]') && controlName(control) === name);
  }

  /** @param {string} selector */
  #find(selector) {
    return /** @type {HTMLElement | null} */ (this.element.querySelector(selector));
  }

  /**
   * The first half of a double click may put another button under the second, which was not meant for it.
   * @param {MouseEvent} event
   */
  #ignoreStrayClick(event) {
    const control = /** @type {Element} */ (event.target).closest('button:not(.back)');
    if (event.detail === 1) this.#firstClicked = control;
    else if (event.detail === 2 && control && control !== this.#firstClicked) event.stopPropagation();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.element.firstChild || isShortcut(event) || event.defaultPrevented) return;
    const { key, code, repeat } = event;
    if (this.#isFromTheFight(event)) return event.preventDefault();
    const focused = this.#root.activeElement;
    if (focused?.matches('textarea')) return;
    if (this.tryShortcut(key)) return event.preventDefault();
    const digit = code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
    if (digit && !repeat) this.#find(`[aria-keyshortcuts="${digit}"]`)?.click();
    // Up and down always move on, so that passing through a list or a slider does not change it.
    if (key === 'ArrowUp' || key === 'ArrowDown') {
      event.preventDefault();
      if (!repeat) this.moveFocus(key === 'ArrowUp' ? -1 : 1);
    } else if ((key === 'ArrowLeft' || key === 'ArrowRight') && focused?.matches(SIDEWAYS)) {
      event.preventDefault();
      this.adjust(key === 'ArrowLeft' ? -1 : 1);
    } else if (
      (key === 'Enter' || key === ' ') &&
      (!this.#focused || repeat || focused?.matches('.film input'))
    ) {
      event.preventDefault();
      // A repeat was still down from play, and was not meant for this menu.
      if (!repeat) this.#find('.primary')?.click();
    }
  }

  /** @param {KeyboardEvent} event Space is an attack, so it never chooses in an interrupting menu. */
  #isFromTheFight({ key, code }) {
    const isFightKey = key === ' ' || key.startsWith('Arrow') || (key !== 'Tab' && this.#isBound(code));
    return (isFightKey && this.ignoresFightInput()) || (key === ' ' && Boolean(this.#find('.interrupting')));
  }
}
