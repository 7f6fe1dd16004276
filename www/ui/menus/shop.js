// The choice of a relic, between levels.

import { PURCHASES } from '../../input/actions.js';
import { button, dialog, h, row } from '../dom.js';
import { relicList } from './summary.js';

/** @import { DescentStatus } from '../../core/voidwalker.js' */
/** @import { Run } from '../../session/run.js' */
/** @import { Handler } from '../dom.js' */

/** @param {{ run: Run, offer: DescentStatus['offer'], buy: (action: string) => void, leave: Handler }} props */
export function shopMenu({ run, offer, buy, leave }) {
  const { status } = run;
  const wares = offer.flatMap((ware, index) => {
    if (!ware) return [];
    const [{ relic, price }, key] = [ware, String(index + 1)];
    const shortfall = price - status.score;
    return h(
      'button',
      { disabled: shortfall > 0, ariaKeyShortcuts: key, onclick: () => buy(PURCHASES[index]) },
      h('b', {}, h('kbd', {}, key), ` ${relic.name}`),
      h('span', {}, relic.effect),
      h('span', { className: 'treasure' }, `♦ ${price}${shortfall > 0 ? ` (${shortfall} short)` : ''}`),
    );
  });
  wares.find(({ disabled }) => !disabled)?.classList.add('primary');
  return dialog(
    'A pedlar on the stairs',
    h('p', { className: 'pitch' }, `"Just one." You carry ${status.score} treasure.`),
    h('div', { className: 'wares' }, ...wares),
    relicList(run),
    row(button('Keep your treasure', leave, 'back', 'Esc')),
  );
}
