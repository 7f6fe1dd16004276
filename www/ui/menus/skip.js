// The question before a skip, in a mode where one stray key should not cost a record.

import { button, dialog, h, row, sudden } from '../dom.js';

/** @param {Pick<import('../menus.js').MenuContext, 'game'>} context */
export const skipMenu = ({ game }) =>
  sudden(
    dialog(
      'Skip this level?',
      h('p', { className: 'pitch' }, 'The run will then set no record.'),
      row(
        button('Skip', () => game.choose('next-level'), 'primary', 'Enter'),
        button('Play on', () => game.resume(), 'back', 'Esc'),
      ),
    ),
  );
