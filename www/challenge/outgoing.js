// What a run can be sent as: a link, a result to paste, or a file.

import { useAndFree } from '../use-and-free.js';
import { fragmentOf, LONGEST_LINK } from '../links/format.js';
import { linkWith } from '../links/home.js';
import { pack, toBase64Url } from '../links/payload.js';
import { readLink } from '../links/read.js';
import { describeOptions } from '../modes/abyss/options.js';
import { isAbridged } from '../seed.js';
import { SharingError } from './error.js';
import { writeResult } from './result.js';
import { describeVerdict } from './verdict.js';
import { abyssIn } from '../status.js';

/** @import { RunSummary, SharedRun } from '../core/voidwalker.js' */
/** @import { Values } from '../links/format.js' */
/** @import { Seeded } from '../modes/mode.js' */
/** @import { Run } from '../session/run.js' */

/** A seed that itself looks escaped, or like a link, would be taken for damage. @param {string} seed */
const fitsLink = (seed) => !isAbridged(seed) && readLink(fragmentOf({ seed })).get('seed') === seed;

/**
 * What names the start of a run from a seed. It lacks a seed that only a challenge can carry.
 * @type {(run: Run) => Values}
 */
export function seedValues({ mode, status, name, engine }) {
  const { variant } = /** @type {Seeded} */ (mode.seeded);
  const depth = engine.summary()?.depth ?? 1;
  return {
    seed: fitsLink(name) && name,
    mode: status.mode,
    ...(variant && { [variant.attribute]: variant.of(status) !== variant.usual && variant.of(status) }),
    level: depth > 1 && String(depth),
    rules: abyssIn(status)?.rules.toString(),
  };
}

/** The address that starts the same dungeon or maze, where the game has a page of its own. @param {Run} run */
export const seedLink = (run) =>
  run.mode.seeded && fitsLink(run.name) ? linkWith(seedValues(run)) : undefined;

/** @type {(run: Run) => Promise<Values>} */
export async function dungeonValues({ engine, status }) {
  return { dungeon: await pack(engine.dungeonText() ?? ''), rules: abyssIn(status)?.rules.toString() };
}

/**
 * In the order that loses least when a link is cut short. The run is not used after the first wait.
 * @param {SharedRun | undefined} shared It is freed.
 * @param {boolean} withReplay Whether the replay goes too, if it is short enough for a link.
 * @returns {Promise<Values>}
 */
async function challengeValues(shared, withReplay) {
  const { text, challenge, replay } =
    useAndFree(shared, (run) => {
      const text = run.dungeonText();
      const replay = withReplay ? (text ? run.replayBytesWithoutDungeon() : run.replayBytes()) : undefined;
      return { text, replay, challenge: toBase64Url(run.challengeBytes()) };
    }) ?? {};
  return {
    challenge,
    dungeon: text && (await pack(text)),
    replay: replay && replay.length < LONGEST_LINK && toBase64Url(replay),
  };
}

/** What names the run that this one is played against. @param {Run} run */
export const rivalValues = ({ engine }) => challengeValues(engine.rival(), true);

/** With the result so far. @param {Run} run */
const challengeLink = async ({ engine }) => linkWith(await challengeValues(engine.share(), false));

/** Whether a seed's link would start another run than this. @param {RunSummary} summary */
const needsItsOptions = ({ seed, depth, daily, options }) =>
  isAbridged(seed) ||
  depth > 1 ||
  daily ||
  Boolean(options && !options.twist && describeOptions(options).length > 0);

/** The address that starts the run, with its result once it has one. @param {Run} run */
export async function linkTo(run) {
  const [summary, text] = [run.engine.summary(), run.engine.dungeonText()];
  if (!summary) throw new SharingError('no-link');
  const isBare = summary.outcome === 'playing' && !run.film && !needsItsOptions(summary);
  const link = !isBare
    ? await challengeLink(run)
    : text
      ? linkWith(await dungeonValues(run))
      : (seedLink(run) ?? (await challengeLink(run)));
  if (!link) throw new SharingError('no-page');
  return link;
}

/** A challenge that carries the replay too, if that makes a link that can be sent. @param {Run} run */
export async function replayLink({ engine }) {
  const values = await challengeValues(engine.share(), true);
  const link = values.replay && linkWith(values);
  return link && link.length < LONGEST_LINK ? link : undefined;
}

/** The lines to paste, with the verdict if there is a rival. @param {Run} run */
export async function resultOf(run) {
  const summary = /** @type {RunSummary} */ (run.engine.summary());
  const verdict = run.challenger && describeVerdict(run.engine).words;
  return writeResult(summary, { verdict, link: await challengeLink(run) });
}

/** @param {Run} run */
export function replayName({ status, name }) {
  const words = name.match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${[...['voidwalker', status.mode, ...words].join('-')].slice(0, 60).join('')}.vwr`;
}

/** @param {Run} run */
export function replayOf(run) {
  const bytes = useAndFree(run.engine.share(), (shared) => shared.replayBytes());
  if (!bytes) throw new SharingError(run.engine.whyNoReplay() ?? 'not-recorded');
  const type = 'application/octet-stream';
  return new File([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)], replayName(run), { type });
}
