const MINUTE_MS = 60_000;

/**
 * Calls `act` as each minute begins, and when the page is shown again, since a hidden page's timers are held back.
 * @param {() => void} act
 * @param {AbortSignal} signal
 */
export function everyMinute(act, signal) {
  const wait = () => setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
  let timer = wait();
  function tick() {
    clearTimeout(timer);
    timer = wait();
    if (!document.hidden) act();
  }
  document.addEventListener('visibilitychange', tick, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
}
