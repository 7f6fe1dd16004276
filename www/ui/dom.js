// Builds elements and the controls that menus are made of.

/** @typedef {() => unknown} Handler What a control does. */
/** @typedef {HTMLElement | false | null | undefined} Part What is not there is left out of a menu. */

/**
 * Builds an element. Strings become text nodes, so nothing given here is ever parsed as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], 'part' | 'style'>> & { part?: string }} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties ?? {})) {
    // Firefox 115 has no ARIA properties.
    if (!/^(aria|role$)/.test(name)) Object.assign(element, { [name]: value });
    else if (typeof value === 'string')
      element.setAttribute(name.replace(/^aria/, 'aria-').toLowerCase(), value);
  }
  element.append(...children);
  return element;
}

/**
 * Writes only on a change: a screen reader announces every write to a live region.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Characters that are a picture, and mean nothing read aloud.
 * @param {string} className
 * @param {string} [text]
 */
export const decorative = (className, text = '') =>
  h('span', { className, ariaHidden: 'true', translate: false }, text);

/** Words that a touch screen leaves out. @param {string} text */
export const forKeys = (text) => h('span', { className: 'for-keys' }, text);

/** @type {(label: string, onclick: Handler, className?: string, key?: string) => HTMLButtonElement} */
export const button = (label, onclick, className = '', key = '') =>
  h('button', { className, onclick: () => void onclick() }, label, key && forKeys(` (${key})`));

/** @type {(label: string, checked: boolean, onChange: (checked: boolean) => void) => HTMLElement} */
export function toggle(label, checked, onChange) {
  const box = h('input', { type: 'checkbox', checked, onchange: () => onChange(box.checked) });
  return h('label', {}, box, label);
}

/** @type {(label: string, names: Record<string, string>, value: string, onChange: (value: string) => void) => HTMLElement} */
export function choice(label, names, value, onChange) {
  const options = Object.entries(names).map(([key, name]) =>
    h('option', { value: key, selected: key === value }, name),
  );
  const list = h('select', { onchange: () => onChange(list.value) }, ...options);
  return h('label', {}, h('span', {}, label), list);
}

/** @param {(Node | string | false | null | undefined)[]} children What is not there is left out. */
export const row = (...children) =>
  h('div', { className: 'row' }, ...children.flatMap((child) => child || []));

/** @type {(title: string, ...children: (Node | false | null | undefined)[]) => HTMLElement} */
export const dialog = (title, ...children) =>
  h(
    'div',
    { className: 'menu panel', role: 'dialog', ariaLabel: title },
    h('h1', {}, title),
    ...children.flatMap((child) => child || []),
  );

/** @param {[Node | string, Node | string][]} pairs */
export const facts = (pairs) =>
  h(
    'dl',
    { className: 'facts' },
    ...pairs.map(([term, value]) => h('div', {}, h('dt', {}, term), h('dd', {}, value))),
  );

/** A line that a menu's buttons report to. */
export const statusLine = () => h('p', { className: 'note', role: 'status' });

/**
 * Keeps part of a menu true to what is stored, and to the time: `update` is called now, after each change, and each minute.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {(element: T) => unknown} update
 */
export function live(element, update) {
  element.dataset.live = '';
  element.addEventListener('refresh', () => update(element));
  update(element);
  return element;
}

/** Marks a menu that interrupts play: see menu-layer.js. @param {HTMLElement} menu */
export function interrupting(menu) {
  menu.classList.add('interrupting');
  menu.tabIndex = -1;
  return menu;
}
