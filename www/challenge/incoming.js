// Reads what was sent: a file, a URL or a link. A replay's result is then worked out by playing it.

import { SharedRun } from '../core/voidwalker.js';
import { download } from '../download.js';
import { fromLink as dungeonInLink } from '../dungeon/sources.js';
import { messageOf } from '../errors.js';
import { readingsOf } from '../links/payload.js';
import { nextTask } from '../next-task.js';
import { SharingError } from './error.js';

/** @import { LoadContext } from '../ui/loading.js' */
/** @typedef {(context: LoadContext) => Promise<SharedRun>} Source */

/** @param {number} size */
function checkSize(size) {
  if (size > SharedRun.largestFile()) throw new SharingError('too-large');
}

/**
 * The first reading of a link's value that is whole, if any is.
 * @param {string | null} value
 * @param {(bytes: Uint8Array) => SharedRun} open
 */
function firstWhole(value, open) {
  for (const bytes of readingsOf(value ?? '')) {
    const shared = open(bytes);
    if (shared.summary() || shared.fault() === 'newer') return shared;
    shared.free();
  }
  return undefined;
}

/** @type {(file: Blob) => Source} */
export const fromFile = (file) => async () => {
  checkSize(file.size);
  return SharedRun.fromReplay(new Uint8Array(await file.arrayBuffer()));
};

/** @type {(address: string) => Source} */
export const fromUrl = (address) => async (context) => {
  const url = new URL(address, document.baseURI);
  return fromFile((await download(url, { signal: context.signal, onProgress: checkSize })).file)(context);
};

/**
 * A chat may cut a link short. The replay comes last in it, so that the challenge outlives that.
 * @type {(fragment: URLSearchParams, notify: (message: string) => void) => Source}
 */
export const fromLink = (fragment, notify) => async () => {
  const [challenge, dungeon, replay] = ['challenge', 'dungeon', 'replay'].map((name) => fragment.get(name));
  const text = dungeon
    ? await dungeonInLink(fragment)
        .read()
        .catch(() => undefined)
    : undefined;
  const withReplay = firstWhole(replay, (bytes) => SharedRun.fromReplay(bytes, text));
  if (withReplay) return withReplay;
  const shared = firstWhole(challenge, (bytes) => SharedRun.fromChallenge(bytes, text));
  if (!shared) throw new SharingError('damaged');
  if (replay !== null && !shared.fault())
    notify('The link’s replay is cut short or damaged, so there is no ghost.');
  return shared;
};

/**
 * @param {Source} source
 * @param {LoadContext} context
 * @returns What was read, for the caller to free. It has a summary, though it may be unplayable.
 */
export async function receive(source, context) {
  const shared = await source(context).catch((error) => {
    if (context.signal.aborted) throw new SharingError('stopped');
    throw error instanceof SharingError
      ? error
      : new SharingError('unreadable', `It could not be read: ${messageOf(error)}`);
  });
  for (let done; !context.signal.aborted && (done = shared.verify()) < 1; await nextTask())
    context.report(`Playing it through: ${Math.floor(100 * done)}%`);
  const fault = context.signal.aborted ? 'stopped' : !shared.summary() && shared.fault();
  if (!fault) return shared;
  shared.free();
  throw new SharingError(fault);
}
