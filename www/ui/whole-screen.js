// Lifts the stage out of its page and over the whole screen, where an embed is too small for thumbs.

import { button } from './dom.js';

const PHONE = '(max-width: 600px), (max-height: 600px)';
/** CSS pixels. Under this width or height, the touch controls crowd the view on any screen. */
const CRAMPED = 360;

export class WholeScreen {
  backButton = button('← Back to the page', () => this.leave(), 'back-to-page');
  #host;
  #stage;
  /** Whether the fullscreen, if there is one, is ours to end. */
  #hasAskedForFullscreen = false;

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} stage
   * @param {AbortSignal} signal
   */
  constructor(host, stage, signal) {
    this.#host = host;
    this.#stage = stage;
    host.addEventListener('fullscreenchange', () => this.#lift(), { signal });
  }

  /** It must answer a tap, or a frame is refused fullscreen. */
  enterIfCramped() {
    if (this.#stage.matches('.whole-screen')) return;
    const { left, top, right, bottom, width, height } = this.#host.getBoundingClientRect();
    const isCramped = Math.min(width, height) < CRAMPED || matchMedia(PHONE).matches;
    // A frame's window is no larger than the frame.
    if (window !== window.top && document.fullscreenEnabled && isCramped) {
      this.#hasAskedForFullscreen = true;
      this.#host.requestFullscreen().catch(() => {});
    }
    const fillsWindow = [left, top, innerWidth - right, innerHeight - bottom].every(
      (gap) => Math.abs(gap) < 2,
    );
    if (fillsWindow || !isCramped) return;
    this.#stage.classList.add('whole-screen');
    this.#lift();
  }

  leave() {
    if (this.backButton.matches(':focus')) this.#host.focus({ preventScroll: true });
    if (this.#hasAskedForFullscreen && this.#host.matches(':fullscreen')) document.exitFullscreen();
    this.#hasAskedForFullscreen = false;
    this.#stage.classList.remove('whole-screen');
    this.#lift();
  }

  /**
   * As a popover it is free of the page's transforms and stacking; older browsers have only `position: fixed`.
   * A fullscreen host would cover its own popover.
   */
  #lift() {
    const isLifted = this.#stage.matches('.whole-screen') && !this.#host.matches(':fullscreen');
    if (!isLifted) return this.#stage.removeAttribute('popover');
    this.#stage.setAttribute('popover', 'manual');
    this.#stage.togglePopover?.(true);
  }
}
