// Makes the game fill the screen, where an embed is too small for the touch controls.

import { button } from './dom.js';

const PHONE = '(max-width: 600px), (max-height: 600px)';
/** CSS pixels. Under this width or height, the touch controls crowd the view on any screen. */
const SMALL = 360;

export class Maximizer {
  backButton = button('← Back to the page', () => this.leave(), 'back-to-page');
  #host;
  #shell;
  /** Whether the fullscreen, if there is one, is ours to end. */
  #hasAskedForFullscreen = false;

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} shell
   * @param {AbortSignal} signal
   */
  constructor(host, shell, signal) {
    this.#host = host;
    this.#shell = shell;
    host.addEventListener('fullscreenchange', () => this.#updatePopover(), { signal });
  }

  /** It must answer a tap, or a frame is refused fullscreen. */
  enterIfSmall() {
    if (this.#shell.matches('.maximized')) return;
    const { left, top, right, bottom, width, height } = this.#host.getBoundingClientRect();
    const isSmall = Math.min(width, height) < SMALL || matchMedia(PHONE).matches;
    // A frame's window is no larger than the frame.
    if (window !== window.top && document.fullscreenEnabled && isSmall) {
      this.#hasAskedForFullscreen = true;
      this.#host.requestFullscreen().catch(() => {});
    }
    const fillsWindow = [left, top, innerWidth - right, innerHeight - bottom].every(
      (gap) => Math.abs(gap) < 2,
    );
    if (fillsWindow || !isSmall) return;
    this.#shell.classList.add('maximized');
    this.#updatePopover();
  }

  leave() {
    if (this.backButton.matches(':focus')) this.#host.focus({ preventScroll: true });
    if (this.#hasAskedForFullscreen && this.#host.matches(':fullscreen')) document.exitFullscreen();
    this.#hasAskedForFullscreen = false;
    this.#shell.classList.remove('maximized');
    this.#updatePopover();
  }

  /**
   * As a popover it is free of the page's transforms and stacking; older browsers have only `position: fixed`.
   * A fullscreen host would cover its own popover.
   */
  #updatePopover() {
    const isPopover = this.#shell.matches('.maximized') && !this.#host.matches(':fullscreen');
    if (!isPopover) return this.#shell.removeAttribute('popover');
    this.#shell.setAttribute('popover', 'manual');
    this.#shell.togglePopover?.(true);
  }
}
