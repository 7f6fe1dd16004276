// A phone, as Chromium emulates one.

import assert from 'node:assert/strict';

export const holdPhone = (tab, width, height) =>
  tab.page.setViewport({ width, height, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

export async function tap(tab, pattern) {
  const { x, y } = await tab.find(pattern);
  await tab.page.touchscreen.tap(x, y);
}

/**
 * Checks that the stick and the buttons are large, in the window, and clear of each other and of the status bar.
 * @param page A page or a frame, in which a game is being played by touch.
 * @param count How many the mode has, with the stick.
 */
export async function assertThumbsHaveRoom(page, count = 6) {
  const [screen, status, ...controls] = await page.evaluate(() => [
    { left: 0, top: 0, right: innerWidth, bottom: innerHeight },
    ...['.status', '.touch > *']
      .flatMap((selector) => [...game.shadowRoot.querySelectorAll(selector)])
      .filter((each) => each.checkVisibility())
      .map((each) => ({ name: each.className, ...each.getBoundingClientRect().toJSON() })),
  ]);
  assert.equal(controls.length, count);
  const where = `at ${screen.right}×${screen.bottom}`;
  const isApart = (a, b) => a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
  [status, ...controls].forEach((box, index, boxes) => {
    assert.ok(box === status || Math.min(box.width, box.height) >= 44, `${box.name} is small ${where}`);
    assert.ok(
      box.left >= 0 && box.top >= 0 && box.right <= screen.right && box.bottom <= screen.bottom,
      `${box.name} is off screen ${where}`,
    );
    for (const other of boxes.slice(0, index))
      assert.ok(isApart(box, other), `${box.name} is on ${other.name} ${where}`);
  });
}
