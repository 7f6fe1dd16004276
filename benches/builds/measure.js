// One visit to a build's own page, with nothing cached. It uses only the public interface, so it fits any release.

/** @import { Browser, NetworkConditions } from 'puppeteer-core' */
/** @import { VoidWalker } from '../../www/public.js' */
/** @typedef {Record<string, number>} Timings Milliseconds, by what was timed. */

const QUERY = '?mode=abyss&seed=ember&difficulty=easy&autostart';
const VIEWPORT = { width: 1280, height: 800 };
/** 10 Mbit/s, in bytes. */
const SLOW_NETWORK = { download: 1.25e6, upload: 1.25e6, latency: 40 };

/** Runs in the page, before its scripts. Notes the time from navigation to the end of the first picture's paint. */
function watchForFirstFrame() {
  requestAnimationFrame(function look() {
    const screen = document.querySelector('void-walker')?.shadowRoot?.querySelector('[part=screen]');
    if (!screen?.textContent?.trim()) return requestAnimationFrame(look);
    // Style, layout and paint follow in this task, so the message arrives after them.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => Reflect.set(window, 'firstFrameMs', performance.now());
    port2.postMessage(null);
  });
}

/** Runs in the page. Each step() draws once, at its end, and nothing is laid out or painted meanwhile. */
function timeSteps() {
  const game = /** @type {VoidWalker} */ (document.querySelector('void-walker'));
  /** @type {(count: number, ...args: Parameters<VoidWalker['step']>) => number} */
  const time = (count, ...args) => {
    const start = performance.now();
    for (let done = 0; done < count; done++) game.step(...args);
    return performance.now() - start;
  };
  // So that the browser has optimised the code that draws.
  time(60, ['turn-right'], 1);
  const timings = {
    '60 frames, without layout or paint': time(60, ['turn-right'], 1),
    '3,600 ticks': time(1, ['turn-right'], 3600),
    '5 new levels or camps': time(5, ['next-level'], 1),
  };
  const { tick, level } = game.state();
  if (tick < 3720 || level < 3) throw new Error(`The run stopped early, at tick ${tick} on level ${level}.`);
  return timings;
}

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {{ network?: NetworkConditions, then?: () => Timings }} how `then` runs in the page, after the first frame.
 */
async function visit(browser, url, { network, then }) {
  const context = await browser.createBrowserContext();
  try {
    const page = await context.newPage();
    await page.setViewport(VIEWPORT);
    if (network) await page.emulateNetworkConditions(network);
    await page.evaluateOnNewDocument(watchForFirstFrame);
    await page.goto(url + QUERY);
    const firstFrame = await page.waitForFunction(() => Reflect.get(window, 'firstFrameMs'), { polling: 50 });
    return { firstFrame: Number(await firstFrame.jsonValue()), later: then && (await page.evaluate(then)) };
  } finally {
    await context.close();
  }
}

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {boolean} canThrottle
 * @returns {Promise<Timings>}
 */
export async function measure(browser, url, canThrottle) {
  const local = await visit(browser, url, { then: timeSteps });
  const slow = canThrottle && (await visit(browser, url, { network: SLOW_NETWORK }));
  return {
    'first frame': local.firstFrame,
    ...(slow && { 'first frame at 10 Mbit/s and 40 ms': slow.firstFrame }),
    ...local.later,
  };
}
