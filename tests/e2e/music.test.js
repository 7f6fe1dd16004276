import assert from 'node:assert/strict';
import { browserTest, chromiumTest } from './harness/browsers.js';

/** Runs in the page. Renders three seconds of each cue, and gives its loudness and its peak. */
async function render(cues) {
  const { Mixer } = await import('/sound/mixer.js');
  const measure = async ({ volume = 1, ...cue }) => {
    const context = new OfflineAudioContext(1, 3 * 16000, 16000);
    new Mixer(context).music.play(cue, volume, 3);
    const samples = (await context.startRendering()).getChannelData(0);
    return {
      loudness: Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length),
      peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    };
  };
  return Promise.all(cues.map(measure));
}

const PIECES = ['cellars', 'ruins', 'mines', 'ossuary', 'library', 'void', 'camp'];

browserTest('each piece is heard, rises in a fight, never clips, and obeys its volume', async (tab) => {
  await tab.visit('');
  for (const piece of PIECES) {
    const cues = [{ danger: 0 }, { danger: 1 }, { hasBoss: true }, { danger: 0, volume: 0.25 }];
    const [calm, fight, boss, soft] = await tab.run(
      render,
      cues.map((cue) => ({ piece, ...cue })),
    );
    const levels = `${piece}: ${JSON.stringify({ calm, fight, boss, soft })}`;
    assert.ok(calm.loudness > 0.02 && fight.loudness > 1.1 * calm.loudness, levels);
    assert.ok(boss.loudness > 1.1 * calm.loudness && boss.peak < 0.9, levels);
    assert.ok(soft.loudness < 0.4 * calm.loudness, levels);
  }
});

chromiumTest('no verse comes twice in six minutes, and each danger adds a layer', async (tab) => {
  await tab.visit('');
  const pieces = await tab.run(async () => {
    const { PIECES } = await import('/sound/music/pieces.js');
    const { notesAt, secondsAStep } = await import('/sound/music/score.js');
    return [...new Set(Object.values(PIECES))].map((piece) => {
      const { ripple, pulse, drums, themes } = piece;
      const steps = 8 * ripple.length;
      const verse = (index, danger) =>
        Array.from({ length: steps }, (_, step) => notesAt(piece, index * steps + step, danger)).flat();
      const count = Math.ceil(360 / (steps * secondsAStep(piece, 0)));
      return {
        bars: [ripple, pulse, drums, ...themes.flatMap(([, tune]) => tune.split(' '))],
        verses: Array.from({ length: count }, (_, index) => String(verse(index, 0))),
        layers: [0, 0.4, 1, 2].map((danger) => new Set(verse(0, danger).map(([name]) => name)).size),
      };
    });
  });
  assert.equal(pieces.length, PIECES.length);
  for (const { bars, verses, layers } of pieces) {
    assert.deepEqual([bars.length, new Set(bars.map(({ length }) => length)).size], [19, 1]);
    assert.equal(new Set(verses).size, verses.length);
    assert.ok(
      layers.every((count, index) => count > (layers[index - 1] ?? 0)),
      String(layers),
    );
  }
});

chromiumTest('Abyss has music while it is played, and none when paused or turned down', async (tab) => {
  await tab.page.evaluateOnNewDocument(() => {
    Object.assign(window, { notes: 0, audioTime: 0 });
    // A machine with no speakers may never start a context.
    window.AudioContext = class extends AudioContext {
      state = 'running';
      get currentTime() {
        return window.audioTime;
      }
    };
    // Only the music's notes fade by this.
    const { setTargetAtTime } = AudioParam.prototype;
    AudioParam.prototype.setTargetAtTime = function (value, start, constant) {
      if (start > window.audioTime) window.notes++;
      return setTargetAtTime.call(this, value, start, constant);
    };
  });
  const notesInFourSeconds = () =>
    tab.run(() => {
      window.notes = 0;
      for (let frame = 0; frame < 16; frame++) display.refresh((window.audioTime += 0.25) && 1);
      return window.notes;
    });
  await tab.play('mode=abyss&seed=ember');
  await tab.keyboard.press('KeyW');
  assert.ok((await notesInFourSeconds()) > 10);
  await tab.keyboard.press('Escape');
  assert.equal(await notesInFourSeconds(), 0);

  for (const control of [/settings/, /music/]) await tab.click(control);
  await tab.keyboard.press('Home');
  for (const control of [/done/, /resume/]) await tab.click(control);
  assert.deepEqual([await tab.phase(), await notesInFourSeconds()], ['playing', 0]);
  assert.match(await tab.run(() => localStorage['voidwalker:settings']), /"music":0/);

  await tab.run(() => localStorage.clear());
  await tab.play();
  await tab.keyboard.press('KeyW');
  assert.equal(await notesInFourSeconds(), 0, 'Descent has none');
});

chromiumTest('music that is stopped falls silent, echo and all, and every note ends', async (tab) => {
  await tab.visit('');
  const { before, after, started, ended } = await tab.run(async () => {
    const { Mixer } = await import('/sound/mixer.js');
    const counts = { started: 0, ended: 0 };
    window.OscillatorNode = class extends OscillatorNode {
      start(when) {
        counts.started++;
        this.addEventListener('ended', () => counts.ended++);
        super.start(when);
      }
    };
    const context = new OfflineAudioContext(1, 9 * 16000, 16000);
    const mixer = new Mixer(context);
    mixer.music.play({ piece: 'ossuary', hasBoss: true }, 1, 2.4);
    context.suspend(2).then(() => mixer.setBed(undefined) ?? context.resume());
    const samples = (await context.startRendering()).getChannelData(0).map(Math.abs);
    await new Promise((resolve) => setTimeout(resolve));
    const peak = (from, to) => Math.max(...samples.subarray(from * 16000, to * 16000));
    return { before: peak(1, 2), after: peak(2.4, 4), ...counts };
  });
  assert.ok(before > 0.1 && after < 0.001, `${before}, then ${after}`);
  assert.ok(started > 20);
  assert.equal(ended, started);
});
