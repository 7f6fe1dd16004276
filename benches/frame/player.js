// One game on the benchmark's page, played by its keyboard through its own frame loop.

import { Engine, StoredProfile } from '../../dist/core/voidwalker.js';
import { runFreely, showOnly, timeFrame } from './display.js';
import { capture } from './references.js';

/** @import { Action, VoidWalker } from '../../www/public.js' */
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
  static start(level) {
    return Player.#open({ level, difficulty: 'easy' });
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
    const attributes = { seed: SEED, autostart: '', ...choices };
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
      game.step(/** @type {Action[]} */ (plan(game.state(), game.grid())), STEP_TICKS);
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
   * Frames a second with the flicker on, while walking in circles and swinging, and the mean of their spans.
   * @param {number} seconds
   */
  frameRate(seconds, { isAware = false } = {}) {
    return this.#live(async () => {
      if (this.screen.closest('.picture')?.getAnimations().length !== 1)
        throw new Error('There is no flicker.');
      this.#hold(['forward', 'turn-left', 'interact']);
      const [world, counts] = [this.screen.children[0], /** @type {number[]} */ ([])];
      const rate = await runFreely(seconds, () => counts.push(world.childElementCount), isAware);
      return { rate, spans: counts.reduce((sum, count) => sum + count) / counts.length };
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
