// Presents a run: its picture, its HUD and its sound, as the settings have them.

import { withMemory } from '../journal/pedlar.js';

/** @import { News, PastRun } from '../core/voidwalker.js' */
/** @import { Phase } from '../public.js' */
/** @import { Sound } from '../sound/sound.js' */
/** @import { Shell } from '../ui/shell.js' */
/** @import { Preferences } from './preferences.js' */
/** @import { Run } from './run.js' */

export class Presenter {
  #parts;
  /** @type {Phase} */
  #phase = 'title';
  #isWaiting = false;
  #titleSeconds = 0;
  #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

  /** @param {{ shell: Shell, sound: Sound, preferences: Preferences, getHistory: () => PastRun[] }} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  get prefersReducedMotion() {
    return this.#reducedMotion.matches;
  }

  /** @param {Run} run */
  beginRun(run) {
    const { shell } = this.#parts;
    // The side panel edits a level that was read.
    if (run.mode.seeded) shell.showSidePanel(undefined);
    this.#takeSettings(run);
    shell.beginRun(run);
  }

  /** @param {Run} run */
  applySettings(run) {
    this.#takeSettings(run);
    this.#parts.shell.hud.refresh();
  }

  /** @param {Run} run */
  #takeSettings(run) {
    const { preferences, sound, shell } = this.#parts;
    const { flicker, volume, music, muted, keys } = preferences.values;
    run.applySettings(preferences.values);
    sound.setVolumes(muted ? 0 : volume / 100, music / 100);
    shell.screen.flickers = flicker;
    shell.hud.keys = keys;
    shell.hud.teachesMap = !run.remembersMap;
  }

  /** @type {(run: Run, phase: Phase, isWaiting: boolean) => void} */
  enter(run, phase, isWaiting) {
    const { shell, sound } = this.#parts;
    shell.phase = this.#phase = phase;
    this.#isWaiting = isWaiting;
    sound.follow(this.#isHeard(run) ? run : undefined);
  }

  /** Moves on what has no clock in the rules: the title's tour, and the music. @param {number} elapsedMs */
  passTime(elapsedMs) {
    if (this.#phase !== 'title') this.#parts.sound.keepTime();
    else if (!this.#reducedMotion.matches) this.#titleSeconds += elapsedMs / 1000;
  }

  /**
   * @param {Run} run
   * @param {number} runs Of colour.
   * @returns Whether the world looks any different.
   */
  draw({ engine, film }, runs) {
    const { preferences, shell } = this.#parts;
    engine.tour(this.#phase === 'title' ? this.#titleSeconds : undefined);
    engine.setCalm(this.#reducedMotion.matches || !preferences.values.motion);
    engine.setCellAspect(shell.screen.cellAspect);
    engine.setRuns(runs);
    engine.draw();
    const hasChanged = shell.screen.show((layer) => engine.html(layer), engine.backdrop());
    film?.onFrame();
    return hasChanged;
  }

  /** @type {(run: Run, news: News) => void} */
  report(run, news) {
    const events = news.events.map((event) => withMemory(event, run, this.#parts.getHistory));
    this.#parts.shell.hud.update({ ...news, events });
    if (this.#isHeard(run)) this.#parts.sound.hear(run, news.events);
  }

  /** @param {Run} run */
  #isHeard({ film }) {
    return this.#phase === 'playing' && !this.#isWaiting && !film?.isLooping;
  }
}
