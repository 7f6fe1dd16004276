// One run: its engine, its mode, and its latest status.

import { useAndFree } from '../use-and-free.js';
import { ONE_SHOT } from '../input/actions.js';
import { Highlights } from '../media/highlights.js';
import { MODES } from '../modes.js';
import { Film } from './film.js';
import { LessonPace } from './lesson-pace.js';

/** @import { Engine, News, Settings } from '../core/voidwalker.js' */
/** @import { FilmOptions } from './film.js' */

/** Of play. At the slowest game speed this is four real seconds. */
const SECONDS_BETWEEN_SAVES = 2;

export class Run {
  /** Set by the player's first input. A run that only a page has played is not saved. */
  wasPlayed = false;
  /** A try of a text that is being edited. It is never saved, and leaving it loses nothing. */
  isTrial = false;
  /** Whether the player was new to Abyss when it began. Only such a run has lessons. */
  isFirst = false;
  /** @type {string | undefined} */
  #look;
  #speed = 1;
  #pace = new LessonPace();

  /**
   * @param {Engine} engine
   * @param {string} [name] Absent for its seed.
   * @param {FilmOptions} [filmOptions] If it is a film.
   */
  constructor(engine, name, filmOptions) {
    this.engine = engine;
    this.film = filmOptions && new Film(engine, filmOptions);
    /** A film jumps about, so its own are noted only when they are asked for. */
    this.highlights = new Highlights(this.film?.length ?? engine.filmTick());
    /** The result that it is played against. */
    this.rival = useAndFree(engine.rival(), (rival) => rival.summary()) ?? undefined;
    /** The same, if someone sent it or the player chose it. */
    this.challenger = engine.racesOwnBest ? undefined : this.rival;
    this.status = /** @type {News} */ (engine.news()).status;
    this.savedAtSeconds = this.status.seconds;
    this.mode = MODES[this.status.mode];
    /** Whether a setting says if the map is showing, in place of the rules. */
    this.remembersMap = Boolean(this.mode.remembersMap) && !this.film;
    /** Absent if it cannot end. */
    this.end = this.mode.seeded ?? this.mode.end;
    /** @type {string} */
    this.name = name ?? this.mode.nameOf?.(this.status) ?? engine.state().seed;
  }

  /** Whether there is no playing on. */
  get hasEnded() {
    if (this.film) return this.film.tick >= this.film.length;
    return this.status.phase === 'over' || (this.status.phase === 'won' && !this.end?.isEndless);
  }

  get isDueForSaving() {
    return this.status.seconds >= this.savedAtSeconds + SECONDS_BETWEEN_SAVES;
  }

  /** @param {Settings} settings */
  applySettings({ look, speed, fieldOfView, brightness, waypoint, minimap }) {
    if (look !== this.#look) this.engine.setLook(look);
    this.#look = look;
    this.#speed = speed / 100;
    this.engine.setLens(fieldOfView, brightness / 100);
    this.engine.setOverlays(waypoint && !this.film, this.remembersMap ? minimap : undefined);
  }

  /** Plays the ticks that are due by the clock. A film has a speed of its own. @param {number} elapsedMs */
  advance(elapsedMs) {
    if (!this.film) this.engine.setSpeed(this.#speed * this.#pace.spend(this, elapsedMs));
    this.engine.advance(elapsedMs);
  }

  /**
   * Plays one tick of a step.
   * @param {Set<string>} actions
   * @param {boolean} isFirst
   */
  tickWith(actions, isFirst) {
    // Pressed anew each tick, because a listener may have called back in and released them.
    for (const action of actions) if (isFirst || !ONE_SHOT.includes(action)) this.engine.press(action);
    this.engine.tick();
    this.engine.halt();
  }

  /** What has happened since the last call, if anything. */
  takeNews() {
    const news = this.engine.news();
    if (!news) return undefined;
    const hasJustEnded = news.status.phase !== 'playing' && news.status.phase !== this.status.phase;
    this.status = news.status;
    if (!this.film) this.highlights.note(this.engine.filmTick(), news);
    return { ...news, hasJustEnded };
  }
}
