// One game on the benchmark's page, played by its keyboard through its own frame loop.

import { Engine, StoredProfile } from '../../dist/core/voidwalker.js';
import { runFreely, showOnly, timeFrame } from './display.js';
import { capture } from './references.js';

/** @import { VoidWalker } from '../../www/public.js' */
/** @import { Plan } from './route.js' */

const SEED = 'ember';
const KEYS = {
  forward: 'KeyW',
  back: 'KeyS',
  left: 'KeyA',
  right: 'KeyD',
  'turn-left': 'KeyQ',
  'turn-right': 'KeyE',
  interact: 'KeyF',
};
/** How long the pilot holds each decision while it skips ahead. */
export const STEP_TICKS = 3;

let wasmMs = 0;
/** Of the frame that was drawn last. */
const latest = { engine: /** @type {Engine} */ ({}), runs: 0 };
for (const [name, { value: method }] of Object.entries(Object.getOwnPropertyDescriptors(Engine.prototype))) {
  if (typeof method !== 'function' || name === 'constructor') continue;
  Reflect.set(Engine.prototype, name, function (/** @type {unknown[]} */ ...args) {
    // @ts-expect-error `this` is the engine.
    if (name === 'setRuns') Object.assign(latest, { engine: this, runs: args[0] });
    const start = performance.now();
    // @ts-expect-error `this` is the engine.
    const result = method.apply(this, args);
    wasmMs += performance.now() - start;
    return result;
  });
}

export class Player {
  game = /** @type {VoidWalker} */ (document.createElement('void-walker'));

  /** @param {number} level On easy, so that the player outlives a crowd. */
  static start(level) {
    return Player.#open({ level, difficulty: 'easy' });
  }

  /** @param {number} level */
  static startAbyss(level) {
    return Player.#open({ mode: 'abyss', level, difficulty: 'easy' });
  }

  /** @param {string} save Of Abyss. It stands in for the run that the element asks for. */
  static restore(save) {
    const name = `run:${crypto.randomUUID()}`;
    localStorage.setItem(`voidwalker:${name}`, save);
    Engine.abyssWith = () => /** @type {Engine} */ (new StoredProfile().continueRun(name));
    return Player.#open({ mode: 'abyss' });
  }

  /** @param {object} choices */
  static async #open(choices) {
    const player = new Player();
    // Each game finds its own detail.
    localStorage.removeItem('voidwalker:device');
    const attributes = { seed: SEED, autostart: '', ...choices };
    for (const [name, value] of Object.entries(attributes)) player.game.setAttribute(name, String(value));
    await showOnly(document.body.appendChild(player.game));
    await player.game.ready;
    await showOnly(player.game);
    player.game.step([], 0);
    // A player of Abyss has the map showing, and a run that is stepped does not.
    if (player.game.mode === 'abyss' && !player.screen.querySelector('.minimap span'))
      player.game.step(['map']);
    return player;
  }

  get screen() {
    return /** @type {Element} */ (this.game.shadowRoot?.querySelector('[part=screen]'));
  }

  /** @param {'auto' | 'low' | 'high'} detail */
  async setDetail(detail) {
    this.game.detail = detail;
    await this.game.ready;
  }

  /**
   * Plays on with no drawing, so that the next frame is the first to show what is there.
   * This game must be the last to have drawn.
   * @param {Plan} plan
   * @param {number} ticks
   */
  travelUnseen(plan, ticks) {
    const [{ game }, { engine }] = [this, latest];
    this.#hold([]);
    for (let tick = 0; tick < ticks; tick += STEP_TICKS) {
      plan(game.state(), game.grid()).forEach((action) => engine.press(action));
      for (let held = 0; held < STEP_TICKS; held++) engine.tick();
      engine.halt();
    }
  }

  /** The key would ask first. The game must be live. */
  skipLevelInNextFrame() {
    latest.engine.press('next-level');
    latest.engine.release('next-level');
  }

  /**
   * The milliseconds of some frames. The game must be live.
   * @param {Plan} plan
   * @param {number} count
   */
  async time(plan, count) {
    const times = [];
    while (times.length < count) {
      this.#steer(plan);
      times.push(await timeFrame());
    }
    return times;
  }

  /**
   * Pauses, and plays on without timing anything.
   * @param {Plan} plan
   * @param {number} ticks
   */
  skip(plan, ticks) {
    this.game.step([], 0);
    this.travelUnseen(plan, ticks);
  }

  /**
   * @param {Plan} plan
   * @param {number} count
   */
  play(plan, count) {
    return this.live(async () => {
      const frames = [];
      while (frames.length < count) {
        const { state, actions } = this.#steer(plan);
        wasmMs = 0;
        const ms = await timeFrame();
        frames.push({ ms, wasmMs, state, actions, picture: capture(this.screen) });
      }
      return frames;
    });
  }

  /**
   * Frames a second with the flicker on, while walking in circles and swinging, and the mean of their runs.
   * @param {number} seconds
   * @param {number} [settling] Seconds before those, which do not count.
   */
  frameRate(seconds, settling = 0) {
    return this.live(async () => {
      if (this.screen.closest('.picture')?.getAnimations().length !== 1)
        throw new Error('There is no flicker.');
      this.#hold(['forward', 'turn-left', 'interact']);
      await runFreely(settling);
      const counts = /** @type {number[]} */ ([]);
      const rate = await runFreely(seconds, () => counts.push(latest.runs));
      return { rate, runs: counts.reduce((sum, count) => sum + count) / counts.length };
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  async live(work) {
    this.game.resume();
    await showOnly(this.game);
    const result = await work();
    this.game.step([], 0);
    return result;
  }

  /** @param {Plan} plan */
  #steer(plan) {
    const state = this.game.state();
    if (state.phase !== 'playing') throw new Error(`The game is ${state.phase} at tick ${state.tick}.`);
    const actions = plan(state, this.game.grid());
    this.#hold(actions);
    return { state, actions };
  }

  /** @param {string[]} actions */
  #hold(actions) {
    for (const [action, code] of Object.entries(KEYS)) {
      this.game.dispatchEvent(new KeyboardEvent(actions.includes(action) ? 'keydown' : 'keyup', { code }));
    }
  }
}
