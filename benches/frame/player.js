// One game on the benchmark's page, played by its keyboard through its own frame loop.

import { Engine } from '../../dist/core/voidwalker.js';
import { runFreely, showOnly, timeFrame } from './display.js';
import { capture } from './references.js';

/** @import { VoidWalker } from '../../www/element.js' */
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
for (const [name, { value: method }] of Object.entries(Object.getOwnPropertyDescriptors(Engine.prototype))) {
  if (typeof method !== 'function' || name === 'constructor') continue;
  Reflect.set(Engine.prototype, name, function (/** @type {unknown[]} */ ...args) {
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
  static async start(level) {
    const player = new Player();
    const attributes = { seed: SEED, level, difficulty: 'easy', autostart: '' };
    for (const [name, value] of Object.entries(attributes)) player.game.setAttribute(name, String(value));
    await showOnly(document.body.appendChild(player.game));
    await player.game.ready;
    await showOnly(player.game);
    player.game.step([], 0);
    return player;
  }

  get screen() {
    return /** @type {Element} */ (this.game.shadowRoot?.querySelector('[part=screen]'));
  }

  /**
   * Plays on without timing anything.
   * @param {Plan} plan
   * @param {number} ticks
   */
  skip(plan, ticks) {
    const { game } = this;
    for (let tick = 0; tick < ticks; tick += STEP_TICKS)
      game.step(plan(game.state(), game.grid()), STEP_TICKS);
  }

  /**
   * @param {Plan} plan
   * @param {number} count
   */
  play(plan, count) {
    return this.#live(async () => {
      const frames = [];
      while (frames.length < count) {
        const state = this.game.state();
        if (state.phase !== 'playing') throw new Error(`The game is ${state.phase} at tick ${state.tick}.`);
        const actions = plan(state, this.game.grid());
        this.#hold(actions);
        wasmMs = 0;
        const ms = await timeFrame();
        frames.push({ ms, wasmMs, state, actions, picture: capture(this.screen) });
      }
      return frames;
    });
  }

  /**
   * Frames a second, while walking in circles.
   * @param {boolean} flicker
   * @param {number} seconds
   */
  frameRate(flicker, seconds) {
    return this.#live(() => {
      const picture = /** @type {Element} */ (this.screen.closest('.picture'));
      picture.classList.toggle('flicker', flicker);
      if (picture.getAnimations().length !== Number(flicker)) throw new Error('The flicker did not switch.');
      this.#hold(['forward', 'turn-left']);
      return runFreely(seconds);
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  async #live(work) {
    this.game.resume();
    await showOnly(this.game);
    const result = await work();
    this.game.step([], 0);
    return result;
  }

  /** @param {string[]} actions */
  #hold(actions) {
    for (const [action, code] of Object.entries(KEYS)) {
      this.game.dispatchEvent(new KeyboardEvent(actions.includes(action) ? 'keydown' : 'keyup', { code }));
    }
  }
}
