// A replay that is recorded in one browser ends in the same state in the other two, and natively.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { BROWSERS, launch } from '../../scripts/browser/launch.js';
import { WebKitPage } from '../../scripts/browser/webkit.js';
import { Site } from './harness/site.js';

const MODES = ['abyss', 'descent', 'hunt', 'custom'];
/** It has no exit, so that the run is still there to be continued. */
const DUNGEON = 'title: The Pit\n@..$.s...\n..r...~..\n....r..d.\n';

/** Runs in the page. It has the core alone, since drawing is what makes a browser slow. */
async function loadCore() {
  window.core = await import('/core/voidwalker.js');
  await window.core.default();
  window.profile = new window.core.StoredProfile();
  /** Plays uneven frames with a shaking mouse, a stick and some keys, and saves as the page does. */
  window.playOn = (engine, frames, dice) => {
    const roll = () => (dice = (dice * 48271) % 2147483647) / 2147483647 - 0.5;
    for (let frame = 0; frame < frames; frame++) {
      engine.turn(0.03 * Math.sin(frame / 40) + 0.02 * roll());
      engine.pitch(0.01 * roll());
      engine.holdStick(Math.sin(frame / 23) + 0.1 * roll(), 0.7 + 0.1 * roll());
      const action = ['interact', 'dash', 'interact', 'cast', 'guard'][Math.floor(frame / 20) % 5];
      if (frame % 20 === 0) engine.press(action);
      if (frame % 20 === 9) engine.release(action);
      engine.advance(16 + 14 * roll());
      if (frame % 120 === 119) window.profile.save(engine, true);
    }
  };
}

/** Runs in the page. Leaves a save of each mode that has them. */
function beginRuns(seed, dungeon, dice) {
  const { Engine, DungeonFile } = window.core;
  const runs = [
    Engine.abyssWith(seed, 3, 'easy', 'duellist', 0),
    Engine.descent(seed, 2, 'hard'),
    Engine.custom(DungeonFile.read(`difficulty: easy\n${dungeon}`)),
  ];
  for (const engine of runs) window.playOn(engine, 840, dice);
}

/** Runs in the page. Hunt is never saved, so it is played in one sitting. */
function finishRuns(seed, modes, dice) {
  const { runs } = window.profile.saves();
  return modes.map((mode) => {
    const saved = runs.find((run) => run.mode === mode);
    const engine =
      mode === 'hunt' ? window.core.Engine.hunt(seed, 'large') : window.profile.continueRun(saved.name);
    window.playOn(engine, 840, dice);
    const ending = JSON.stringify({ summary: engine.summary(), state: engine.state() });
    return { bytes: [...engine.share().replayBytes()], ending };
  });
}

/** Runs in the page. */
function endingsOf(files) {
  return files.map((bytes) => {
    const replay = window.core.SharedRun.fromReplay(Uint8Array.from(bytes));
    while (replay.verify() < 1);
    const film = replay.film();
    while (!film.seek(film.filmLength()));
    return JSON.stringify({ summary: replay.summary(), state: film.state() });
  });
}

async function linesOf(program, args) {
  return (await promisify(execFile)(program, args, { maxBuffer: Infinity })).stdout.trim().split('\n');
}

/** `cargo run` takes no --workspace, and would compile the game again with other features than `cargo test` has. */
async function buildReplayExample() {
  const command = 'build --locked --workspace --example replay --message-format json-render-diagnostics';
  const messages = (await linesOf('cargo', command.split(' '))).map((line) => JSON.parse(line));
  return messages.findLast(({ executable }) => executable).executable;
}

async function endingsNatively(files, context) {
  const folder = await mkdtemp(join(tmpdir(), 'voidwalker-replays-'));
  context.after(() => rm(folder, { recursive: true }));
  const paths = files.map((_, index) => join(folder, `${index}.vwr`));
  await Promise.all(paths.map((path, index) => writeFile(path, Uint8Array.from(files[index]))));
  return linesOf(await buildReplayExample(), ['play', ...paths]);
}

/** The core's floats have 32 bits, and Rust prints only the digits that tell them apart. Only the page has ghosts. */
const parsed = (ending) =>
  JSON.parse(ending, (name, value) => {
    if (name === 'ghost') return undefined;
    return typeof value === 'number' ? Math.fround(value) + 0 : value;
  });

async function openPages(context) {
  const pages = BROWSERS.map(async (name) => {
    const browser = await launch(name);
    context.after(() => browser.close());
    return [name, await browser.newPage()];
  });
  if (process.platform === 'linux') {
    const page = await WebKitPage.launch({ width: 730, height: 380 });
    context.after(() => page.close());
    pages.push(['webkit', page]);
  }
  return Promise.all(pages);
}

test('a replay of each mode, recorded across a reload, ends the same in every browser and natively', async (context) => {
  const site = await Site.start();
  context.after(() => site.close());
  site.add('/bare', { body: '<!doctype html>' });
  const pages = await openPages(context);

  const recordIn = async ([name, page], index) => {
    await page.goto(site.url('/bare'));
    await page.evaluate(loadCore);
    await page.evaluate(beginRuns, name, DUNGEON, 1 + index);
    await page.goto(site.url('/bare'));
    await page.evaluate(loadCore);
    return page.evaluate(finishRuns, name, MODES, 11 + index);
  };
  const recorded = (await Promise.all(pages.map(recordIn))).flat();
  const [files, expected] = [
    recorded.map(({ bytes }) => bytes),
    recorded.map(({ ending }) => parsed(ending)),
  ];
  for (const [index, { summary }] of expected.entries()) {
    assert.equal(summary.mode, MODES[index % MODES.length]);
    assert.ok(
      summary.ticks > (summary.mode === 'hunt' ? 200 : 1400),
      'it was played on both sides of the reload',
    );
  }

  for (const [name, page] of pages) {
    assert.deepEqual((await page.evaluate(endingsOf, files)).map(parsed), expected, name);
  }
  assert.deepEqual((await endingsNatively(files, context)).map(parsed), expected);
});
