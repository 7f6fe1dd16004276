// The governor, on simulated devices.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DetailGovernor } from '../../www/session/detail-governor.js';

const LIMITS = [200, 900];
const SEEDS = [1, 2, 3];

/**
 * A frame costs 7 ms and 21 µs a run, ÷ `speed`, give or take a tenth. Now and then one stalls.
 * A late frame waits for the next refresh, unless the browser `pipelines` and so loses only the excess.
 */
function device({ hertz = 60, speed = 1, mainShare = 1, pipelines = false, load = () => 1 }, seed) {
  let [dice, debtMs] = [seed * 7919, 0];
  const roll = () => (dice = (dice * 48271) % 2147483647) / 2147483647;
  return (runs, seconds) => {
    const periodMs = 1000 / (typeof hertz === 'function' ? hertz(seconds) : hertz);
    const stallMs = roll() < 0.003 ? 120 * roll() : 0;
    const costMs = (((7 + 0.021 * runs) * load(seconds)) / speed) * (0.9 + 0.1 * (roll() + roll())) + stallMs;
    const refreshes = Math.max(1, Math[pipelines ? 'floor' : 'ceil']((costMs + debtMs) / periodMs));
    if (pipelines) debtMs = Math.max(0, costMs + debtMs - refreshes * periodMs);
    return { intervalMs: refreshes * periodMs + roll() - 0.5, workMs: costMs * mainShare };
  };
}

function play(governor, frameOf, seconds) {
  const frames = [];
  for (let at = 0; at < seconds;) {
    const frame = frameOf(governor.runs, at);
    frames.push({ at, runs: governor.runs });
    governor.record(frame);
    at += frame.intervalMs / 1000;
  }
  return (from, to = seconds) => {
    const part = frames.filter(({ at }) => at >= from && at < to).map(({ runs }) => runs);
    const steps = part.slice(1).flatMap((runs, index) => runs - part[index] || []);
    return {
      rate: part.length / (to - from),
      least: part.reduce((a, b) => Math.min(a, b)),
      most: part.reduce((a, b) => Math.max(a, b)),
      reversals: steps.slice(1).filter((step, index) => step * steps[index] < 0).length,
    };
  };
}

function eachDevice(traits, seconds, check, remembered) {
  for (const seed of SEEDS)
    for (const pipelines of [false, true]) {
      const governor = new DetailGovernor(LIMITS, remembered);
      const during = play(governor, device({ pipelines, ...traits }, seed), seconds);
      try {
        check(during, governor);
      } catch (cause) {
        const facts = { ...traits, seed, pipelines, ...during(6) };
        throw new Error(JSON.stringify(facts), { cause });
      }
    }
}

test('a fast device has every run within four seconds, and keeps them, at any refresh rate', () => {
  for (const hertz of [30, 50, 60, 75, 120, 144])
    eachDevice({ hertz, speed: 6 }, 60, (during) => assert.equal(during(hertz < 60 ? 5 : 4).least, 900));
});

test("where the least detail holds the display's rate, auto holds nine tenths of it, and settles", () => {
  for (const hertz of [60, 120, 144])
    for (const room of [0.9, 1.1, 1.4])
      for (const mainShare of [1, 0.5])
        eachDevice({ hertz, speed: (room * hertz) / 60, mainShare }, 300, (during) => {
          const fitting = ((room * 1000) / 60 - 7) / 0.021;
          const { least, reversals } = during(8);
          for (let from = 6; from < 280; from += 20) assert.ok(during(from, from + 20).rate >= 0.9 * hertz);
          assert.ok(least >= 0.5 * fitting);
          assert.ok(reversals <= 6);
        });
});

test('a device on which even the least detail is late stays there', () => {
  for (const speed of [0.05, 0.3, 0.45, 0.6])
    eachDevice({ speed }, 120, (during) => assert.equal(during(0).most, 200));
});

test('a fast display that the least detail cannot fill gets 60 frames a second, and more detail', () => {
  eachDevice({ hertz: 144, speed: 1.4 }, 60, (during) => {
    assert.ok(during(8).rate >= 57 && during(8).least >= 400);
  });
});

test('stalls, gaps and frames of no length cost nothing', () => {
  const governor = new DetailGovernor(LIMITS, { runs: 900, hertz: 60 });
  for (const intervalMs of [0, NaN, 60_000, 200, 900, 60_000]) {
    for (let frame = 0; frame < 100; frame++) governor.record({ intervalMs: 1000 / 60, workMs: 12 });
    governor.record({ intervalMs, workMs: intervalMs });
    assert.equal(governor.runs, 900);
  }
  assert.deepEqual(governor.settled, { runs: 900, hertz: 60 });
});

test('fights that come and go do not make it pump', () => {
  const load = (seconds) => (seconds % 40 > 30 ? 1.3 : 1);
  eachDevice({ speed: 1.3, load }, 1200, (during) => {
    assert.ok(during(8).reversals <= 8 && during(600).reversals <= 2 && during(8).rate >= 57);
  });
});

test('it gives way to another program, and comes back afterwards', () => {
  const load = (seconds) => (seconds > 10 && seconds < 25 ? 2.2 : 1);
  eachDevice({ speed: 2.2, load }, 90, (during) => {
    assert.ok(during(15, 25).rate >= 54);
    assert.equal(during(80).least, 900);
  });
});

test('it follows a limit of 30 frames a second that comes and goes', () => {
  const hertz = (seconds) => (seconds > 10 && seconds < 40 ? 30 : 60);
  eachDevice({ hertz, speed: 1.3 }, 70, (during) => {
    assert.ok(during(22, 40).least >= 400 && during(42).rate >= 57);
  });
});

test('a later visit starts where the last one settled, and mends a memory that is wrong', () => {
  eachDevice({ speed: 1.2 }, 30, (during, { settled }) => {
    assert.ok(settled.runs > 400 && Math.abs(settled.hertz - 60) <= 1);
    const again = play(new DetailGovernor(LIMITS, settled), device({ speed: 1.2 }, 99), 12)(0);
    assert.deepEqual([again.least, again.most], [settled.runs, settled.runs]);
  });
  eachDevice({ speed: 6 }, 10, (during) => assert.equal(during(4).least, 900), { runs: 260, hertz: 60 });
  eachDevice({ speed: 0.9 }, 15, (during) => assert.ok(during(5).rate >= 54), { runs: 99999, hertz: 60 });
});
