// Fetching that always ends.

/** A slow line is waited for as long as anything arrives. */
const LONGEST_SILENCE_SECONDS = 15;

/** The download was given up, by the clock or by its signal. */
export class DownloadAborted extends Error {}

/**
 * @param {URL} url
 * @param {object} [options]
 * @param {AbortSignal} [options.signal]
 * @param {(size: number) => void} [options.onProgress] Takes the bytes so far, and may throw to stop.
 * @returns {Promise<{ file: Blob, url: URL }>} The URL is the one after any redirects.
 */
export async function download(url, { signal, onProgress } = {}) {
  const request = new AbortController();
  const stop = () => request.abort(new DownloadAborted('the wait was stopped'));
  const silence = new DownloadAborted(`the server sent nothing for ${LONGEST_SILENCE_SECONDS} seconds`);
  const startClock = () => setTimeout(() => request.abort(silence), LONGEST_SILENCE_SECONDS * 1000);
  let clock = startClock();
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  try {
    const response = await fetch(url, { signal: request.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const [body, chunks] = [response.body?.getReader(), /** @type {BlobPart[]} */ ([])];
    for (let size = 0; ;) {
      clearTimeout(clock);
      clock = startClock();
      const chunk = (await body?.read())?.value;
      if (!chunk) break;
      chunks.push(chunk);
      onProgress?.((size += chunk.length));
    }
    const type = response.headers.get('Content-Type') ?? '';
    return { file: new Blob(chunks, { type }), url: new URL(response.url || url) };
  } catch (error) {
    // The first reason stands, and not every browser passes it on.
    request.abort(error);
    throw request.signal.reason;
  } finally {
    clearTimeout(clock);
    signal?.removeEventListener('abort', stop);
  }
}
