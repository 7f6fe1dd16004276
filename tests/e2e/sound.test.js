import assert from 'node:assert/strict';
import { browserTest } from './harness/browsers.js';

/** Runs in the page. Renders each of `scenes` offline, and gives its peak and each side's loudness. */
async function render(scenesSource) {
  const [{ Mixer, BEDS }, { DEVICES, EVENTS, SPELLS, WEAPONS }] = await Promise.all(
    ['mixer', 'voices'].map((name) => import(`/sound/${name}.js`)),
  );
  const { CREATURE_VOICES } = await import('/sound/creature-voices.js');
  const measure = async ({ events = [], bed }) => {
    const context = new OfflineAudioContext(2, 22050, 44100);
    const mixer = new Mixer(context);
    mixer.setBed(bed);
    for (const event of events) mixer.play({ place: null, ...event });
    const buffer = await context.startRendering();
    const sides = [0, 1].map((side) => buffer.getChannelData(side));
    const [left, right] = sides.map((side) =>
      Math.sqrt(side.reduce((sum, sample) => sum + sample * sample, 0) / side.length),
    );
    const peak = Math.max(
      ...sides.map((side) => side.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)),
    );
    return { name: JSON.stringify(bed ?? events[0]), left, right, peak };
  };
  const events = [
    ...Object.keys(EVENTS).map((type) => ({ type })),
    ...Object.keys(DEVICES).map((device) => ({ type: 'used', device })),
    ...Object.keys(SPELLS).map((spell) => ({ type: 'conjured', spell })),
    ...Object.keys(WEAPONS).flatMap((weapon) =>
      [true, false].map((heavy) => ({ type: 'wielded', weapon, heavy })),
    ),
    ...Object.keys(CREATURE_VOICES).map((creature) => ({ type: 'voiced', creature })),
    ...['health', 'treasure', 'hoard', 'ember', 'key', 'gold'].map((item) => ({ type: 'collected', item })),
  ];
  return Promise.all((0, eval)(scenesSource)(events, Object.keys(BEDS)).map(measure));
}

browserTest('no sound is silent, and none clips, even all at once', async (tab) => {
  await tab.visit('');
  const scenes = (events, beds) => [
    ...events.map((event) => ({ events: [event] })),
    ...beds.map((bed) => ({ bed })),
    { events, bed: beds[0] },
  ];
  const results = await tab.run(render, String(scenes));
  assert.ok(results.length > 45);
  for (const { name, peak } of results) assert.ok(peak > 0.02 && peak < 0.95, `${name} peaks at ${peak}`);
});

browserTest('a voice is placed by its direction and its distance', async (tab) => {
  await tab.visit('');
  const scenes = () =>
    [
      [-1.5, 2],
      [1.5, 2],
      [0, 2],
      [0, 14],
    ].map(([bearing, distance]) => ({
      events: [{ type: 'voiced', creature: 'skull', place: { bearing, distance } }],
    }));
  const [onLeft, onRight, near, far] = await tab.run(render, String(scenes));
  assert.ok(onLeft.left > 4 * onLeft.right && onRight.right > 4 * onRight.left);
  assert.ok(Math.abs(near.left - near.right) < 1e-4 && near.left > 2 * far.left);
});

browserTest(
  'sound waits for the first key, follows the game and the mute, and ends with the element',
  async (tab) => {
    await tab.page.evaluateOnNewDocument(() => {
      Object.assign(window, { contexts: [], voices: 0 });
      // A machine with no speakers may never start a context.
      window.AudioContext = class extends AudioContext {
        state = 'running';
        close = () => (this.state = 'closed');
        constructor() {
          window.contexts.push(super());
        }
      };
      window.StereoPannerNode = new Proxy(StereoPannerNode, {
        construct: (Node, args) => (window.voices++, new Node(...args)),
      });
    });
    await tab.play();
    assert.equal(await tab.run(() => window.contexts.length), 0);
    await tab.hold('KeyF', 2);
    const [contexts, voices] = await tab.run(() => [window.contexts.length, window.voices]);
    assert.ok(contexts === 1 && voices > 0);

    await tab.keyboard.press('Escape');
    for (const control of [/settings/, /mute/, /done/, /resume/]) await tab.click(control);
    await tab.hold('KeyF', 40);
    await tab.run(() => game.remove());
    assert.deepEqual(await tab.run(() => [window.voices, window.contexts[0].state]), [voices, 'closed']);
  },
);

browserTest('without Web Audio it plays on, and says so', async (tab) => {
  await tab.page.evaluateOnNewDocument(() => delete window.AudioContext);
  await tab.play();
  await tab.hold('Tab', 3);
  assert.equal((await tab.state()).level, 2);
  assert.match(await tab.shown('[role=alert]'), /no sound/);
});
