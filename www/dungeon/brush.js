// Painting on the text, by mouse or finger. A second finger, or one that lands off the grid, scrolls.

/** @import { TextPosition, TextField } from '../editor/text-field.js' */

/**
 * @param {TextField} field
 * @param {object} painter
 * @param {(spot: Required<TextPosition>) => string | undefined} painter.begin The letter of a stroke that begins here.
 *   It is empty if the press was put to another use, and absent if it is left to the field.
 * @param {(spots: Required<TextPosition>[], letter: string, stroke: object) => void} painter.paint
 * @param {() => void} painter.end
 */
export function listenForStrokes(field, { begin, paint, end }) {
  const { element, area } = field;
  /** @type {{ last: Required<TextPosition>, before: string, letter: string } | undefined} */
  let stroke;
  /** Where each finger was last. @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  const isOn = () => element.matches('.is-painting');

  /** @param {Required<TextPosition>} to */
  function drawTo(to) {
    if (!stroke) return;
    const from = stroke.last;
    // A quick hand passes over cells between two events.
    const length = Math.max(Math.abs(to.line - from.line), Math.abs(to.column - from.column), 1);
    const spots = Array.from({ length }, (_, step) => ({
      line: Math.round(from.line + ((to.line - from.line) * (step + 1)) / length),
      column: Math.round(from.column + ((to.column - from.column) * (step + 1)) / length),
    }));
    stroke.last = to;
    paint(spots, stroke.letter, stroke);
  }

  element.onpointerdown = (event) => {
    if (!isOn()) return;
    if (event.pointerType !== 'mouse') fingers.set(event.pointerId, event);
    if (fingers.size > 1) {
      if (stroke) field.change(stroke.before, undefined, stroke);
      stroke = undefined;
      return;
    }
    const isOnScrollbar =
      event.target === area && (event.offsetX >= area.clientWidth || event.offsetY >= area.clientHeight);
    const spot = field.spotAt(event);
    const isInGutter = event.clientX < area.getBoundingClientRect().left;
    if (isOnScrollbar || isInGutter || event.button === 1) return;
    const letter = begin(spot);
    if (letter === undefined) return;
    // Or the mouse would select the text.
    event.preventDefault();
    if (!letter) return void fingers.clear();
    element.setPointerCapture(event.pointerId);
    stroke = { last: spot, before: field.text, letter: event.button === 2 ? '.' : letter };
    drawTo(spot);
  };

  element.onpointermove = (event) => {
    const last = fingers.get(event.pointerId);
    if (last) fingers.set(event.pointerId, event);
    if (stroke) drawTo(field.spotAt(event));
    else if (last)
      area.scrollBy(
        (last.clientX - event.clientX) / fingers.size,
        (last.clientY - event.clientY) / fingers.size,
      );
  };

  element.onpointerup = element.onpointercancel = ({ pointerId }) => {
    fingers.delete(pointerId);
    stroke = undefined;
    end();
  };
  element.oncontextmenu = () => !isOn();
}
