// The two references, which draw the game's own frames in its font and at its size.

import { Terminal } from '@xterm/xterm';
import { shownCells, textOf } from '../../scripts/browser/layers.js';

/** @typedef {{ text: string, ansiRows: string[], spans: number }} Picture */
/**
 * @typedef {object} Reference
 * @property {HTMLElement} element
 * @property {(picture: Picture) => Promise<void> | void} prepare Untimed. The next frame then draws it.
 * @property {() => string} shown
 */

const [COLUMNS, ROWS] = [160, 50];
/** All that makes the game's screen cheap to lay out and paint. */
const SCREEN_STYLE = `width height contain font-family font-size line-height white-space
  font-kerning font-variant-ligatures text-rendering`.split(/\s+/);

/** By class. @type {Map<string, string>} */
const escapeCodes = new Map();

/** @param {Element} span */
function escapeCode(span) {
  if (!escapeCodes.has(span.className)) {
    const { color, backgroundColor } = getComputedStyle(span);
    const [ink, paper] = [color, backgroundColor].map((colour) =>
      colour.match(/\d+/g)?.slice(0, 3).join(';'),
    );
    escapeCodes.set(span.className, `\x1b[38;2;${ink};${paper === '0;0;0' ? 49 : `48;2;${paper}`}m`);
  }
  return escapeCodes.get(span.className);
}

/**
 * @param {Element} screen The game's.
 * @returns {Picture}
 */
export function capture(screen) {
  const rows = shownCells(screen);
  const ansiRows = rows.map((row) =>
    row
      .map(({ glyph, span }, column) => (span === row[column - 1]?.span ? glyph : escapeCode(span) + glyph))
      .join(''),
  );
  return { text: textOf(rows), ansiRows, spans: screen.querySelectorAll('span').length };
}

/**
 * The same glyphs in one colour, from a ready-made string, under the same flicker.
 * @param {Element} screen
 * @returns {Reference}
 */
export function floor(screen) {
  const element = document.body.appendChild(document.createElement('div'));
  const style = getComputedStyle(screen);
  for (const name of SCREEN_STYLE) element.style.setProperty(name, style.getPropertyValue(name));
  Object.assign(element.style, { color: '#ccc', background: '#000' });
  element.animate({ opacity: [1, 0.95, 1], easing: 'steps(1)' }, { duration: 200, iterations: Infinity });
  return {
    element,
    prepare({ text }) {
      const html = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      requestAnimationFrame(() => (element.innerHTML = html));
    },
    shown: () => element.textContent,
  };
}

/**
 * xterm.js's DOM renderer. It parses before the clock starts, and is sent only the rows that changed.
 * @param {Element} screen
 * @returns {Reference}
 */
export function peer(screen) {
  const element = document.body.appendChild(document.createElement('div'));
  const { fontFamily, fontSize } = getComputedStyle(screen);
  const size = { cols: COLUMNS, rows: ROWS, scrollback: 0 };
  const terminal = new Terminal({ ...size, fontFamily, fontSize: parseFloat(fontSize) });
  terminal.open(element);

  const [ours, theirs] = [screen, element.querySelector('.xterm-screen')].map(
    (box) => `${box?.clientWidth}×${box?.clientHeight}`,
  );
  if (ours !== theirs) throw new Error(`The peer is ${theirs} pixels, and the game is ${ours}.`);

  /** @type {string[]} */
  let sent = [];
  return {
    element,
    prepare({ ansiRows }) {
      const changes = ansiRows.map((row, index) => (row === sent[index] ? '' : `\x1b[${index + 1}H${row}`));
      sent = ansiRows;
      return new Promise((resolve) => terminal.write(changes.join(''), resolve));
    },
    shown: () =>
      [...element.querySelectorAll('.xterm-rows > div')]
        .map((row) => row.textContent.replaceAll('\xa0', ' ').padEnd(COLUMNS))
        .join('\n'),
  };
}
