/**
 * Builds an element. Strings become text nodes, so nothing given here is ever parsed as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], 'part' | 'style'>> & { part?: string }} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Writes only on a change: a screen reader announces every write to a live region.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Characters that are a picture, and mean nothing read aloud.
 * @param {string} className
 * @param {string} [text]
 */
export const ornament = (className, text = '') =>
  h('span', { className, ariaHidden: 'true', translate: false }, text);
