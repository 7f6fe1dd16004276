// The element's attributes, and the property that reflects each.

import { MODES } from './modes.js';

/**
 * @typedef {object} Attribute
 * @property {(value: string | null) => unknown} get The property's value, given the attribute's.
 * @property {(value: unknown) => string | null} set The attribute's value, given the property's. `null` removes it.
 */

/** @type {Attribute} */
const TEXT = { get: (value) => value ?? '', set: (value) => String(value ?? '') || null };

/** React passes `autostart=""` to the property as it is, so there the empty string means present. @type {Attribute} */
const FLAG = { get: (value) => value !== null, set: (value) => (value || value === '' ? '' : null) };

/** @type {(fallback: number | null) => Attribute} */
const wholeNumber = (fallback) => ({
  get: (value) => (/^\s*\d+\s*$/.test(value ?? '') ? Number(value) : fallback),
  set: TEXT.set,
});

/** The attribute by which each mode is varied, such as `difficulty`. */
export const VARIANTS = Object.entries(MODES).flatMap(([mode, { seeded }]) =>
  seeded?.variant ? [{ mode, ...seeded.variant }] : [],
);

/** A change starts a new run, unless `Session.applyAttribute` takes it. @type {Record<string, Attribute>} */
export const ATTRIBUTES = {
  mode: TEXT,
  seed: TEXT,
  level: wholeNumber(1),
  look: TEXT,
  detail: TEXT,
  map: TEXT,
  dungeon: TEXT,
  source: TEXT,
  replay: TEXT,
  loop: FLAG,
  autostart: FLAG,
  rules: wholeNumber(null),
  ...Object.fromEntries(VARIANTS.map(({ attribute }) => [attribute, TEXT])),
};

/** Those that the game's own page takes from its query. Newsletters add `?source=` to the links that they carry. */
export const QUERY_PARAMETERS = Object.keys(ATTRIBUTES).filter((name) => name !== 'source');

/** @param {string} attribute */
const propertyName = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** @type {(element: Element, name: string, value: unknown) => void} */
export function reflect(element, name, value) {
  const text = ATTRIBUTES[name].set(value);
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

/** Gives a class a property for each attribute, but for those that it defines itself. @param {object} prototype */
export function defineProperties(prototype) {
  for (const [name, { get }] of Object.entries(ATTRIBUTES)) {
    if (propertyName(name) in prototype) continue;
    Object.defineProperty(prototype, propertyName(name), {
      configurable: true,
      enumerable: true,
      /** @this {Element} */
      get() {
        return get(this.getAttribute(name));
      },
      /** @this {Element} */
      set(value) {
        reflect(this, name, value);
      },
    });
  }
}

/**
 * A value that was assigned before the element was defined hides the class's property. This assigns it again.
 * @param {Element} element
 */
export function upgradeProperties(element) {
  for (const name of Object.keys(ATTRIBUTES).map(propertyName)) {
    if (!Object.hasOwn(element, name)) continue;
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}

/** @type {(element: Element) => Record<string, string | null>} */
export const attributesOf = (element) =>
  Object.fromEntries(Object.keys(ATTRIBUTES).map((name) => [name, element.getAttribute(name)]));
