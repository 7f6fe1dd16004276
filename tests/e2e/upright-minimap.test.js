import assert from 'node:assert/strict';
import { chromiumTest } from './harness/browsers.js';
import { holdPhone } from './harness/phone.js';

chromiumTest(
  'on an upright phone the minimap is large, above the picture and clear of the buttons',
  async (tab) => {
    for (const height of [664, 844]) {
      await holdPhone(tab, 390, height);
      await tab.play();
      const [minimap, picture, button] = await tab.run(() => {
        game.step(['map']);
        game.resume();
        return ['.minimap', '.picture', '.touch-map'].map((each) =>
          game.shadowRoot.querySelector(each).getBoundingClientRect().toJSON(),
        );
      });
      assert.ok(
        minimap.top >= 0 && minimap.bottom <= picture.top && minimap.right <= button.left,
        JSON.stringify(minimap),
      );
      assert.ok(minimap.width > picture.width / 2);
    }
  },
);
