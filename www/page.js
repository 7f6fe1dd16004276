// index.html: one game that fills the window, set up by the query string.

import { VoidWalker } from './voidwalker.js';

const game = new VoidWalker();
for (const [name, value] of new URLSearchParams(location.search)) {
  if (VoidWalker.attributeNames.includes(name)) game.setAttribute(name, value);
}
document.querySelector('main')?.append(game);
game.focus();
