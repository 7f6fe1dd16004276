// Makes the game fill the screen, where an embed is too small for the touch controls.

import { button } from './dom.js';
import { HistoryEntry } from './history-entry.js';

const PHONE = '(max-width: 600px), (max-height: 600px)';
/** CSS pixels. Under this width or height, the touch controls crowd the view on any screen. */
const SMALL = 360;

/** @param {EventTarget} target */
function canScroll(target) {
  if (!(target instanceof Element)) return false;
  const overflows = target.scrollHeight > target.clientHeight || target.scrollWidth > target.clientWidth;
  return overflows && /auto|scroll/.test(getComputedStyle(target).overflow);
}

/**
 * `overscroll-behavior` holds only where there is something to scroll. Two fingers may still zoom.
 * @param {TouchEvent} event
 */
function keepPageStill(event) {
  const path = event.composedPath();
  const inGame = path.slice(0, path.indexOf(/** @type {EventTarget} */ (event.currentTarget)));
  const isSlider = path[0] instanceof HTMLInputElement && path[0].type === 'range';
  if (event.cancelable && event.touches.length === 1 && !isSlider && !inGame.some(canScroll))
    event.preventDefault();
}

export class Maximizer {
  backButton = button('← Back to the page', () => this.#returnToPage(), 'back-to-page');
  #host;
  #shell;
  #entry;
  /** Whether the game is in a frame that it has made fullscreen. */
  #isFrameFullscreen = false;

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} shell
   * @param {AbortSignal} signal
   */
  constructor(host, shell, signal) {
    this.#host = host;
    this.#shell = shell;
    this.#entry = new HistoryEntry(() => this.#returnToPage(), signal);
    host.addEventListener('fullscreenchange', () => this.#onFullscreenChange(), { signal });
  }

  get isMaximized() {
    return this.#shell.matches('.maximized');
  }

  /** It must answer a tap, or a frame is refused fullscreen. */
  enterIfSmall() {
    if (this.isMaximized) return;
    const { left, top, right, bottom, width, height } = this.#host.getBoundingClientRect();
    if (Math.min(width, height) >= SMALL && !matchMedia(PHONE).matches) return;
    // A frame's window is no larger than the frame.
    if (window !== window.top && document.fullscreenEnabled) {
      this.#isFrameFullscreen = true;
      this.#host.requestFullscreen().then(
        () => this.#isFrameFullscreen && this.#setMaximized(true),
        () => (this.#isFrameFullscreen = false),
      );
    }
    if ([left, top, innerWidth - right, innerHeight - bottom].every((gap) => Math.abs(gap) < 2)) return;
    this.#setMaximized(true);
    // A frame shares its history with a page that we know nothing of.
    if (window === window.top) this.#entry.add();
  }

  leave() {
    if ((this.isMaximized || this.#isFrameFullscreen) && this.#host.matches(':fullscreen'))
      document.exitFullscreen();
    this.#isFrameFullscreen = false;
    this.#entry.remove();
    this.#setMaximized(false);
  }

  /** Giving up focus pauses the game, and gives swipes back to the page. Someone at a keyboard keeps their place. */
  #returnToPage() {
    const isByKeyboard = this.backButton.matches(':focus-visible');
    this.#host.focus({ preventScroll: true });
    if (!isByKeyboard) this.#host.blur();
    this.leave();
  }

  /** In a frame, a phone's Back ends the fullscreen. */
  #onFullscreenChange() {
    if (this.#isFrameFullscreen && !this.#host.matches(':fullscreen')) this.#returnToPage();
    else this.#updatePopover();
  }

  /** @param {boolean} isMaximized */
  #setMaximized(isMaximized) {
    this.#shell.classList.toggle('maximized', isMaximized);
    // Only while it is needed: such a listener delays the page's scrolling.
    if (isMaximized) this.#shell.addEventListener('touchmove', keepPageStill, { passive: false });
    else this.#shell.removeEventListener('touchmove', keepPageStill);
    this.#updatePopover();
  }

  /**
   * As a popover it is free of the page's transforms and stacking; older browsers have only `position: fixed`.
   * A fullscreen host would cover its own popover.
   */
  #updatePopover() {
    const isPopover = this.isMaximized && !this.#host.matches(':fullscreen');
    if (!isPopover) return this.#shell.removeAttribute('popover');
    this.#shell.setAttribute('popover', 'manual');
    this.#shell.togglePopover?.(true);
  }
}
