// What is shown around the view during play: the status bar, prompts, lessons and messages.

import { PAD_BUTTONS, TOUCH_BUTTONS } from '../input/button-names.js';
import { keyName } from '../input/key-names.js';
import { LESSONS } from '../modes/fighting.js';
import { Banner } from './banner.js';
import { Captions } from './captions.js';
import { DialogueBox } from './dialogue-box.js';
import { h, decorative, setText } from './dom.js';
import { MessageLog } from './message-log.js';
import { keepFitted } from './notes.js';
import { OfferCard } from './offer-card.js';
import { RaceLine } from './race-line.js';
import { SignCard } from './sign-card.js';
import { StatusBar } from './status-bar.js';
import { adviceOn, describeEvent, describePrompt, isPictured } from './wording.js';

/** @import { Keys } from '../input/actions.js' */
/** @import { Device } from '../input/button-names.js' */
/** @import { Lesson, Mode } from '../modes/mode.js' */
/** @import { Run } from '../session/run.js' */
/** @import { GameEvent, News, Status } from '../core/voidwalker.js' */

/** What a fight calls for changes faster than anyone reads, so a lesson stays for up to this long. */
const LESSON_SECONDS = 3;
const BOSS_BAR_LENGTH = 20;

/** In halves of a character. @param {{ name: string, hp: number, maxHp: number }} boss */
function bossBar({ name, hp, maxHp }) {
  const halves = Math.ceil((2 * BOSS_BAR_LENGTH * hp) / maxHp);
  return `${name} ${('█'.repeat(halves >> 1) + '▌'.repeat(halves & 1)).padEnd(BOSS_BAR_LENGTH, '░')}`;
}

/** A line of a key and what it does. @param {string} className */
const hint = (className) => h('p', { className, ariaLive: 'polite' }, h('kbd'), h('span'));

export class Hud {
  keys = /** @type {Keys} */ ({});
  /** There is no need where the map shows until the player closes it. */
  teachesMap = true;
  /** The labels of the touch buttons that say what they would do now. @type {Record<string, Text>} */
  touchLabels = { interact: new Text(), cast: new Text() };
  /** @type {Device} */
  #device = 'keyboard';
  /** @type {Status | undefined} */
  #status;
  #mode = /** @type {Mode} */ ({});
  #isFilm = false;
  /** @type {Pick<Run, 'isFirst'>} */
  #run = { isFirst: false };
  #bar = new StatusBar();
  #captions = new Captions();
  #banner = new Banner();
  #task = h('p', { className: 'task', ariaLive: 'polite' });
  #race = new RaceLine();
  #ware = new OfferCard('offer');
  /** It lies over the floor, since the exits have their labels above them. */
  #exit = new OfferCard('exit-card');
  sign = new SignCard();
  #readOn = hint('prompt');
  #dialogue = new DialogueBox(this.#readOn);
  #prompt = hint('prompt');
  #lesson = hint('lesson');
  /** @type {{ lesson?: Lesson, until: number }} */
  #taught = { until: 0 };
  #boss = decorative('boss enemy');
  #messages = new MessageLog();
  /** The first message is written behind the title, before the player's device is known. */
  #opening = new Text();
  /** @type {Set<string>} */
  #advised = new Set();

