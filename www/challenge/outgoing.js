// What a run can be sent as: a link, a result to paste, or a file.

import { HOME } from '../files.js';
import { useAndFree } from '../use-and-free.js';
import { linkWith, pack, toBase64Url } from '../links.js';
import { describeOptions } from '../modes/abyss/options.js';
import { isAbridged } from '../seed.js';
import { SharingError } from './error.js';
import { writeResult } from './result.js';
import { verdictOn } from './verdict.js';
import { abyssIn } from '../status.js';

/** @import { RunSummary } from '../core/voidwalker.js' */
/** @import { Run } from '../session/run.js' */

/** Characters. Chats and browsers cut or refuse what is longer. */
const LONGEST_LINK = 2000;

/**
 * The address that starts the same dungeon or maze, where the game has a page of its own.
 * @param {Run} run
 */
export function seedLink({ mode: { seeded }, status, name }) {
  if (!HOME || !seeded || isAbridged(name)) return undefined;
  const [url, variant] = [new URL(HOME), seeded.variantOf(status)];
  url.searchParams.set('seed', name);
  // A link that names no mode has always meant Descent.
  if (status.mode !== 'descent') url.searchParams.set('mode', status.mode);
  if (variant !== seeded.variant.usual) url.searchParams.set(seeded.variant.attribute, variant);
  const rules = abyssIn(status)?.rules;
  if (rules) url.searchParams.set('rules', String(rules));
  return url.href;
}

/** With the result so far. The engine is not used after the first wait. @param {Run} run */
async function challengeLink({ engine }) {
  const challenge = useAndFree(engine.share(), (shared) => toBase64Url(shared.challengeBytes()));
  const text = engine.dungeonText();
  return linkWith({ challenge, dungeon: text && (await pack(text)) });
}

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
      ? linkWith({ dungeon: await pack(text), rules: String(summary.rules) })
      : seedLink(run);
  if (!link) throw new SharingError('no-page');
  return link;
}

/** A challenge that carries the replay too, if that makes a link that can be sent. @param {Run} run */
export function replayLink({ engine }) {
  const link = useAndFree(engine.share(), (shared) => {
    const bytes = shared.replayBytes();
    if (!bytes || bytes.length > LONGEST_LINK) return undefined;
    return linkWith({ challenge: toBase64Url(shared.challengeBytes()), replay: toBase64Url(bytes) });
  });
  return link && link.length < LONGEST_LINK ? link : undefined;
}

/** The lines to paste, with the verdict if there is a rival. @param {Run} run */
export async function resultOf(run) {
  const summary = /** @type {RunSummary} */ (run.engine.summary());
  const verdict = run.rival && verdictOn(summary, run.rival).words;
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
