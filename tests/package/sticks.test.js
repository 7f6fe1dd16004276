// Gamepads that are not in the standard mapping.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Sticks } from '../../www/input/sticks.js';

/** Holds the axes for a time, and gives the way that each stick then leans: left x, y, and right x, y. */
function hold(sticks, axes, seconds = 0.1) {
  const readings = Array.from({ length: seconds * 10 }, () => sticks.read({ mapping: '', axes }, 100));
  return readings
    .at(-1)
    .flat()
    .map((lean) => Math.sign(lean) || 0)
    .join(' ');
}

test('triggers that rest at -1 move nothing, even after a pull, and the sticks beside them work', () => {
  const sticks = new Sticks();
  for (const trigger of [-1, 0, 1, -1]) assert.equal(hold(sticks, [0, 0, trigger, 0, 0, -1]), '0 0 0 0');
  assert.equal(hold(sticks, [0, -1, -1, 1, -1, -1]), '0 -1 1 -1');
  assert.equal(hold(sticks, [0, -1, -1, 0, 0, -1], 10), '0 -1 0 0');
});

test('a pedal on the first axes, and a hat, move nothing', () => {
  assert.equal(hold(new Sticks(), [0, 1, 0, 0, 3.28]), '0 0 0 0');
});

test('a trigger that reads 0 until it is first pulled is found out', () => {
  const sticks = new Sticks();
  hold(sticks, [0, 0, 0, 0, 0, 0]);
  assert.equal(hold(sticks, [0, 0, -1, 0, 0, 0], 5), '0 0 0 0');
  assert.equal(hold(sticks, [0, 0, -1, 1, 0, 0]), '0 0 1 0');
});
