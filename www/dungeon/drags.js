// Drags on the text, by mouse or finger. A second finger, or one that lands off the grid, scrolls.

/** @import { TextField } from '../editor/text-field.js' */

/** @typedef {{ move: (pointer: PointerEvent) => void, cancel: () => void }} Drag */

export class Drags {
  isOn = false;
  /** @type {Drag | undefined} */
  #drag;
  /** Where each finger was last. @type {Map<number, PointerEvent>} */
  #fingers = new Map();
  #field;
  #begin;

  /**
   * @param {TextField} field
   * @param {(pointer: PointerEvent) => Drag | undefined} begin Gives no drag for a press that is left to the field.
   */
  constructor(field, begin) {
    const { element } = field;
    this.#field = field;
    this.#begin = begin;
    element.onpointerdown = (event) => void (this.isOn && this.#press(event));
    element.onpointermove = (event) => this.#move(event);
    element.onpointerup = element.onpointercancel = ({ pointerId }) => {
      this.#fingers.delete(pointerId);
      this.#drag = undefined;
    };
    element.oncontextmenu = () => !this.isOn;
  }

  /** Takes back the drag that is under way. Returns whether there was one. */
  cancel() {
    const drag = this.#drag;
    this.#drag = undefined;
    drag?.cancel();
    return Boolean(drag);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { element, area } = this.#field;
    // A finger may have lifted while a try hid the field.
    if (event.isPrimary) this.#fingers.clear();
    if (event.pointerType !== 'mouse') this.#fingers.set(event.pointerId, event);
    if (this.#fingers.size > 1) return this.cancel();
    const isOnScrollbar =
      event.target === area && (event.offsetX >= area.clientWidth || event.offsetY >= area.clientHeight);
    const isInGutter = event.clientX < area.getBoundingClientRect().left;
    if (isOnScrollbar || isInGutter || event.button === 1) return;
    this.#drag = this.#begin(event);
    if (!this.#drag) return;
    // Or the mouse would select the text.
    event.preventDefault();
    element.setPointerCapture(event.pointerId);
    this.#drag.move(event);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const fingers = this.#fingers;
    const last = fingers.get(event.pointerId);
    if (last) fingers.set(event.pointerId, event);
    if (this.#drag) this.#drag.move(event);
    else if (last)
      this.#field.area.scrollBy(
        (last.clientX - event.clientX) / fingers.size,
        (last.clientY - event.clientY) / fingers.size,
      );
  }
}
