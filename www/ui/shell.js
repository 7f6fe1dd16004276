// Everything in the shadow root: the screen, the HUD, notices, a side panel and the menus.

import { actionOf } from '../input/actions.js';
import { button, h, setText } from './dom.js';
import { Hud } from './hud.js';
import { LoadingIndicator } from './loading.js';
import { Maximizer } from './maximizer.js';
import { MenuLayer } from './menu-layer.js';
import { Screen } from './screen.js';

/** @import { Run } from '../session/run.js' */
/** @import { Phase } from '../public.js' */

/** What a click on the view would do, when that is not to attack. */
const PROMPTS = { play: 'Click or tap to play', mouse: 'Click for mouse look' };

export class Shell {
  #host;
  #side = h('div', { className: 'side' });
  #notices = h('div', { role: 'alert', tabIndex: 0 });
  #mapWarnings = h('div');
  #prompt = h('p', { className: 'click-prompt', role: 'status' });
  #noticeBar = h(
    'div',
    { className: 'notices' },
    this.#notices,
    button('Dismiss', () => this.#dismiss()),
  );

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} root
   * @param {AbortSignal} signal
   */
  constructor(host, root, signal) {
    this.#host = host;
    this.screen = new Screen(signal);
    this.hud = new Hud(signal);
    this.menus = new MenuLayer(host, root, signal, (code) => Boolean(actionOf(this.hud.keys, code)));
    this.loading = new LoadingIndicator(host, signal);
    this.screen.viewport.append(this.hud.element, this.#prompt);
    this.element = h(
      'section',
      { className: 'shell', ariaLabel: 'VOIDWALKER', lang: 'en', dir: 'ltr' },
      this.screen.viewport,
      this.#side,
      this.menus.element,
      this.loading.element,
    );
    this.maximizer = new Maximizer(host, this.element, signal);
    this.element.append(this.maximizer.backButton);
    root.replaceChildren(h('div', { className: 'room' }), this.element);
    this.screen.fit();
  }

  /** @param {Phase} phase */
  set phase(phase) {
    if (this.element.dataset.phase === phase) return;
    this.element.dataset.phase = phase;
    // The HUD may have come or gone, and the next frame must not wait for the picture's new shape.
    this.screen.fit();
  }

  get hasSidePanel() {
    return this.#side.hasChildNodes();
  }

  /** @param {Run} run */
  beginRun(run) {
    this.hud.beginRun(run);
    this.element.classList.toggle('has-film', Boolean(run.film));
    this.element.classList.toggle('has-loop', Boolean(run.film?.isLooping));
    this.showMapWarnings([]);
  }

  /** @param {HTMLElement | undefined} menu */
  showMenu(menu) {
    this.menus.show(menu);
    this.element.classList.toggle('has-menu', Boolean(menu?.matches('.menu')));
    this.element.classList.toggle('has-death', Boolean(menu?.matches('.death')));
  }

  /** Brings the `live` parts of the menu and the side panel up to date. */
  refresh() {
    this.menus.refresh();
    for (const part of this.#side.querySelectorAll('[data-live]')) part.dispatchEvent(new Event('refresh'));
  }

  /** @param {HTMLElement | undefined} panel */
  showSidePanel(panel) {
    if (this.#side.matches(':focus-within')) this.#host.focus({ preventScroll: true });
    this.#side.replaceChildren(...(panel ? [panel] : []));
    this.element.classList.toggle('has-side', Boolean(panel));
  }

  /** @param {HTMLElement} layer */
  showTouchLayer(layer) {
    this.screen.viewport.append(layer);
    this.element.classList.add('by-touch');
    this.hud.device = 'touch';
  }

  /** @type {(name: keyof typeof PROMPTS, isShown: boolean) => void} */
  showPrompt(name, isShown) {
    if (!isShown && this.#prompt.textContent !== PROMPTS[name]) return;
    // Play goes on without the mouse, so that prompt keeps clear of the fight.
    const parent = isShown && name === 'mouse' ? this.hud.hints : this.screen.viewport;
    if (this.#prompt.parentNode !== parent) parent.append(this.#prompt);
    setText(this.#prompt, isShown ? PROMPTS[name] : '');
    this.element.classList.toggle('has-click-prompt', isShown);
  }

  /** A touch screen leaves it out, until there is a sign of keys. */
  showKeyHelp() {
    this.element.classList.toggle('has-keys', true);
  }

  /** Shows a problem until it is dismissed. */
  notify = (/** @type {string} */ message) => {
    if (!this.#notices.textContent.includes(message)) this.#notices.append(h('p', {}, message));
    this.#placeNotices();
  };

  /** @param {string} message A problem that is no more. */
  removeNotice(message) {
    for (const line of [...this.#notices.children]) if (line.textContent === message) line.remove();
    this.#placeNotices();
  }

  /** @param {string[]} lines They go when the map does. */
  showMapWarnings(lines) {
    this.#mapWarnings.replaceChildren(...lines.map((line) => h('p', {}, line)));
    this.#notices.append(this.#mapWarnings);
    this.#placeNotices();
  }

  #dismiss() {
    this.#host.focus({ preventScroll: true });
    this.#notices.replaceChildren();
    this.#placeNotices();
  }

  #placeNotices() {
    if (!this.#notices.textContent) this.#noticeBar.remove();
    else if (!this.#noticeBar.isConnected) this.element.append(this.#noticeBar);
  }
}
