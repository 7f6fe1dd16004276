// What a link carries after its `#`: `name=value&name=value`, with each value in base64url.

import { HOME } from './files.js';

/** Deflate grows a thousandfold at most, so a piece of this many bytes unpacks to no more than a megabyte. */
const PIECE = 1024;

/** Why a link's value cannot be read. */
export class LinkError extends Error {
  /** @param {'bad-link' | 'too-large'} code */
  constructor(code) {
    super(
      code === 'bad-link'
        ? 'The link is cut short or damaged. Ask for it again, and copy all of it.'
        : 'The link unpacks to more than the game takes.',
    );
    this.code = code;
  }
}

/** @param {Uint8Array} bytes */
export const toBase64Url = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

/** @param {string} value It may have been wrapped, or have taken in the end of the sentence around it. */
export function fromBase64Url(value) {
  const digits = value.replace(/\s|[^\w-]+$/g, '');
  try {
    return Uint8Array.from(atob(digits.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));
  } catch {
    throw new LinkError('bad-link');
  }
}

/**
 * Deflates, in the zlib format: its checksum tells a link that was cut short, and its first byte is the version.
 * @param {string | Uint8Array<ArrayBuffer>} content
 */
export async function pack(content) {
  const packed = new Blob([content]).stream().pipeThrough(new CompressionStream('deflate'));
  return toBase64Url(new Uint8Array(await new Response(packed).arrayBuffer()));
}

/**
 * @param {string} value What `pack` gave.
 * @param {number} largest Bytes. Unpacking stops as soon as there are more.
 */
export async function unpack(value, largest) {
  const bytes = fromBase64Url(value);
  let [sent, size] = [0, 0];
  const pieces = new ReadableStream({
    pull: (out) => (sent < bytes.length ? out.enqueue(bytes.subarray(sent, (sent += PIECE))) : out.close()),
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks = [];
  while (size <= largest) {
    const { value: chunk } = await reader.read().catch(() => Promise.reject(new LinkError('bad-link')));
    if (!chunk) return new Blob(chunks);
    chunks.push(chunk);
    size += chunk.length;
  }
  reader.cancel().catch(() => {});
  throw new LinkError('too-large');
}

/** @param {string} link */
export const readFragment = (link) => new URLSearchParams(link.split('#')[1]);

/** @param {Record<string, string | undefined>} values Those that are absent are left out. */
const fragmentOf = (values) =>
  `#${Object.entries(values)
    .flatMap(([name, value]) => (value ? `${name}=${value}` : []))
    .join('&')}`;

/**
 * The address of the game's own page with these values, if it has one that others can open.
 * @param {Record<string, string | undefined>} values
 */
export const linkWith = (values) => HOME && HOME + fragmentOf(values);
