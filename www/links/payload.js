// The bytes that a link carries, as base64url.

/** Deflate grows a thousandfold at most, so a piece of this many bytes unpacks to no more than a megabyte. */
const PIECE = 1024;
/** Of the words that follow a wrapped link, this many are told from it. */
const MOST_WORDS = 32;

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

/** @param {string} digits Their number is not one more than a multiple of four. */
const fromBase64Url = (digits) =>
  Uint8Array.from(atob(digits.replaceAll('-', '+').replaceAll('_', '/')), (digit) => digit.charCodeAt(0));

/** Autolinkers drop a final `_` or `-`, and emphasis adds one. Either can only end a group of four. @param {string} digits */
function endingsOf(digits) {
  const stem = digits.slice(0, -4) + digits.slice(-4).replace(/[_-]+$/, '');
  const filled = [digits, stem].flatMap((start) =>
    ['_', '-'].map((digit) => start.padEnd(4 * Math.ceil(start.length / 4), digit)),
  );
  return [digits, stem, ...filled];
}

/**
 * What a value may have been before it was carried, the likeliest first. Each kind of value has a checksum,
 * which tells the right one.
 * @param {string} value
 */
export function* readingsOf(value) {
  const visible = value.replace(/\p{Cf}/gu, '').replaceAll('–', '--');
  // Smart punctuation makes an em dash of two hyphens or of three.
  for (const dashed of new Set(['--', '---'].map((hyphens) => visible.replaceAll('—', hyphens)))) {
    const pieces = (dashed.match(/^[\w\s-]*/)?.[0] ?? '').trim().split(/\s+/);
    const counts = [1, ...pieces.slice(-MOST_WORDS).map((_, dropped) => pieces.length - dropped)];
    for (const count of new Set(counts))
      for (const digits of new Set(endingsOf(pieces.slice(0, count).join(''))))
        if (digits.length % 4 !== 1) yield fromBase64Url(digits);
  }
}

/**
 * Deflates, in the zlib format, whose checksum tells a link that was cut short.
 * @param {string | Uint8Array<ArrayBuffer>} content
 */
export async function pack(content) {
  const packed = new Blob([content]).stream().pipeThrough(new CompressionStream('deflate'));
  return toBase64Url(new Uint8Array(await new Response(packed).arrayBuffer()));
}

/** @type {(bytes: Uint8Array, largest: number) => Promise<Blob | undefined>} */
async function inflate(bytes, largest) {
  let [sent, size] = [0, 0];
  const pieces = new ReadableStream({
    pull: (out) => (sent < bytes.length ? out.enqueue(bytes.subarray(sent, (sent += PIECE))) : out.close()),
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks = [];
  while (size <= largest) {
    const next = await reader.read().catch(() => undefined);
    if (!next?.value) return next && new Blob(chunks);
    chunks.push(next.value);
    size += next.value.length;
  }
  reader.cancel().catch(() => {});
  throw new LinkError('too-large');
}

/**
 * @param {string} value What `pack` gave.
 * @param {number} largest Bytes. Unpacking stops as soon as there are more.
 */
export async function unpack(value, largest) {
  for (const bytes of readingsOf(value)) {
    const content = await inflate(bytes, largest);
    if (content) return content;
  }
  throw new LinkError('bad-link');
}