  /** What is in the middle, where there is room for two columns. */
  hints = h(
    'div',
    { className: 'hints' },
    this.#boss,
    this.#lesson,
    this.#ware.element,
    this.#prompt,
    this.#banner.place,
  );
  #news = h(
    'div',
    { className: 'news' },
    this.#task,
    this.#banner.speech,
    this.#messages.element,
    this.#captions.element,
  );
  #notes = h('div', { className: 'notes' }, this.hints, this.#news);
  element = h(
    'div',
    { className: 'hud' },
    this.#bar.element,
    this.#notes,
    this.#exit.element,
    h('div', { className: 'reading' }, this.#dialogue.element, this.sign.element),
  );

  /** @param {AbortSignal} signal */
  constructor(signal) {
    keepFitted(this.#notes, signal);
  }

  /** The one that was used last, whose buttons the prompts name. */
  get device() {
    return this.#device;
  }

  set device(device) {
    if (device === this.#device) return;
    this.#device = device;
    this.refresh();
  }

  /** Shows a change of keys or of device. */
  refresh() {
    if (this.#status) this.update({ status: this.#status, events: [] });
  }

  /** @param {Run} run */
  beginRun(run) {
    const { mode, status, name, rival, film } = run;
    this.#race.beginRun(run);
    this.#run = run;
    this.#mode = mode;
    this.#isFilm = Boolean(film);
    this.#bar.beginRun(mode, name);
    this.#captions.element.replaceChildren();
    this.#messages.clear();
    if (rival) this.#task.after(this.#race.element);
    else this.#race.element.remove();
    this.#banner.clear();
    this.#advised.clear();
    this.#taught = { until: 0 };
    this.#status = undefined;
    this.update({ status, events: [] });
    if (!film) this.#messages.say(this.#opening);
  }

  /** @param {News} news */
  update({ status, events }) {
    const mode = this.#mode;
    const change = this.#status && mode.describeChange?.(this.#status, status);
    this.#status = status;
    this.#bar.update(status);
    this.#race.update(status);
    setText(this.#opening, mode.opening(status, this.#buttons?.pause ?? 'Esc'));
    const offer = mode.offer?.(status);
    const prompt = describePrompt(status);
    const [isUnarmed, isByWalking] = [mode.isUnarmed?.(status), status.prompt?.verb === 'shove'];
    this.element.classList.toggle('is-unarmed', Boolean(isUnarmed));
    setText(
      this.touchLabels.interact,
      (!isByWalking && prompt.split(' ')[0]) || (isUnarmed ? 'Use' : mode.idleVerb),
    );
    setText(this.touchLabels.cast, mode.spell?.(status) ?? TOUCH_BUTTONS.cast);
    setText(this.#task, mode.task?.(status) ?? '');
    this.#banner.showPlace(mode.place?.(status));
    this.#dialogue.show(status.narration.speech);
    this.element.classList.toggle('has-dialogue', Boolean(status.narration.speech));
    this.sign.show(status.narration.sign);
    this.#ware.show(offer);
    this.#exit.show(mode.exit?.(status));
    const isReading = status.prompt?.verb === 'read-on';
    this.#showHint(this.#readOn, [isReading && this.device !== 'touch' ? prompt : '', ['interact']]);
    this.#showHint(this.#prompt, [
      isReading || offer?.canPay === false || mode.hidesPrompt?.(status) ? '' : prompt,
      this.device === 'touch' ? [] : [isByWalking ? 'forward' : 'interact'],
    ]);
    const lesson = mode.lesson?.(status, this.#run.isFirst);
    this.#showLesson(this.teachesMap || !lesson?.[1].includes('map') ? lesson : undefined, status);
    const boss = mode.boss?.(status);
    setText(this.#boss, boss ? bossBar(boss) : '');
    this.element.classList.toggle('has-boss', Boolean(boss));

    for (const event of events) {
      // A caption points from where the player stood.
      if (['descended', 'camped', 'respawned', 'restarted', 'teleported'].includes(event.type))
        this.#captions.element.replaceChildren();
      this.#captions.show(event);
      if (event.type === 'spoke') this.#banner.showSpeech(event);
      this.#tell(event, status);
    }
    // It tells the player what they can do about it, and a viewer can do nothing.
    if (change && !this.#isFilm) this.#messages.say(change);
  }

  /**
   * @param {GameEvent} event
   * @param {Status} status
   */
  #tell(event, status) {
    // Advice names the game's own creatures.
    const advice = event.alias ? undefined : (this.#mode.adviceOn?.(event) ?? adviceOn(event));
    const message =
      advice && !this.#advised.has(advice)
        ? advice
        : (this.#mode.describeEvent?.(event, status) ?? describeEvent(event));
    if (advice) this.#advised.add(advice);
    if (!message) return;
    if (isPictured(event)) this.#messages.narrate(message);
    else this.#messages.say(message);
  }

  /** The names of the device's buttons, unless it has keys. @returns {Record<string, string> | undefined} */
  get #buttons() {
    if (this.device === 'touch') return { ...TOUCH_BUTTONS, cast: this.touchLabels.cast.data };
    return this.device === 'gamepad' ? PAD_BUTTONS : undefined;
  }

  /**
   * @param {HTMLElement} line
   * @param {Lesson} hint
   */
  #showHint(line, [meaning, actions, side]) {
    const stick = side ? `${side} ${this.device === 'touch' ? 'thumb' : 'stick'}` : '';
    const name = this.#buttons
      ? (this.#buttons[actions[0]] ?? stick)
      : actions.map((action) => keyName(this.keys[action][0] ?? '(no key)')).join(' ');
    setText(line.children[0], meaning && name);
    setText(line.children[1], meaning);
    line.classList.toggle('is-blank', !meaning);
  }

  /**
   * @param {Lesson | undefined} lesson
   * @param {Status} status
   */
  #showLesson(lesson, { seconds, prompt }) {
    // Those of a stick, to walk and to turn, go only by being followed.
    const stay = lesson && !lesson[2] ? LESSON_SECONDS : 0;
    if (lesson !== this.#taught.lesson && seconds >= this.#taught.until)
      this.#taught = { lesson, until: seconds + stay };
    // A prompt already says what that key would do.
    const isRedundant = this.#taught.lesson === LESSONS.attack && prompt;
    this.#showHint(this.#lesson, (!isRedundant && this.#taught.lesson) || ['', []]);
  }
}
