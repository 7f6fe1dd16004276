// index.html: one game that fills the window, set up by its address.

import { RUN_ATTRIBUTES } from './links/format.js';
import { readAddress, readQuery, settingsIn } from './links/read.js';
import { VoidWalker } from './voidwalker.js';

const game = new VoidWalker();
game.ownsAddress = true;
const linked = settingsIn(readAddress());
const isOutranked = (/** @type {string} */ name) =>
  linked.length > 0 && RUN_ATTRIBUTES.includes(name) && name !== 'autostart';
for (const [name, value] of [
  ...[...readQuery(location.search)].filter(([name]) => !isOutranked(name)),
  ...linked,
]) {
  if (VoidWalker.attributeNames.includes(name)) game.setAttribute(name, value);
}
// A link that sets anything but the mode has always meant Descent.
if (!game.hasAttributes()) game.setAttribute('mode', 'abyss');
// A downloaded game carries its dungeon.
if (linked.length === 0 || game.getAttribute('mode') === 'custom')
  game.append(...document.querySelectorAll('script[type="text/voidwalker"]'));
// Any browser that has come this far can be told by the element itself.
document.querySelector('.too-old')?.remove();
document.querySelector('main')?.append(game);
// A frame that focused itself would take the keys of the page around it, so there it waits to be given them.
if (window === window.top || document.hasFocus()) game.focus();
window.addEventListener('focus', () => document.activeElement === document.body && game.focus());
