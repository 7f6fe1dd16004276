// The form of a link: `#name=value&name=value&v=2`. docs/contributors/links.md describes it.

export const VERSION = 2;

/** Characters. Chats cut or refuse what is longer. */
export const LONGEST_LINK = 2000;

/** The names whose values are bytes. */
export const PAYLOADS = ['challenge', 'dungeon', 'replay'];

/** The names that mean what the element's attributes do. */
export const SETTINGS = ['seed', 'mode', 'difficulty', 'maze', 'level', 'rules'];

/** The attributes that choose what is played. A link that has a run of its own replaces them all. */
export const RUN_ATTRIBUTES = [...SETTINGS, 'map', 'dungeon', 'replay', 'loop', 'autostart'];

/** @typedef {Record<string, string | false | undefined>} Values Those that are absent are left out. */

/** Markdown and smart punctuation take these for their own. @param {string} value */
const escape = (value) =>
  new URLSearchParams({ value })
    .toString()
    .slice('value='.length)
    .replaceAll('+', '%20')
    .replace(/[_*.]|-(?=-)/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

/**
 * The version comes last, so that a link ends in a digit, which no autolinker drops, and shows where it ends.
 * @param {Values} values
 */
export const fragmentOf = (values) =>
  `#${Object.entries({ ...values, v: String(VERSION) })
    .flatMap(([name, value]) => (value ? `${name}=${escape(value)}` : []))
    .join('&')}`;
