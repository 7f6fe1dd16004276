// The question before a skip, in a mode where one stray key should not cost a record.

import { button, dialog, h, row, interrupting } from '../dom.js';

/** @import { Handler } from '../dom.js' */

/** @param {{ skip: Handler, resume: Handler }} props */
export const skipMenu = ({ skip, resume }) =>
  interrupting(
    dialog(
      'Skip this level?',
      h('p', { className: 'pitch' }, 'The run will then set no record.'),
      row(button('Skip', skip, 'primary', 'Enter'), button('Play on', resume, 'back harmless', 'Esc')),
    ),
  );
