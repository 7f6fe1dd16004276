// The menu that makes a picture or a clip, shows it, and sends it.

import { messageOf } from '../errors.js';
import { button, dialog, h, row, setText, statusLine } from '../ui/dom.js';
import { fileButtons } from '../ui/transfer.js';
import { clock, secondsOf } from '../ui/wording.js';
import { Preview } from './preview.js';

/** @import { Handler } from '../ui/dom.js' */
/** @import { Capture, Media, Order } from './media.js' */

/**
 * Two buttons, of which the first is pressed to begin with.
 * @type {(ariaLabel: string, names: string[], onChoose: (isSecond: boolean) => void) => HTMLElement}
 */
function either(ariaLabel, names, onChoose) {
  const buttons = names.map((name, index) =>
    button(name, () => {
      if (buttons[index].getAttribute('aria-pressed') === 'true') return;
      press(index);
      onChoose(index === 1);
    }),
  );
  const press = (/** @type {number} */ chosen) =>
    buttons.forEach((each, index) => each.setAttribute('aria-pressed', String(index === chosen)));
  press(0);
  return h('div', { className: 'tabs', role: 'group', ariaLabel }, ...buttons);
}

/** @type {(capture: Capture, wantedBest: boolean) => string} */
function describe({ file, frames, bestTick }, wantedBest) {
  const format = file.type.split('/')[1].toUpperCase().replace('WEBM', 'WebM');
  const sentences = [
    bestTick !== undefined
      ? `From ${clock(secondsOf(bestTick))} into the run.`
      : wantedBest && `No fight was recorded, so this is ${frames.length > 1 ? 'the end' : 'the view'}.`,
    `${format}, ${Math.max(0.1, file.size / 1e6).toFixed(1)} MB.`,
    format === 'WebM' && 'This browser cannot make MP4, and some chat apps do not play WebM.',
  ];
  return sentences.filter(Boolean).join(' ');
}

/**
 * @param {object} props
 * @param {Pick<Media, 'makePicture' | 'makeClip'>} props.media
 * @param {boolean} props.isFilm
 * @param {Handler} props.back
 */
export function mediaMenu({ media, isFilm, back }) {
  let [isClip, isBest] = [false, true];
  /** The one that is being made. @type {Order | undefined} */
  let current;

  const [preview, report] = [new Preview(), statusLine()];
  const progress = h('progress', { ariaLabel: 'Progress' });
  const cancel = button('Cancel', () => settle('Cancelled.', [button('Try again', make, 'primary')]));
  const actions = row();
  const backButton = button('Back', back, 'back');
  const kinds = either('Kind', ['Picture', 'Clip'], (isSecond) => {
    isClip = isSecond;
    setText(moments.children[1], !isClip ? 'This view' : isFilm ? 'From here' : 'Last seconds');
    make();
  });
  const moments = either('Moment', ['Best moment', 'This view'], (isSecond) => {
    isBest = !isSecond;
    make();
  });
  const menu = dialog(
    'Picture or clip',
    h('div', { className: 'preview' }, preview.canvas, progress),
    h('div', { className: 'options' }, kinds, moments),
    report,
    actions,
  );
  menu.classList.add('media');

  /** Focus that is on a button that goes, or on none, moves to the first of the new ones. @param {HTMLElement[]} buttons */
  function offer(buttons) {
    const { activeElement, host } = /** @type {ShadowRoot} */ (menu.getRootNode());
    const movesFocus = host?.matches(':focus') && !activeElement?.matches('.tabs button, .back');
    const old = [...actions.children].filter(
      (each) => each !== backButton && !buttons.some((it) => it === each),
    );
    backButton.before(...buttons);
    // Before the old ones go, or the game would lose focus.
    if (movesFocus) (buttons[0] ?? backButton).focus({ preventScroll: true });
    for (const each of old) each.remove();
  }

  /** @type {(message: string, buttons: HTMLElement[]) => void} */
  function settle(message, buttons) {
    current = undefined;
    progress.hidden = true;
    report.textContent = message;
    offer(buttons);
  }

  /** @param {Capture} capture */
  function present(capture) {
    const play = isClip ? [button('Play', () => preview.play())] : [];
    settle(describe(capture, isBest), [...fileButtons(capture.file, report), ...play]);
    preview.show(capture);
    if (isClip && !matchMedia('(prefers-reduced-motion: reduce)').matches) preview.play();
  }

  async function make() {
    /** @type {Order} */
    const order = (current = {
      moment: isBest ? 'best' : isFilm ? 'next' : 'last',
      hasCaption: true,
      // Whatever replaces the menu ends its work.
      isCancelled: () => order !== current || !menu.isConnected,
      report(stage, share) {
        setText(report, `${stage}…`);
        progress.value = share;
      },
    });
    preview.show(undefined);
    Object.assign(progress, { hidden: false, value: 0 });
    report.textContent = '';
    offer([cancel]);
    try {
      const capture = await (isClip ? media.makeClip(order) : media.makePicture(order));
      if (order === current) present(capture);
    } catch (error) {
      if (order === current) settle(messageOf(error), []);
    }
  }

  actions.append(backButton);
  make();
  return menu;
}
