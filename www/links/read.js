// Reads a link as chats, mail programs and autolinkers leave it.

import { fragmentOf, PAYLOADS, SETTINGS, VERSION } from './format.js';
import { notedDraft } from './open-draft.js';

const FIRST_NAMES = [...PAYLOADS, 'seed', 'mode'];
const START = new RegExp(`#(?=(?:${FIRST_NAMES.join('|')})=)`);
const END = /&v=\s*\d/;
const AMPERSAND = /&(?:amp(?:;|%3B)|#0*38;|#x0*26;)+/gi;
/** With the marks that quote the next line. */
const LINE_BREAK = /[ \t]*[\r\n][\s>]*/g;
/** The game's own escaping, and that of each redirect or mail filter that wrapped the link. */
const MOST_ENCODINGS = 4;
/** The attributes whose values can end in punctuation. */
const FREE_TEXT = ['seed', 'map', 'dungeon', 'replay'];

/** Unlike `decodeURIComponent`, it leaves a stray `%` as it is. A wrap may have put a blank within an escape. */
const percentDecoded = (/** @type {string} */ text) =>
  text.replace(/(?:% ?[\da-f] ?[\da-f])+/gi, (escapes) =>
    String(new URLSearchParams(`=${escapes.replaceAll(' ', '')}`).get('')),
  );

/** The source of a mail has `=3D` for `=`, and `=` at each wrap. @param {string} text */
const withoutQuotedPrintable = (text) =>
  /#(challenge|dungeon)=3D|&v=3D/.test(text.replace(/=\r?\n/g, ''))
    ? text.replace(/=\r?\n/g, '').replaceAll('=3D', '=')
    : text;

/** What follows the `#` of each link in a text, up to the next. @param {string} text */
function bodiesIn(text) {
  let plain = text.replace(/\p{Cf}|\\(?=\W|_)/gu, '').replaceAll('+', ' ');
  for (let pass = 0; pass < MOST_ENCODINGS; pass++) plain = percentDecoded(plain).replace(AMPERSAND, '&');
  return plain
    .replace(/[#&][a-z\s]{1,16}=/g, (name) => name.replace(/\s/g, ''))
    .split(START)
    .slice(1);
}

/** A word, without the end of the sentence around it. @param {string} value */
const firstWord = (value) => value.match(/^[a-z\d]*/i)?.[0];

/** @param {string} text */
function valuesIn(text) {
  const source = withoutQuotedPrintable(text);
  const whole = bodiesIn(source.replace(LINE_BREAK, '')).find((body) => END.test(body));
  // With no end to go by, a line break may be a wrap or may be the end. `readingsOf` tries both.
  const body = whole?.replace(new RegExp(`(${END.source})[^]*`), '$1');
  const values = new URLSearchParams();
  for (const pair of (body ?? bodiesIn(source.replace(LINE_BREAK, ' '))[0] ?? '').split(/&(?=\w+=)/)) {
    const [, name, value] = pair.match(/^(\w+)=([^]*)/) ?? [];
    if (!name || values.has(name)) continue;
    const isWord = name !== 'seed' && !PAYLOADS.includes(name);
    const kept = isWord ? firstWord(whole ? value.replace(/\s/g, '') : value) : value;
    if (kept || !isWord) values.set(name, kept ?? '');
  }
  return values;
}

/** A page's query, with any separators that were escaped on the way put back. @param {string} search */
export function readQuery(search) {
  let query = search.replace(AMPERSAND, '&');
  if (!query.includes('=')) query = query.includes('&') ? query.replace(/%3D/gi, '=') : percentDecoded(query);
  const values = new URLSearchParams(query);
  const last = [...values.keys()].at(-1);
  if (last && !FREE_TEXT.includes(last))
    values.set(last, String(values.get(last)).replace(/[\p{P}>]+$/u, ''));
  return values;
}

/** A seed's link of version 1 has its values in the query. @param {string} text */
function valuesInQuery(text) {
  const [, search] = text.match(/https?:\/\/[^\s?]+(\?seed(?:=|%3D)[^\s#<>"]+)/i) ?? [];
  if (!search) return new URLSearchParams();
  // The game has always escaped these, so they belong to the sentence.
  const values = [...readQuery(search.replace(/[),!'\]]+\.?$/, ''))];
  return new URLSearchParams([...values.filter(([name]) => SETTINGS.includes(name)), ['v', '1']]);
}

/**
 * @param {string} text An address, its fragment, or a message with a link among its words.
 * @returns The values of the link, or none.
 */
export function readLink(text) {
  const values = valuesIn(text);
  return isLink(values) ? values : valuesInQuery(text);
}

/** The link that the game's own page loads with. session/address.js says when that is not its address. */
export const readAddress = () =>
  readLink(notedDraft() ? fragmentOf({ mode: 'custom' }) : (history.state?.onReload ?? location.hash));

/** @param {URLSearchParams} values */
export const isLink = (values) => FIRST_NAMES.some((name) => values.has(name));

/** @param {URLSearchParams} values */
export const hasPayload = (values) => PAYLOADS.some((name) => values.has(name));

/** The attributes that a link of a seed or a mode sets. @param {URLSearchParams} values */
export const settingsIn = (values) =>
  hasPayload(values) ? [] : [...values].filter(([name]) => SETTINGS.includes(name));

/** Why the link may not open what was sent, where no checksum would tell. @param {URLSearchParams} values */
export function doubtAbout(values) {
  if (Number(values.get('v')) > VERSION)
    return 'The link is from a newer version of the game, so the run may differ. Reloading the page may help.';
  if (isLink(values) && !hasPayload(values) && !values.has('v'))
    return 'The link is cut short, so the run may differ. Ask for it again, and copy all of it.';
  return undefined;
}
