// Keeps the address of the game's own page true to what is on screen.

import { dungeonValues, rivalValues, seedValues } from '../challenge/outgoing.js';
import { STARTER } from '../dungeon/sources.js';
import { fragmentOf, RUN_ATTRIBUTES } from '../links/format.js';
import { notedDraft, noteOpenDraft, replaceEntry } from '../links/open-draft.js';
import { hasPayload, readAddress, readQuery } from '../links/read.js';
import { seedAsPlayed } from '../seed.js';

/** @import { Values } from '../links/format.js' */
/** @import { Launcher } from './launcher.js' */
/** @import { Playback } from './playback.js' */
/** @import { RunSlot } from './run-slot.js' */

/**
 * @typedef {object} Parts
 * @property {Pick<RunSlot, 'held'>} slot
 * @property {Pick<Playback, 'ownPhase'>} playback
 * @property {Pick<Launcher, 'plan' | 'chosenSeed'>} launcher
 * @property {AbortSignal} signal
 */

/**
 * @typedef {object} Place
 * @property {Values} values
 * @property {Values} [onReload] If a reload should open something else.
 * @property {string} [name] Tells apart what the values do not.
 */

/** An edited text changes with each key, and browsers limit how often an address may. */
const TYPING_PAUSE_MS = 500;

/** A changed attribute starts another game on the same page, with the address of the last. */
let isAsLoaded = true;

export class Address {
  /** The place that the address names, as text. Absent while that is in doubt. @type {string | undefined} */
  #named;
  /** What the place was last worked out from. @type {unknown[]} */
  #inputs = [];
  /** Counts changes, so that an update which has been overtaken writes nothing. */
  #turn = 0;
  #openings = 0;
  #wasTrial = false;
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /**
   * Leaves the address alone while it is opened, and after that for as long as it names what is on screen.
   * @param {() => Promise<unknown>} open
   */
  async whileOpening(open) {
    const isFirst = isAsLoaded;
    isAsLoaded = false;
    this.#turn++;
    this.#openings++;
    try {
      await open();
    } finally {
      this.#openings--;
    }
    [this.#named, this.#inputs] = [undefined, []];
    if (this.#parts.signal.aborted) return;
    if (history.state?.onReload || notedDraft()) return void this.update();
    // Such a link may have been refused. It stays until the player goes on, so that it can be reloaded.
    if (hasPayload(readAddress())) return;
    if (isFirst) this.#named = JSON.stringify(await this.#place());
    else this.update();
  }

  async update() {
    if (this.#openings > 0) return;
    // Once the whole of a change has been made.
    await Promise.resolve();
    const { slot, playback, launcher, signal } = this.#parts;
    const inputs = [slot.held, playback.ownPhase === 'title', launcher.plan];
    if (signal.aborted || this.#openings > 0 || inputs.every((input, index) => input === this.#inputs[index]))
      return;
    this.#inputs = inputs;
    const turn = ++this.#turn;
    // Whatever closes the editor puts another run in the place of its trial.
    if (!slot.held.isTrial) noteOpenDraft(undefined);
    const isTyping = this.#wasTrial && slot.held.isTrial;
    this.#wasTrial = slot.held.isTrial;
    if (isTyping) await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
    if (turn !== this.#turn || signal.aborted) return;
    const place = await this.#place();
    if (turn !== this.#turn || signal.aborted || JSON.stringify(place) === this.#named) return;
    this.#named = JSON.stringify(place);
    write(place);
  }

  /** @returns {Promise<Place>} */
  async #place() {
    const { slot, playback, launcher } = this.#parts;
    const [run, { plan }] = [slot.held, launcher];
    const [{ mode }, text] = [run.status, run.engine.dungeonText()];
    if (run.challenger) return { values: await rivalValues(run) };
    if (text && text !== STARTER) return { values: await dungeonValues(run) };
    if (!run.mode.seeded) return { values: { mode }, name: run.name };
    const values = seedValues(run);
    if (seedAsPlayed(launcher.chosenSeed) === run.name) return { values };
    // A seed that the player did not choose would otherwise be that of every run after a reload.
    const unseeded = { ...values, seed: undefined, rules: plan.rules?.toString() };
    return playback.ownPhase === 'title' ? { values: unseeded } : { values, onReload: unseeded };
  }
}

/** @param {Place} place */
function write({ values, onReload }) {
  const [url, query] = [new URL(location.href), readQuery(location.search)];
  for (const name of RUN_ATTRIBUTES) query.delete(name);
  url.search = query.toString();
  url.hash = fragmentOf(values);
  const isBareEnough = !url.search && !document.querySelector('script[type="text/voidwalker"]');
  if (isBareEnough && url.hash === fragmentOf({ mode: 'abyss' })) url.hash = '';
  replaceEntry({ onReload: onReload && fragmentOf(onReload), openDraft: notedDraft() }, url);
}
