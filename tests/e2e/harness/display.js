/**
 * Runs in the page. Replaces requestAnimationFrame with a `display` that refreshes only when told to,
 * so that what a test sees does not depend on how busy the machine is.
 */
export function installDisplay() {
  const waiting = new Map();
  let [lastRequest, time] = [0, 0];
  let firstSight;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastRequest, callback);
    return lastRequest;
  };
  window.cancelAnimationFrame = (request) => void waiting.delete(request);
  window.display = {
    get waiting() {
      return waiting.size;
    },
    /** The game asks for no frames until a real one has told it that it is on screen. A hidden tab has none. */
    firstSight: () =>
      (firstSight ??= new Promise((resolve) => {
        const observer = new IntersectionObserver(done);
        const timer = setTimeout(done, 2000);
        function done() {
          clearTimeout(timer);
          observer.disconnect();
          resolve();
        }
        observer.observe(document.documentElement);
      })),
    refresh(count = 1, intervalMs = 1000 / 60) {
      for (let frame = 0; frame < count; frame++) {
        time += intervalMs;
        for (const [request, callback] of [...waiting]) {
          if (waiting.delete(request)) callback(time);
        }
      }
    },
  };
}
