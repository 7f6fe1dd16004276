// Puts another run in place of the current one: a new run, a saved run, or a level that was read.

import { readSeed, seedAsPlayed } from '../seed.js';
import { describeBrokenRun } from '../ui/storage-wording.js';

/** @import { Engine } from '../core/voidwalker.js' */
/** @import { Plan } from '../modes/mode.js' */
/** @import { Shell } from '../ui/shell.js' */
/** @import { Game } from './game.js' */
/** @import { Plans } from './plans.js' */
/** @import { Profile } from './profile.js' */
/** @import { RunSlot } from './run-slot.js' */

export class Launcher {
  /** What the title's seed field holds. It outranks the plan's seed, until a run of another seed is played. */
  typedSeed = '';
  /** The number of the rules that go with it, if it is that of a past run. @type {number | undefined} */
  #typedRules;
  #game;
  #slot;
  #plans;
  #profile;
  #shell;

  /** @param {{ game: Game, slot: RunSlot, plans: Plans, profile: Profile, shell: Pick<Shell, 'showSidePanel' | 'notify'> }} parts */
  constructor({ game, slot, plans, profile, shell }) {
    this.#game = game;
    this.#slot = slot;
    this.#plans = plans;
    this.#profile = profile;
    this.#shell = shell;
  }

  /** What the title screen offers. */
  get plan() {
    return this.#plans.offered;
  }

  /** The one that a new run takes. Absent for a random one. */
  get chosenSeed() {
    return readSeed(this.typedSeed) ?? this.plan.seed;
  }

  get #rules() {
    return this.#typedRules ?? this.plan.rules;
  }

  /** @type {(text: string, rules?: number) => void} */
  typeSeed(text, rules) {
    const hasOtherRules = rules !== this.#typedRules;
    [this.typedSeed, this.#typedRules] = [text, rules];
    // The title tells the next run's kit and record from the run behind it.
    if (hasOtherRules) this.prepare({});
  }

  /**
   * Puts a new run behind the title screen.
   * @param {Partial<Plan>} changes
   */
  prepare(changes) {
    this.#plans.change(changes);
    this.#slot.replace(this.#plans.engineMaker({ rules: this.#rules }));
    this.#game.showTitle({ keepsMenu: true });
  }

  quitToTitle() {
    const { mode, status, name, engine } = this.#slot.run;
    const { seeded, restart } = mode;
    if (seeded) this.prepare({ mode: status.mode });
    else if (restart) this.#slot.replace(() => restart(engine, status), name);
    this.#shell.showSidePanel(undefined);
    this.#game.showTitle();
  }

  /** @param {Partial<Plan>} changes For this run only. */
  start(changes) {
    this.play(this.#plans.engineMaker({ seed: this.chosenSeed, rules: this.#rules, ...changes }));
  }

  /** Puts a new run in place of this one, and plays it. @param {() => Engine} create */
  play(create) {
    this.#shell.showSidePanel(undefined);
    this.#slot.replace(create);
    this.#dropUnusedSeed();
    this.#game.resume();
  }

  /**
   * Puts a level that was read in place of the run, and leaves the phase as it is.
   * @param {string | undefined} name
   * @param {() => Engine} create
   */
  enterLevel(name, create) {
    this.#slot.replace(create, name);
    this.#plans.change({ mode: this.#slot.run.status.mode });
    this.#game.draw();
  }

  /** @param {string} name Of its entry, which is read now: another tab may have played on. */
  continueRun(name) {
    const engine = this.#profile.stored.continueRun(name);
    if (engine) return this.#load(engine);
    this.quitToTitle();
    const fault = this.#profile.stored.faultOfRun(name);
    this.#shell.notify(
      fault ? describeBrokenRun(fault) : 'That run has ended, or was discarded, in another tab.',
    );
  }

  /** @returns Whether another tab had played on from this run. */
  continueIfOvertaken() {
    const name = this.#profile.stored.overtakenEntry(this.#slot.run.engine);
    if (name) this.continueRun(name);
    return Boolean(name);
  }

  takeBackSkip() {
    this.#slot.save();
    const engine = this.#profile.write((stored) => stored.takeBackSkip(this.#slot.run.engine));
    if (engine) this.#load(engine);
  }

  /** @param {Engine} engine Of a run that is under way. */
  #load(engine) {
    this.#slot.replace(() => engine);
    this.#dropUnusedSeed();
    this.#game.resumeLoaded();
  }

  #dropUnusedSeed() {
    if (seedAsPlayed(this.typedSeed) !== this.#slot.run.name)
      [this.typedSeed, this.#typedRules] = ['', undefined];
  }
}
