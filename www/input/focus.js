// Keeps the game from taking the keys of someone who is only scrolling or tabbing past it.

/** The share of the game that must show for it to keep the keyboard. */
const IN_SIGHT = 0.1;

/**
 * A game that has been scrolled out of sight gives up focus, which pauses it.
 * @param {HTMLElement} host
 * @param {HTMLElement} shell
 * @param {AbortSignal} signal
 */
export function blurWhenScrolledAway(host, shell, signal) {
  let wasInSight = false;
  /** @param {IntersectionObserverEntry[]} entries */
  function onCrossing(entries) {
    for (const { intersectionRatio } of entries) {
      const isInSight = intersectionRatio >= IN_SIGHT;
      if (wasInSight && !isInSight)
        /** @type {HTMLElement} */ (host.shadowRoot?.activeElement ?? host).blur();
      wasInSight = isInSight;
      shell.classList.toggle('is-out-of-sight', !isInSight);
    }
  }
  const observer = new IntersectionObserver(onCrossing, { threshold: IN_SIGHT });
  observer.observe(shell);
  signal.addEventListener('abort', () => observer.disconnect());
}

/**
 * Someone who arrives by Tab leaves by Tab, unless they use another key or a pointer first.
 * It must listen ahead of the keyboard.
 * @param {HTMLElement} host
 * @param {HTMLElement} shell
 * @param {AbortSignal} signal
 * @returns {() => boolean} Whether they are only tabbing through.
 */
export function watchTabbingThrough(host, shell, signal) {
  let wasTabPressedHere = false;
  const setTabbing = (/** @type {boolean} */ on) => shell.classList.toggle('is-tabbing-through', on);

  /** @param {KeyboardEvent} event */
  function onKey({ type, code, key, repeat }) {
    if (code === 'Tab' && type === 'keydown' && !repeat) wasTabPressedHere = true;
    // A Tab that repeats or comes up here, but went down elsewhere, is what brought the focus.
    else if (code === 'Tab' && !wasTabPressedHere) setTabbing(true);
    else if (code !== 'Tab' && key !== 'Shift' && type === 'keydown') setTabbing(false);
  }

  function forget() {
    wasTabPressedHere = false;
    setTabbing(false);
  }

  host.addEventListener('keydown', onKey, { signal, capture: true });
  host.addEventListener('keyup', onKey, { signal });
  host.addEventListener('pointerdown', () => setTabbing(false), { signal });
  host.addEventListener('focusout', forget, { signal });
  return () => shell.matches('.is-tabbing-through');
}
