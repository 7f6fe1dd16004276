// index.html: one game that fills the window, set up by the query string.

import { VoidWalker } from './voidwalker.js';

const game = new VoidWalker();
game.ownsAddress = true;
for (const [name, value] of new URLSearchParams(location.search)) {
  if (VoidWalker.attributeNames.includes(name)) game.setAttribute(name, value);
}
// A link that sets anything but the mode has always meant Descent.
if (!game.hasAttributes()) game.setAttribute('mode', 'abyss');
// A downloaded game carries its dungeon.
game.append(...document.querySelectorAll('script[type="text/voidwalker"]'));
// Any browser that has come this far can be told by the element itself.
document.querySelector('.too-old')?.remove();
document.querySelector('main')?.append(game);
game.focus();
