// index.html: one game that fills the window, set up by the query string.

import { ATTRIBUTES } from './options.js';
import { VoidWalker } from './voidwalker.js';

const game = new VoidWalker();
for (const [name, value] of new URLSearchParams(location.search)) {
  if (ATTRIBUTES.includes(name)) game.setAttribute(name, value);
}
document.querySelector('main')?.append(game);
game.focus();
